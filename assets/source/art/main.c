// Writes the game's PNG files.
#include <stdio.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/options.h"
#include "pictures.h"

static const struct {
    const char *name;
    Canvas (*paint)(void);
} PICTURES[] = {
    {"sprites/dog.png", paint_dogs},        {"sprites/sheep.png", paint_sheep},
    {"sprites/effects.png", paint_effects}, {"sprites/icon.png", paint_icon},
    {"tiles/scenery.png", paint_stamps},    {"tiles/clouds.png", paint_clouds},
};

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: make-art ASSETS_FOLDER\n", stderr);
        return STATUS_USAGE;
    }
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        const Path path = path_format("%s/%s", argv[1], PICTURES[i].name);
        Canvas canvas = PICTURES[i].paint();
        Problem problem;
        const bool saved = canvas_save(&canvas, path.text, &problem);
        canvas_release(&canvas);
        if (!saved) {
            fprintf(stderr, "make-art: %s\n", problem.text);
            return STATUS_FAILED;
        }
    }
    return STATUS_DONE;
}
