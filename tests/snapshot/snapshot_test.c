// The writer and the reader, on made-up flocks that move far more wildly than real ones.
#include "snapshot/reader.h"
#include "snapshot/writer.h"
#include "support/chance.h"
#include "support/check.h"

enum { SIDE = 120, MOST = SIDE * TILE_SIZE - SPRITE_SIZE, LONGEST_LAG = 12 };

typedef struct {
    Level level;
    Random random;
    Frame truth;
    Dog dog;
    SnapshotWriter *writer;
    SnapshotReader *reader;
    Receipt receipts[LONGEST_LAG];
    int32_t step, lag, loss, wildness;
    size_t budget, size;
    uint8_t bytes[MAX_SNAPSHOT_BYTES];
} Trial;

static Trial trial_make(int64_t seed, int32_t sheep) {
    Trial trial = {.level = {.width = SIDE, .height = SIDE, .sheep_count = sheep},
                   .random = random_seeded(seed),
                   .dog = dog_at(RULES_PASTURE, (Vec){MOST / 2, MOST / 2}),
                   .lag = 3,
                   .budget = MAX_SNAPSHOT_BYTES};
    trial.truth = frame_make(&trial.level);
    for (int32_t id = 0; id < sheep; id++) {
        trial.truth.sheep[id] =
            (SheepSprite){(uint16_t)chance_below(&trial.random, MOST),
                          (uint16_t)chance_below(&trial.random, MOST), GAIT_WALK << 2};
    }
    return trial;
}

static void trial_connect(Trial *trial) {
    trial->writer = snapshot_writer_create(&trial->level, 0);
    trial->reader = snapshot_reader_create(&trial->level);
}

static void trial_release(Trial *trial) {
    snapshot_writer_destroy(trial->writer);
    snapshot_reader_destroy(trial->reader);
    frame_release(&trial->truth);
}

static uint16_t wander(Trial *trial, int32_t place, int32_t pace) {
    const bool leaps = chance_below(&trial->random, 1000) < trial->wildness;
    return (uint16_t)clamp32(leaps ? chance_below(&trial->random, MOST)
                                   : place + pace + chance_below(&trial->random, 3) - 1,
                             0, MOST);
}

static void move_everything(Trial *trial) {
    Frame *truth = &trial->truth;
    for (int32_t id = 0; id < truth->sheep_count; id++) {
        SheepSprite *sheep = &truth->sheep[id];
        sheep->x = wander(trial, sheep->x, (id + trial->step / 50) % 5 - 2);
        sheep->y = wander(trial, sheep->y, id % 3 - 1);
        sheep->look = chance_below(&trial->random, 100) < trial->wildness
                          ? (uint8_t)chance_below(&trial->random, 64)
                          : sheep->look;
    }
    const Vec dog = vec_to_pixels(trial->dog.position);
    trial->dog.position = vec_to_subpixels((Vec){wander(trial, dog.x, 1), wander(trial, dog.y, 0)});
    trial->dog.barks = (uint8_t)(trial->step / 9 % DOG_EVENT_WRAP);
    truth->present = (DogSet)(trial->wildness > 0 ? trial->step / 20 * 40503 | 1 : 1);
    truth->dogs[0] = dog_sprite(&trial->dog);
    for (int32_t k = 1; k < MAX_DOGS; k++) {
        truth->dogs[k] =
            (DogSprite){wander(trial, truth->dogs[k].x, 5),
                        wander(trial, truth->dogs[k].y, 0),
                        (uint8_t)chance_below(&trial->random, 4),
                        (uint8_t)chance_below(&trial->random, GAIT_COUNT),
                        .barks = (uint8_t)(trial->step / 7 % DOG_EVENT_WRAP),
                        .bark_heading = (uint8_t)chance_below(&trial->random, HEADINGS)};
    }
}

static void check_picture(const Trial *trial) {
    const Picture *picture = snapshot_picture(trial->reader);
    assert_int_equal(picture->frame.present, trial->truth.present);
    assert_int_equal(picture->personal.dog.position.x, trial->dog.position.x);
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        if (dog_set_has(trial->truth.present, k)) {
            assert_memory_equal(&picture->frame.dogs[k], &trial->truth.dogs[k],
                                offsetof(DogSprite, bark_heading) + 1);
        }
    }
    for (int32_t id = 0; id < trial->truth.sheep_count; id++) {
        const SheepSprite seen = picture->frame.sheep[id];
        const SheepSprite sent = trial->truth.sheep[id];
        if (picture->seen_at[id] == trial->step && seen.look != LOOK_UNSEEN) {
            assert_true(seen.x == sent.x && seen.y == sent.y && seen.look == sent.look);
        }
    }
}

static void write_next(Trial *trial) {
    trial->step++;
    move_everything(trial);
    if (chance_below(&trial->random, 100) >= trial->loss) {
        snapshot_writer_confirm(trial->writer, trial->receipts[trial->step % trial->lag]);
    }
    const SnapshotRequest request = {
        trial->step, &trial->truth, {.dog = trial->dog}, INT32_MAX, trial->budget};
    trial->size = snapshot_write(trial->writer, &request, trial->bytes);
}

static void run(Trial *trial, int32_t steps) {
    while (steps-- > 0) {
        write_next(trial);
        if (chance_below(&trial->random, 100) >= trial->loss) {
            assert_true(snapshot_read(trial->reader, trial->step, trial->bytes, trial->size));
            check_picture(trial);
        }
        trial->receipts[trial->step % trial->lag] = snapshot_receipt(trial->reader);
    }
}

static void every_snapshot_that_arrives_is_exact(void **state) {
    (void)state;
    for (int64_t seed = 1; seed <= 30; seed++) {
        Trial trial = trial_make(seed, (int32_t)(seed * seed * 3 - 2));
        trial_connect(&trial);
        trial.lag = 1 + chance_below(&trial.random, LONGEST_LAG);
        trial.wildness = chance_below(&trial.random, 40);
        trial.budget = MIN_SNAPSHOT_BYTES + (size_t)chance_below(&trial.random, 1000);
        for (int32_t spell = 0; spell < 4; spell++) {
            trial.loss = spell == 2 ? 100 : chance_below(&trial.random, 50);
            run(&trial, 20 + chance_below(&trial.random, 70));
        }
        trial_release(&trial);
    }
}

static void the_farthest_sheep_give_way_to_a_budget(void **state) {
    (void)state;
    Trial trial = trial_make(1, MAX_SHEEP);
    trial_connect(&trial);
    trial.budget = 600;
    run(&trial, 120);
    const Picture *picture = snapshot_picture(trial.reader);
    const Vec dog = vec_to_pixels(trial.dog.position);
    int32_t waiting = 0;
    assert_true(trial.size <= trial.budget);
    for (int32_t id = 0; id < MAX_SHEEP; id++) {
        const Vec away = vec_sub((Vec){trial.truth.sheep[id].x, trial.truth.sheep[id].y}, dog);
        const int32_t age = trial.step - picture->seen_at[id];
        assert_true(vec_length(away) > 100 || age == 0);
        assert_true(vec_length(away) > 180 || age < 8);
        waiting += picture->frame.sheep[id].look != LOOK_UNSEEN && age > 0;
        // However wide a view is asked for.
        assert_true(abs32(away.x) < MAX_VIEW_WIDTH / 2 + 220 ||
                    picture->frame.sheep[id].look == LOOK_UNSEEN);
    }
    assert_true(waiting > 1000);
    trial_release(&trial);
}

static void an_old_or_repeated_snapshot_is_refused(void **state) {
    (void)state;
    Trial trial = trial_make(2, 100);
    trial_connect(&trial);
    run(&trial, 10);
    assert_false(snapshot_read(trial.reader, trial.step, trial.bytes, trial.size));
    assert_false(snapshot_read(trial.reader, trial.step - 1, trial.bytes, trial.size));
    run(&trial, 10);
    trial_release(&trial);
}

static void damage_never_puts_a_sheep_off_the_field(void **state) {
    (void)state;
    for (int64_t seed = 0; seed < 200; seed++) {
        Trial trial = trial_make(seed, 200);
        trial_connect(&trial);
        run(&trial, 8);
        write_next(&trial);
        trial.bytes[chance_below(&trial.random, (int64_t)trial.size)] ^=
            (uint8_t)(1 + chance_below(&trial.random, 255));
        snapshot_read(trial.reader, trial.step, trial.bytes, trial.size);
        const Frame *frame = &snapshot_picture(trial.reader)->frame;
        for (const SheepSprite *sheep = frame->sheep; sheep < frame->sheep + 200; sheep++) {
            assert_true(sheep->x <= MOST && sheep->y <= MOST && sheep->look <= LOOK_UNSEEN);
        }
        trial_release(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_snapshot_that_arrives_is_exact),
        cmocka_unit_test(the_farthest_sheep_give_way_to_a_budget),
        cmocka_unit_test(an_old_or_repeated_snapshot_is_refused),
        cmocka_unit_test(damage_never_puts_a_sheep_off_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
