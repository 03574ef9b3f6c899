#include "script/trace.h"

#include "sim/classic.h"

static void write_figure(FILE *out, Vec position, Facing facing, Gait gait, int32_t stride) {
    const Vec pixel = vec_to_pixels(position);
    fprintf(out, " | %d %d %d %d", pixel.x, pixel.y,
            sheet_frame(facing, gait >= GAIT_WALK ? stride : -1), facing == FACING_RIGHT);
}

void trace_write(Trace *trace, const World *world) {
    const int32_t steps = world->tick / TICKS_PER_STEP;
    fprintf(trace->out, "%d %d", steps, world->penned);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const Dog *dog = &world->dogs[k];
        if (dog_set_has(world->present, k)) {
            // Whichever way it faces, a sprite starts on frame 0.
            write_figure(trace->out, dog->position, steps > 0 ? dog->facing : FACING_UP, dog->gait,
                         classic_dog_stride(steps));
            fprintf(trace->out, " %d %d", dog->bumps != trace->dogs[k].bumps,
                    dog->barks != trace->dogs[k].barks);
            trace->dogs[k] = *dog;
        }
    }
    for (int32_t i = 0; i < world->sheep_count; i++) {
        const Sheep *sheep = &world->sheep[i];
        write_figure(trace->out, sheep->position, (Facing)sheep->facing, (Gait)sheep->gait,
                     classic_sheep_stride(i, steps));
        fprintf(trace->out, " %d %d", sheep->fear, sheep->bleats != trace->bleats[i]);
        trace->bleats[i] = sheep->bleats;
    }
    fputc('\n', trace->out);
}
