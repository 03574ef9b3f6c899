#include "hud/prompter.h"

#include "hud/figures.h"
#include "hud/phrase.h"
#include "protocol/message.h"

enum { LEAST_SHOWN = 3 * SECOND }; // before the next may take its place

static bool is_due(const Scene *scene, int32_t index) {
    const Prompt *prompt = &scene->level.prompts[index];
    const Point dog = figure_middle(&scene->dogs[scene->own_dog].figure);
    switch (prompt->trigger.kind) {
    case TRIGGER_AT_ONCE:
        return scene->elapsed < prompt->steps * STEP_TIME;
    case TRIGGER_AREA:
        return !scene->watching && box_contains(prompt->trigger.area, point_to_pixel(dog));
    default:
        return scene->prompt == index + 1;
    }
}

// A lesson stays for as long as the dog is where it is needed: the player may be stuck there.
static bool has_expired(const Scene *scene, int32_t index, Micros age) {
    const Prompt *prompt = &scene->level.prompts[index];
    const bool needed = prompt->trigger.kind == TRIGGER_AREA && is_due(scene, index) &&
                        text_names_a_control(prompt->text);
    return age >= prompt->steps * STEP_TIME && !needed;
}

void prompter_follow(Prompter *prompter, Scene *scene) {
    if (prompter->round != scene->round) {
        *prompter = (Prompter){.round = scene->round};
    }
    for (int32_t i = 0; scene->phase != PHASE_LOBBY && i < scene->level.prompt_count; i++) {
        prompter->due |= (uint32_t)is_due(scene, i) << i;
    }
    const Micros now = max64(scene->elapsed, 0);
    const Micros age = now - prompter->shown_at;
    if (prompter->prompt > 0 && has_expired(scene, prompter->prompt - 1, age)) {
        prompter->prompt = 0;
    }
    const uint32_t waiting = prompter->due & ~prompter->shown;
    const bool fresh = waiting != 0 && (prompter->prompt == 0 || age >= LEAST_SHOWN);
    if (fresh) {
        prompter->prompt = __builtin_ctz(waiting) + 1;
        prompter->shown |= 1U << (prompter->prompt - 1);
        prompter->shown_at = now;
        scene_add_event(scene, (SceneEvent){.kind = EVENT_PROMPT});
    }
    scene->prompt = prompter->prompt;
}
