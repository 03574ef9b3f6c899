#include "server/room.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/memory.h"
#include "server/log.h"

enum { SEED_TRIES = 8 };

static const Level *level_of(const Room *room) {
    return &room->settings.venue->level;
}

static DogSet dogs_of(const Room *room) {
    return room->manned | room->bots;
}

static DogSet all_dogs(const Room *room) {
    return dog_set_first(rules_max_dogs(level_of(room)->rules));
}

static void broadcast(Room *room, const Message *message) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (room->players[k] != NULL) {
            link_send(&room->players[k]->link, message);
        }
    }
}

// Sets out the field for the dogs that are there now.
static void set_out(Room *room) {
    Problem problem;
    const DogSet dogs = dogs_of(room);
    bool fits = world_start(&room->world, room->seed, dogs, &problem);
    for (int32_t tries = 0; !fits && tries < SEED_TRIES; tries++) {
        fits = world_start(&room->world, ++room->seed, dogs, &problem);
    }
    if (!fits) {
        // The one layout that room_create saw work.
        room->seed = room->settings.seed;
        world_start(&room->world, room->seed, all_dogs(room), &problem);
        room->world.present = dogs;
    }
    frame_capture(&room->frame, &room->world);
}

Room *room_create(const RoomSettings *settings, Problem *problem) {
    const Venue *venue = settings->venue;
    Room *room = allocate(1, sizeof *room);
    room->settings = *settings;
    room->world = world_make(&venue->level, &venue->terrain);
    room->frame = frame_make(&venue->level);
    if (!world_start(&room->world, settings->seed, all_dogs(room), problem)) {
        room_destroy(room);
        return NULL;
    }
    return room;
}

void room_destroy(Room *room) {
    if (room != NULL) {
        team_release(&room->team);
        frame_release(&room->frame);
        world_release(&room->world);
        free(room);
    }
}

static void announce_round(const Room *room, Player *player) {
    link_send(&player->link,
              &(Message){MESSAGE_ROUND, .round = {room->round, room->start_step, player->dog}});
    if (room->won.steps > 0) {
        link_send(&player->link, &(Message){MESSAGE_WON, .won = room->won});
    }
    feed_start(&player->feed, level_of(room), room->round, room->step);
}

static void begin_round(Room *room) {
    room->round = (room->round + 1) % ROUND_WRAP;
    room->seed = room->settings.seeded ? room->settings.seed : randombytes_random();
    room->start_step = room->step + COUNTDOWN_STEPS;
    room->won = (WonMessage){0};
    team_release(&room->team);
    set_out(room);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (room->players[k] != NULL) {
            announce_round(room, room->players[k]);
        }
    }
}

static Message introduce(const Room *room, int32_t dog) {
    static const char *const bot_names[MAX_DOGS] = {"Fly",  "Moss",  "Bess",  "Cap", "Jess", "Glen",
                                                    "Nell", "Sweep", "Tess",  "Roy", "Meg",  "Ben",
                                                    "Skye", "Tam",   "Floss", "Spot"};
    const Player *player = room->players[dog];
    Message message = {MESSAGE_DOG, .dog = {.dog = dog, .computer = player == NULL}};
    snprintf(message.dog.name, NAME_CAPACITY, "%s", player != NULL ? player->name : bot_names[dog]);
    return message;
}

static void open_room(Room *room, Micros now) {
    room->opened = now;
    room->step = 0;
    room->bots = dog_set_first(1 + room->settings.bots) & all_dogs(room) & (DogSet)~room->manned;
    begin_round(room);
}

bool room_admit(Room *room, Player *player, Micros now) {
    const DogSet unused = all_dogs(room) & (DogSet)~dogs_of(room);
    const DogSet choice = unused != 0 ? unused : room->bots;
    if (choice == 0) {
        return false;
    }
    const bool first = room->manned == 0;
    player->dog = __builtin_ctz(choice);
    room->manned |= dog_set_of(player->dog);
    room->bots &= (DogSet)~room->manned;
    if (first) {
        open_room(room, now);
    } else if (room->step <= room->start_step) {
        set_out(room);
    } else if (unused != 0) {
        world_add_dog(&room->world, player->dog);
    }
    room->players[player->dog] = player;
    player->inputs = input_queue_make(room->step);

    const Venue *venue = room->settings.venue;
    link_send(&player->link,
              &(Message){MESSAGE_LEVEL, .level = {{venue->packed, venue->packed_size}}});
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        const Message introduction = introduce(room, k);
        if (k == player->dog) {
            broadcast(room, &introduction);
        } else if (dog_set_has(dogs_of(room), k)) {
            link_send(&player->link, &introduction);
        }
    }
    announce_round(room, player);
    return true;
}

void room_dismiss(Room *room, const Player *player) {
    room->players[player->dog] = NULL;
    room->manned &= (DogSet)~dog_set_of(player->dog);
    room->bots = room->manned != 0 ? room->bots : 0;
    world_remove_dog(&room->world, player->dog);
}

void room_take_input(Room *room, Player *player, const InputMessage *input, Micros now) {
    input_queue_put(&player->inputs, input, room->step, room_due(room) - now);
    feed_hear(&player->feed, input, room->step);
}

static void play_tick(Room *room, int32_t tick) {
    DogInput inputs[MAX_DOGS] = {{0}};
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (room->players[k] != NULL) {
            inputs[k] = input_queue_take(&room->players[k]->inputs, tick);
        }
    }
    if (room->step >= room->start_step) {
        team_steer(&room->team, room->bots, &room->world, &room->frame, inputs);
        world_tick(&room->world, inputs);
    }
}

static void declare_win(Room *room) {
    const int32_t steps = room->step - room->start_step;
    room->won = (WonMessage){steps, room->best_steps, room->step + RESULTS_STEPS};
    room->best_steps = room->best_steps == 0 ? steps : min32(room->best_steps, steps);
    broadcast(room, &(Message){MESSAGE_WON, .won = room->won});
    log_line(room->settings.log, "round won in %.2f seconds", (double)steps / STEPS_PER_SECOND);
}

static void play_step(Room *room) {
    for (int32_t i = 0; i < TICKS_PER_STEP; i++) {
        play_tick(room, room->step * TICKS_PER_STEP + i);
    }
    room->step++;
    frame_capture(&room->frame, &room->world);
    if (room->won.steps == 0 && world_won(&room->world)) {
        declare_win(room);
    }
}

static void send_snapshots(Room *room) {
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        Player *player = room->players[k];
        if (player != NULL) {
            Personal personal = {.dog = room->world.dogs[k]};
            input_queue_report(&player->inputs, &personal);
            feed_send(&player->feed, &player->link, room->step, &room->frame, personal);
        }
    }
}

void room_update(Room *room, Micros now) {
    if (room->manned == 0 || now < room_due(room)) {
        return;
    }
    if (room->won.steps > 0 && room->step >= room->won.next_step) {
        begin_round(room);
    }
    while (now >= room_due(room)) {
        play_step(room);
    }
    send_snapshots(room);
}
