// A wolf's outing: it watches, stalks, howls, pounces, and drags a sheep home unless barks drive it
// off first.
#include "sim/prey.h"
#include "sim/slide.h"
#include "sim/thing_tuning.h"

static void become(const Actor *wolf, ThingState state, int32_t steps) {
    wolf->sprite->state = (uint8_t)state;
    wolf->thing->timer = steps;
}

static Box cave_of(const Actor *wolf) {
    return wolf->world->level->props[wolf->placed->link].box;
}

static const Terrain *wild_terrain(const Actor *wolf) {
    return &wolf->world->things->wilds.terrain;
}

static void face(const Actor *wolf, Vec way) {
    wolf->sprite->facing = (uint8_t)facing_toward(wolf->sprite->facing, way);
}

// A bark stops it short for a moment, unless it is running away.
static void move(const Actor *wolf, Vec wanted) {
    Thing *thing = wolf->thing;
    const bool flinches =
        thing->since_bark < WOLF_FLINCH_STEPS && wolf->sprite->state != WOLF_FLEEING;
    actor_steer(wolf, flinches ? (Vec){0, 0} : wanted);
    slide(wild_terrain(wolf), (Barriers){TILE_SOLID, 0}, &thing->position, &thing->velocity);
    face(wolf, thing->velocity);
}

static void head_for(const Actor *wolf, Vec goal, int32_t speed) {
    const Vec from = vec_to_pixels(wolf->thing->position);
    const Vec waypoint =
        wilds_waypoint(&wolf->world->things->wilds, wolf->placed->link, from, goal);
    move(wolf, vec_with_length(vec_sub(waypoint, from), speed));
}

// Straight between its lair and the doorstep, where nothing else can go. True once it is there.
static bool pass_mouth(const Actor *wolf, Vec goal) {
    Thing *thing = wolf->thing;
    const Vec left = vec_sub(vec_to_subpixels(goal), thing->position);
    thing->velocity = vec_at_most(left, WOLF_CAVE_SPEED);
    thing->position = vec_add(thing->position, thing->velocity);
    face(wolf, thing->velocity);
    return vec_is_zero(left);
}

static void watch(const Actor *wolf) {
    move(wolf, (Vec){0, 0});
    if (wolf->thing->timer == 0) {
        wolf->thing->prey = pick_straggler(wolf);
        const bool found = wolf->thing->prey != NO_SHEEP;
        become(wolf, found ? THING_ACTIVE : THING_IDLE,
               found ? WOLF_STALK_STEPS : WOLF_WATCH_STEPS);
    }
}

// Runs at its prey and returns how far off that is, or gives up and returns INT32_MAX.
static int32_t chase(const Actor *wolf, int32_t speed) {
    if (wolf->thing->timer == 0 || !is_fair_game(wolf, wolf->thing->prey)) {
        become(wolf, THING_IDLE, WOLF_WATCH_STEPS);
        return INT32_MAX;
    }
    const Vec prey = wolf->world->sheep[wolf->thing->prey].position;
    head_for(wolf, vec_to_pixels(prey), speed);
    return pixels_between(prey, wolf->thing->position);
}

static void stalk(const Actor *wolf) {
    const int32_t distance = chase(wolf, WOLF_STALK_SPEED);
    if (wolf->thing->howl_pause == 0 &&
        min32(distance, distance_to_dogs(wolf->world, wolf->thing->position)) < WOLF_HOWL_RANGE) {
        become(wolf, WOLF_HOWLING, WOLF_HOWL_STEPS);
    } else if (distance < WOLF_POUNCE_RANGE) {
        become(wolf, WOLF_POUNCING, WOLF_POUNCE_STEPS);
    }
}

static void howl(const Actor *wolf) {
    move(wolf, (Vec){0, 0});
    if (wolf->thing->timer == WOLF_HOWL_STEPS - WOLF_HOWL_WARNING) {
        wave_launch(wolf->world->howls, MAX_HOWLS,
                    (Wave){.origin = vec_to_pixels(wolf->thing->position), .kind = KIND_HOWL});
        wolf->sprite->calls = thing_event_after(wolf->sprite->calls);
        wolf->thing->howl_pause = WOLF_HOWL_PAUSE;
    } else if (wolf->thing->timer == 0) {
        become(wolf, WOLF_POUNCING, WOLF_POUNCE_STEPS);
    }
}

static void pounce(const Actor *wolf) {
    chase(wolf, kind_of(KIND_WOLF)->top_speed);
    const int32_t caught = sheep_within_bite(wolf);
    if (caught != NO_SHEEP) {
        Sheep *sheep = &wolf->world->sheep[caught];
        world_set_plight(wolf->world, sheep, PLIGHT_DRAGGED);
        sheep->bleats++;
        wolf->sprite->sheep = (int16_t)caught;
        become(wolf, WOLF_DRAGGING, 0);
    }
}

// The sheep trails behind, but never where it could not be let go.
static void pull_sheep(const Actor *wolf) {
    Sheep *sheep = &wolf->world->sheep[wolf->sprite->sheep];
    const Vec holder = wolf->thing->position;
    Vec trail = vec_at_most(vec_sub(sheep->position, holder), WOLF_GRIP * SUBPIXELS);
    face(wolf, trail);
    while (wolf->sprite->state == WOLF_DRAGGING && !vec_is_zero(trail) &&
           !terrain_fits(wild_terrain(wolf), vec_to_pixels(vec_add(holder, trail)))) {
        trail = vec_scale(trail, 7, 8);
    }
    sheep->position = vec_add(holder, trail);
    sheep->facing = wolf->sprite->facing;
    sheep->gait = GAIT_RUN;
    sheep->bleats =
        (uint8_t)(sheep->bleats + (wolf->world->tick / TICKS_PER_STEP % DRAGGED_BLEAT_STEPS == 0));
}

static void go_home(const Actor *wolf, int32_t speed) {
    const Vec doorstep = cave_doorstep(cave_of(wolf));
    head_for(wolf, doorstep, speed);
    if (pixels_between(wolf->thing->position, vec_to_subpixels(doorstep)) <= WOLF_DOORSTEP_REACH) {
        become(wolf, WOLF_ENTERING, 0);
    }
}

static void go_in(const Actor *wolf) {
    if (!pass_mouth(wolf, cave_lair(cave_of(wolf)))) {
        return;
    }
    if (wolf->sprite->sheep != NO_SHEEP) {
        world_set_plight(wolf->world, &wolf->world->sheep[wolf->sprite->sheep], PLIGHT_LOST);
        wolf->sprite->sheep = NO_SHEEP;
    }
    actor_retire(wolf);
}

static void come_out(const Actor *wolf) {
    if (pass_mouth(wolf, cave_doorstep(cave_of(wolf)))) {
        become(wolf, THING_IDLE, WOLF_WATCH_STEPS);
    }
}

// It stays in once the round is decided.
static void lie_in_wait(const Actor *wolf) {
    if (wolf->thing->timer == 0 && !world_lost(wolf->world) && !world_won(wolf->world)) {
        wolf->sprite->amount = (uint8_t)kind_of(KIND_WOLF)->hit_points;
        become(wolf, WOLF_LEAVING, 0);
    }
}

static void turn_tail(const Actor *wolf) {
    if (wolf->sprite->sheep != NO_SHEEP) {
        Sheep *sheep = &wolf->world->sheep[wolf->sprite->sheep];
        world_set_plight(wolf->world, sheep, PLIGHT_NONE);
        sheep_bolt(sheep, sheep->facing * HEADINGS / 4, HOWL_FLIGHT_STEPS);
        wolf->sprite->sheep = NO_SHEEP;
    }
    become(wolf, WOLF_FLEEING, 0);
}

static void test_nerve(const Actor *wolf) {
    ThingSprite *sprite = wolf->sprite;
    if (!thing_heeds_barks(sprite->state)) {
        return;
    }
    if (sprite->amount == 0) {
        turn_tail(wolf);
    } else if (wolf->world->tick / TICKS_PER_STEP % NERVE_RETURN_STEPS == 0) {
        sprite->amount = (uint8_t)min32(sprite->amount + 1, kind_of(KIND_WOLF)->hit_points);
    }
}

static void act(const Actor *wolf) {
    switch (wolf->sprite->state) {
    case THING_WAITING:
        lie_in_wait(wolf);
        break;
    case WOLF_LEAVING:
        come_out(wolf);
        break;
    case THING_IDLE:
        watch(wolf);
        break;
    case THING_ACTIVE:
        stalk(wolf);
        break;
    case WOLF_HOWLING:
        howl(wolf);
        break;
    case WOLF_POUNCING:
        pounce(wolf);
        break;
    case WOLF_DRAGGING:
        go_home(wolf, WOLF_DRAG_SPEED);
        break;
    case WOLF_FLEEING:
        go_home(wolf, kind_of(KIND_WOLF)->top_speed);
        break;
    default:
        go_in(wolf);
        break;
    }
}

void wolf_behave(const Actor *wolf) {
    wolf->thing->howl_pause = max32(wolf->thing->howl_pause - 1, 0);
    test_nerve(wolf);
    act(wolf);
    if (wolf->sprite->sheep != NO_SHEEP) {
        pull_sheep(wolf);
    }
}
