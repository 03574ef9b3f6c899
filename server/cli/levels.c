// `levels` and `check-level`.
#include <stdio.h>

#include "base/print_json.h"
#include "commands.h"
#include "level/level_file.h"
#include "server/venue.h"

ExitStatus levels_command(int argc, char **argv) {
    const Command command = {.name = "sheepdog-server levels",
                             .usage = "\n\nPrints the shipped levels as a JSON array."};
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    json_t *levels = json_array();
    for (size_t i = 0; level_shipped_name(i) != NULL; i++) {
        Level level;
        Problem problem;
        if (!level_load(level_shipped_name(i), &level, &problem)) {
            json_decref(levels);
            return command_failed(&command, &problem);
        }
        json_array_append_new(levels,
                              json_pack("{ss ss ss si si}", "name", level_shipped_name(i), "title",
                                        level.title, "rules", rules_name(level.rules), "sheep",
                                        level.sheep_count, "dogs", level.intended_dogs));
        level_release(&level);
    }
    return print_json(levels);
}

ExitStatus check_level_command(int argc, char **argv) {
    const char *path = NULL;
    const Command command = {.name = "sheepdog-server check-level",
                             .usage = "FILE\n\nSays what is wrong with a map, or that it is fine.",
                             .operand = &path,
                             .operand_name = "the map's file"};
    ExitStatus status = STATUS_DONE;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    Level level;
    Problem problem;
    if (!level_load(path, &level, &problem)) {
        return command_failed(&command, &problem);
    }
    Venue *venue = venue_create(path, &level, 0, &problem);
    if (venue != NULL) {
        printf("%s is fine: \"%s\", %s rules, %d x %d tiles, %d sheep, made for %d %s\n", path,
               level.title, rules_name(level.rules), level.width, level.height, level.sheep_count,
               level.intended_dogs, level.intended_dogs == 1 ? "dog" : "dogs");
        status = finish_output();
    } else {
        status = command_failed(&command, &problem);
    }
    venue_let_go(venue);
    level_release(&level);
    return status;
}
