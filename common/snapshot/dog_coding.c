// The dogs in a snapshot: the player's own in full, then a sprite for each.
#include "snapshot/coding.h"

enum { MAX_DOG_SPEED = 8 * SUBPIXELS, MAX_DOG_COUNTER = 4095 };

// What differs from the base, besides position.
enum { CHANGED_POSE = 1, CHANGED_EVENTS = 2, CHANGED_PLACE = 4, AS_OWN_DOG = 8 };

typedef struct {
    Coding *coding;
    const Odds *odds; // the next field's
} Fields;

static int32_t code_field(Fields *fields, int32_t value, int32_t expected, int32_t low,
                          int32_t high) {
    return checked(fields->coding,
                   code_near(&fields->coding->symbols, fields->odds++, value, expected), low, high);
}

// The timers of a dog that is left alone run down.
static int32_t code_timer(Fields *fields, int32_t value, int32_t before, int32_t ticks) {
    const int32_t expected = max32(before - ticks, 0);
    return code_field(fields, value, expected, 0, MAX_DOG_COUNTER);
}

static void code_own_motion(Fields *fields, Dog *dog, const Dog *truth, int32_t ticks) {
    const Vec most = vec_to_subpixels(vec_add(fields->coding->ledger->field, (Vec){1, 1}));
    const Vec before = dog->velocity;
    dog->velocity.x =
        code_field(fields, truth->velocity.x, before.x, -MAX_DOG_SPEED, MAX_DOG_SPEED);
    dog->velocity.y =
        code_field(fields, truth->velocity.y, before.y, -MAX_DOG_SPEED, MAX_DOG_SPEED);
    const Vec expected =
        vec_add(dog->position, vec_scale(vec_add(before, dog->velocity), ticks, 2));
    dog->position.x = code_field(fields, truth->position.x, expected.x, 0, most.x - 1);
    dog->position.y = code_field(fields, truth->position.y, expected.y, 0, most.y - 1);
}

void code_own_dog(Coding *coding, Summary *summary, int32_t lag) {
    const Dog *truth = &coding->source->personal.dog;
    const int32_t ticks = lag * TICKS_PER_STEP;
    Dog *dog = &summary->personal.dog;
    Fields fields = {coding, coding->odds->own_dog};
    code_own_motion(&fields, dog, truth, ticks);
    dog->heading = (uint8_t)code_field(&fields, truth->heading, dog->heading, 0, HEADINGS - 1);
    dog->facing = (Facing)code_field(&fields, (int32_t)truth->facing, (int32_t)dog->facing, 0, 3);
    dog->gait =
        (Gait)code_field(&fields, (int32_t)truth->gait, (int32_t)dog->gait, 0, GAIT_COUNT - 1);
    dog->stamina = code_field(&fields, truth->stamina, dog->stamina, 0, MAX_DOG_COUNTER);
    dog->winded = code_field(&fields, truth->winded, dog->winded, 0, 1) != 0;
    dog->idle = code_field(&fields, truth->idle, dog->idle, 0, MAX_DOG_COUNTER);
    dog->barks_queued = code_field(&fields, truth->barks_queued, 0, 0, MAX_QUEUED_BARKS);
    dog->bark_cooldown = code_timer(&fields, truth->bark_cooldown, dog->bark_cooldown, ticks);
    dog->barks = (uint8_t)code_field(&fields, truth->barks, dog->barks, 0, DOG_EVENT_WRAP - 1);
    dog->bumps = (uint8_t)code_field(&fields, truth->bumps, dog->bumps, 0, DOG_EVENT_WRAP - 1);
    dog->bark_heading =
        (uint8_t)code_field(&fields, truth->bark_heading, dog->bark_heading, 0, HEADINGS - 1);
    summary->own_sprite = dog_sprite(dog);
}

static int32_t changes_between(const DogSprite *was, const DogSprite *is) {
    const bool posed = is->facing != was->facing || is->gait != was->gait;
    const bool eventful =
        is->barks != was->barks || is->bumps != was->bumps || is->bark_heading != was->bark_heading;
    return posed * CHANGED_POSE | eventful * CHANGED_EVENTS |
           (is->x != was->x || is->y != was->y) * CHANGED_PLACE;
}

static uint8_t code_event_count(Symbols *symbols, const Odds *odds, uint8_t count, uint8_t before) {
    const int32_t more = code_symbol(symbols, odds, (count - before) & (DOG_EVENT_WRAP - 1));
    return (uint8_t)((before + more) % DOG_EVENT_WRAP);
}

static void code_dog_events(Symbols *symbols, const Contexts *odds, DogSprite *dog,
                            const DogSprite *truth) {
    dog->barks = code_event_count(symbols, &odds->dog_events, truth->barks, dog->barks);
    dog->bumps = code_event_count(symbols, &odds->dog_events, truth->bumps, dog->bumps);
    if (code_bits(&symbols->range, truth->bark_heading != dog->bark_heading, 1) != 0) {
        dog->bark_heading = (uint8_t)code_bits(&symbols->range, truth->bark_heading, 6);
    }
}

static void code_dog(Coding *coding, Summary *summary, int32_t k, int32_t lag) {
    Symbols *symbols = &coding->symbols;
    const Contexts *odds = coding->odds;
    const DogSprite *truth = &coding->source->frame->dogs[k];
    DogSprite *dog = &summary->dogs[k];
    const Vec was = {dog->x, dog->y};
    const bool was_own = changes_between(dog, &coding->ledger->base->summary.own_sprite) == 0;
    const int32_t changes = code_symbol(symbols, &odds->dog_change[was_own],
                                        changes_between(&summary->own_sprite, truth) == 0
                                            ? AS_OWN_DOG
                                            : changes_between(dog, truth));
    if (changes >= AS_OWN_DOG) {
        *dog = summary->own_sprite;
        return;
    }
    if ((changes & CHANGED_PLACE) != 0) {
        const Vec field = coding->ledger->field;
        const Vec expected = vec_add(was, vec_scale(summary->dog_velocities[k], lag, SUBPIXELS));
        const Odds *move = &odds->dog_move[changes & CHANGED_POSE];
        dog->x =
            (uint16_t)checked(coding, code_near(symbols, move, truth->x, expected.x), 0, field.x);
        dog->y =
            (uint16_t)checked(coding, code_near(symbols, move, truth->y, expected.y), 0, field.y);
    }
    const Vec moved = vec_sub((Vec){dog->x, dog->y}, was);
    const bool leapt = vec_length(moved) > lag * TILE_SIZE;
    summary->dog_velocities[k] = vec_scale(moved, leapt ? 0 : SUBPIXELS, lag);
    if ((changes & CHANGED_POSE) != 0) {
        const int32_t turn =
            code_symbol(symbols, &odds->dog_facing, (truth->facing - dog->facing) & 3);
        dog->facing = (uint8_t)((dog->facing + turn) & 3);
        dog->gait = (uint8_t)checked(coding, code_symbol(symbols, &odds->dog_gait, truth->gait), 0,
                                     GAIT_COUNT - 1);
    }
    if ((changes & CHANGED_EVENTS) != 0) {
        code_dog_events(symbols, odds, dog, truth);
    }
}

void code_dogs(Coding *coding, Summary *summary, int32_t lag) {
    const int32_t turnover = coding->source->frame->present ^ summary->present;
    summary->present ^= (DogSet)code_count(&coding->symbols, &coding->odds->present, turnover);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(summary->present, k)) {
            code_dog(coding, summary, k, lag);
        }
    }
}
