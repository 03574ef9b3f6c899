#include "protocol/thing_packing.h"

static void pack_box(Packing *packing, Box *box) {
    pack_number(packing, &box->x, -MAX_PIXEL, MAX_PIXEL);
    pack_number(packing, &box->y, -MAX_PIXEL, MAX_PIXEL);
    pack_number(packing, &box->width, 0, MAX_PIXEL);
    pack_number(packing, &box->height, 0, MAX_PIXEL);
}

static void pack_trigger(Packing *packing, Trigger *trigger) {
    trigger->kind = (TriggerKind)pack_choice(packing, (int32_t)trigger->kind, TRIGGER_COUNT);
    if (trigger->kind == TRIGGER_AREA) {
        pack_box(packing, &trigger->area);
    } else {
        pack_number(packing, &trigger->amount, 0, LONGEST_WAIT);
    }
}

static void pack_goals(Packing *packing, Level *level) {
    pack_number(packing, &level->black_sheep, 0, MAX_SHEEP);
    pack_number(packing, &level->spare_sheep, 0, MAX_SHEEP);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        pack_number(packing, &level->medal_steps[medal], 0, LONGEST_WAIT);
    }
    pack_flag(packing, &level->night);
    pack_flag(packing, &level->needs_partner);
}

static void pack_placement(Packing *packing, Placement *thing) {
    thing->kind = (KindId)pack_choice(packing, (int32_t)thing->kind, KIND_COUNT);
    pack_box(packing, &thing->box);
    pack_trigger(packing, &thing->trigger);
    pack_number(packing, &thing->link, 0, MAX_PROPS);
    thing->facing = (Facing)pack_choice(packing, (int32_t)thing->facing, FACING_UP + 1);
    pack_number(packing, &thing->rest, 0, LONGEST_WAIT);
}

void pack_things(Packing *packing, Level *level) {
    pack_goals(packing, level);
    pack_number(packing, &level->prop_count, 0, MAX_PROPS);
    for (Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        prop->kind = (KindId)pack_choice(packing, (int32_t)prop->kind, KIND_COUNT);
        pack_box(packing, &prop->box);
    }
    pack_number(packing, &level->thing_count, 0, MAX_THINGS);
    for (int32_t i = 0; i < level->thing_count; i++) {
        pack_placement(packing, &level->things[i]);
    }
    pack_number(packing, &level->prompt_count, 0, MAX_PROMPTS);
    for (Prompt *prompt = level->prompts; prompt < level->prompts + level->prompt_count; prompt++) {
        pack_trigger(packing, &prompt->trigger);
        pack_number(packing, &prompt->steps, 0, LONGEST_WAIT);
        pack_text(packing, prompt->text, PROMPT_CAPACITY);
    }
}
