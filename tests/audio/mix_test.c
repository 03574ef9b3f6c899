// What comes out of the speakers.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/hearing.h"
#include "audio/limiter.h"
#include "recording.h"
#include "support/check.h"

#define assert_between(value, low, high) check_between(#value, value, low, high)

static void check_between(const char *name, double value, double low, double high) {
    if (!(value >= low && value <= high)) {
        fail_msg("%s is %g, not from %g to %g", name, value, low, high);
    }
}

static Levels levels_and_free(Recording recording) {
    const Levels levels = levels_of(recording);
    free(recording.frames);
    return levels;
}

static void quiet_field(Moment *moment) {
    audio_set_volumes(moment->audio, 0, 100);
}

static void one_event(Moment *moment) {
    const SceneEvent *event = moment->context;
    quiet_field(moment);
    if (moment->frame == 0) {
        add_event(moment->scene, event->kind, event->who, event->position.x);
    }
}

static Levels event_levels(SceneEventKind kind, int32_t who, float across) {
    const SceneEvent event = {.kind = kind, .who = who, .position = {across, 0}};
    return levels_and_free(record_difference(0.5, one_event, quiet_field, &event));
}

static void sounds_come_from_their_side_and_fade_with_distance(void **state) {
    (void)state;
    const Levels near = event_levels(EVENT_BLEAT, 3, 0);
    const Levels left = event_levels(EVENT_BLEAT, 3, -150);
    const Levels far_right = event_levels(EVENT_BLEAT, 3, 320);
    assert_between(near.left - near.right, -0.01, 0.01);
    assert_between(left.left - left.right, 3, 12);
    assert_between(far_right.right - far_right.left, 6, 15);
    assert_between(near.both - left.both, 2, 8);
    assert_between(left.both - far_right.both, 4, 12);
    assert_true(event_levels(EVENT_BLEAT, 3, 2000).peak == 0);
}

static void a_sheep_penned_far_away_is_still_heard(void **state) {
    (void)state;
    assert_between(event_levels(EVENT_PENNED, 3, 2000).both, -42, -30);
}

static void each_dog_keeps_a_voice_of_its_own(void **state) {
    (void)state;
    const Scene scene = {0};
    for (int32_t dog = 0; dog < MAX_DOGS; dog++) {
        const Utterance first = hear_event(&scene, &(SceneEvent){EVENT_BARK, .who = dog}, 0);
        for (int32_t other = 0; other < MAX_DOGS; other++) {
            const Utterance later =
                hear_event(&scene, &(SceneEvent){EVENT_BARK, .who = other}, SECOND + dog);
            const uint32_t takes = (uint32_t)sound_specs[SOUND_BARK].takes;
            const bool same_take = later.take % takes == first.take % takes;
            assert_int_equal(same_take && fabsf(later.semitones - first.semitones) <= 0.6F,
                             other == dog);
        }
    }
}

static void news_carries_and_clatter_does_not(void **state) {
    (void)state;
    const Scene scene = {
        .level = {.things = {{.kind = KIND_WOLF}, {.kind = KIND_GATE}, {.kind = KIND_PLATE}}}};
    const Point far = {2000, 0};
    assert_true(hear_event(&scene, &(SceneEvent){EVENT_SEIZED, 0, far, 0}, 0).distance < 0.5F);
    assert_true(hear_event(&scene, &(SceneEvent){EVENT_STARTED, 1, far, 0}, 0).distance > 1);
    assert_int_equal(hear_event(&scene, &(SceneEvent){EVENT_STARTED, .who = 1}, 0).sound,
                     SOUND_OPEN);
    assert_int_equal(hear_event(&scene, &(SceneEvent){EVENT_STARTED, .who = 2}, 0).sound,
                     SOUND_PLATE);
    assert_true(event_levels(EVENT_WON, 0, 0).peak == 0);
    assert_between(event_levels(EVENT_MARK, 1, 2000).both, -42, -26);
}

static void trot_over(Moment *moment) {
    Scene *scene = moment->scene;
    quiet_field(moment);
    scene->phase = PHASE_HERDING;
    scene->level.width = scene->level.height = 1;
    scene->level.ground = *(uint8_t *const *)moment->context;
    scene->dogs[0].figure = (Figure){0};
}

static Levels footfall_levels(Ground ground) {
    uint8_t tile = (uint8_t)ground;
    uint8_t *const tiles = &tile;
    return levels_and_free(record_difference(1, trot_over, quiet_field, (const void *)&tiles));
}

static void only_wet_feet_are_heard(void **state) {
    (void)state;
    assert_true(footfall_levels(GROUND_GRASS).peak == 0);
    assert_between(footfall_levels(GROUND_FORD).both, -36, -26);
    assert_between(footfall_levels(GROUND_MUD).both, -36, -26);
}

static void a_record_has_its_own_tune(void **state) {
    (void)state;
    const SceneEvent won = {.kind = EVENT_JUDGED};
    assert_int_equal(hear_event(&(Scene){.record = false}, &won, 0).sound, SOUND_WIN);
    assert_int_equal(hear_event(&(Scene){.record = true}, &won, 0).sound, SOUND_RECORD);
}

static void bleating_flock(Moment *moment) {
    quiet_field(moment);
    moment->scene->sheep_count = MAX_SHEEP;
    for (int32_t i = 0; i < 80; i++) {
        const int32_t sheep = (moment->frame * 81 + i) % MAX_SHEEP;
        add_event(moment->scene, EVENT_BLEAT, sheep, (float)(sheep * 37 % 120 - 60));
    }
}

static void stampede(Moment *moment) {
    bleating_flock(moment);
    moment->scene->penned = moment->frame;
    add_event(moment->scene, EVENT_PENNED, moment->frame, 0);
    for (int32_t dog = 1; dog < MAX_DOGS; dog++) {
        add_event(moment->scene, dog % 2 == 0 ? EVENT_BUMP : EVENT_BARK, dog, 0);
    }
}

static void stampede_with_own_bark(Moment *moment) {
    stampede(moment);
    if (moment->frame == 2 * MIX_RATE / MIX_BUFFER_FRAMES) {
        add_event(moment->scene, EVENT_BARK, 0, 0);
    }
}

static void everything_at_once(Moment *moment) {
    stampede(moment);
    audio_set_volumes(moment->audio, 100, 100);
    add_event(moment->scene, EVENT_BARK, 0, 0);
    add_event(moment->scene, EVENT_JUDGED, 0, 0);
    audio_cue(moment->audio, (Cue)(moment->frame % CUE_KINDS));
}

static void ten_thousand_sheep_are_little_louder_than_one(void **state) {
    (void)state;
    const double flock = levels_and_free(record(6, bleating_flock, NULL)).both;
    assert_between(flock - event_levels(EVENT_BLEAT, 0, 0).both, -6, 2);
}

static void a_stampede_never_silences_the_players_bark(void **state) {
    (void)state;
    const Recording bark = record_difference(2.5, stampede_with_own_bark, stampede, NULL);
    const double in_stampede = levels_of(excerpt(bark, 2, 2.5)).both;
    free(bark.frames);
    assert_between(in_stampede - event_levels(EVENT_BARK, 0, 0).both, -2, 1);
}

static void the_loudest_moment_does_not_clip(void **state) {
    (void)state;
    const Recording din = record(4, everything_at_once, NULL);
    int32_t at_ceiling = 0;
    for (int32_t i = 0; i < din.length; i++) {
        at_ceiling += fabsf(din.frames[i].left) > LIMITER_CEILING - 0.001;
    }
    assert_in_range(at_ceiling, 1, din.length / 500);
    assert_true(levels_and_free(din).peak <= LIMITER_CEILING + 0.001);
}

static void wind_never_drops_and_never_intrudes(void **state) {
    (void)state;
    const Recording field = record(40, quiet_field, NULL);
    for (int32_t second = 2; second < 40; second++) {
        assert_between(levels_of(excerpt(field, second, second + 1)).both, -50, -34);
    }
    free(field.frames);
}

static void rainy_field(Moment *moment) {
    quiet_field(moment);
    moment->scene->level.mood = (Mood){COUNTRY_MARSH, SKY_OVERCAST, WEATHER_RAIN};
}

static void rain_falls_steadily(void **state) {
    (void)state;
    const Recording rain = record(9, rainy_field, NULL);
    const Recording dry = record(9, quiet_field, NULL);
    for (int32_t second = 2; second < 9; second++) {
        assert_between(levels_of(excerpt(rain, second, second + 1)).both, -41, -33);
    }
    assert_true(levels_and_free(rain).both > levels_and_free(dry).both + 2);
}

static void rainy_dawn(Moment *moment) {
    rainy_field(moment);
    moment->scene->level.mood.sky = SKY_DAWN;
}

static void rain_silences_the_dawn_chorus(void **state) {
    (void)state;
    assert_true(levels_and_free(record_difference(1, rainy_dawn, rainy_field, NULL)).peak == 0);
}

static void running_flock(Moment *moment) {
    quiet_field(moment);
    moment->scene->sheep_count = *(const int32_t *)moment->context;
    for (int32_t i = 0; i < moment->scene->sheep_count; i++) {
        moment->scene->sheep[i].figure.gait = GAIT_RUN;
    }
}

static void grazing_flock(Moment *moment) {
    quiet_field(moment);
    moment->scene->sheep_count = *(const int32_t *)moment->context;
}

static Levels hoof_levels(int32_t sheep) {
    return levels_and_free(record_difference(3, running_flock, grazing_flock, &sheep));
}

static void hooves_grow_with_the_flock_up_to_a_limit(void **state) {
    (void)state;
    assert_true(hoof_levels(3).peak == 0);
    assert_between(hoof_levels(30).both, -42, -32);
    assert_between(hoof_levels(MAX_SHEEP).both, -32, -25);
}

static void field_tune(Moment *moment) {
    audio_set_volumes(moment->audio, 100, 0);
}

static void menu_tune(Moment *moment) {
    moment->scene = NULL;
}

static void assert_loops(Director *tune, double seconds) {
    const Recording music = record(seconds + 11, tune, NULL);
    const double loop = seconds + (double)MIX_BUFFER_FRAMES / MIX_RATE;

    // Once past the fade, the second time round is the first again, to the sample.
    const Recording first = excerpt(music, 2, 10);
    assert_memory_equal(first.frames, first.frames + lround(seconds * MIX_RATE),
                        (size_t)first.length * sizeof *first.frames);

    const Levels seam = levels_of(excerpt(music, loop - 0.002, loop + 0.002));
    const Levels around = levels_of(excerpt(music, loop - 0.3, loop - 0.002));
    assert_between(seam.both - around.both, -8, 8);
    assert_between(seam.sharpest_bend, 0, 0.002);

    for (int32_t second = 1; second < loop; second++) {
        assert_between(levels_of(excerpt(music, second, second + 3)).both, -33, -24);
    }
    free(music.frames);
}

static void tunes_are_even_and_loop_without_a_gap_or_click(void **state) {
    (void)state;
    assert_loops(menu_tune, 50.4);
    assert_loops(field_tune, 64.8);
}

static void menu_then_round_then_win(Moment *moment) {
    field_tune(moment);
    moment->scene->phase = moment->seconds < 5 ? PHASE_HERDING : PHASE_WON;
    if (moment->seconds < 2) {
        menu_tune(moment);
    }
}

static void one_tune_fades_into_the_next(void **state) {
    (void)state;
    const Recording music = record(7, menu_then_round_then_win, NULL);
    assert_between(levels_of(excerpt(music, 1, 2)).both, -33, -22);
    assert_between(levels_of(excerpt(music, 2.45, 2.55)).both, -90, -42);
    assert_between(levels_of(excerpt(music, 4, 5)).both, -33, -22);
    assert_true(levels_of(excerpt(music, 6, 7)).peak == 0);
    assert_between(levels_and_free(music).sharpest_bend, 0, 0.02);
}

static void at_volume(Moment *moment) {
    const int32_t *percent = moment->context;
    audio_set_volumes(moment->audio, *percent, *percent);
    if (moment->frame == 0) {
        audio_cue(moment->audio, CUE_GO);
    }
}

static Levels levels_at(int32_t percent) {
    return levels_and_free(record(2, at_volume, &percent));
}

static void volumes_run_from_silent_to_full(void **state) {
    (void)state;
    const double full = levels_at(100).both;
    assert_between(full - levels_at(50).both, 11, 13);
    assert_true(levels_at(1).peak > 0);
    assert_true(levels_at(0).peak == 0);
    assert_true(levels_at(-50).peak == 0);
    assert_true(levels_at(INT32_MAX).both == full);
}

static void with_no_sound_card_it_says_so_once(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "none", 1);
    FILE *errors = tmpfile();
    const int real_errors = dup(STDERR_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    Audio *audio = audio_create();
    audio_update(audio, NULL, 0);
    audio_update(audio, &(Scene){.event_count = 1}, SECOND);
    audio_cue(audio, CUE_GO);
    audio_destroy(audio);
    dup2(real_errors, STDERR_FILENO);
    close(real_errors);

    char line[512];
    rewind(errors);
    assert_non_null(fgets(line, sizeof line, errors));
    assert_non_null(strstr(line, "playing without sound: cannot open a sound card"));
    assert_null(fgets(line, sizeof line, errors));
    fclose(errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_come_from_their_side_and_fade_with_distance),
        cmocka_unit_test(a_sheep_penned_far_away_is_still_heard),
        cmocka_unit_test(each_dog_keeps_a_voice_of_its_own),
        cmocka_unit_test(news_carries_and_clatter_does_not),
        cmocka_unit_test(only_wet_feet_are_heard),
        cmocka_unit_test(a_record_has_its_own_tune),
        cmocka_unit_test(ten_thousand_sheep_are_little_louder_than_one),
        cmocka_unit_test(a_stampede_never_silences_the_players_bark),
        cmocka_unit_test(the_loudest_moment_does_not_clip),
        cmocka_unit_test(wind_never_drops_and_never_intrudes),
        cmocka_unit_test(rain_falls_steadily),
        cmocka_unit_test(rain_silences_the_dawn_chorus),
        cmocka_unit_test(hooves_grow_with_the_flock_up_to_a_limit),
        cmocka_unit_test(tunes_are_even_and_loop_without_a_gap_or_click),
        cmocka_unit_test(one_tune_fades_into_the_next),
        cmocka_unit_test(volumes_run_from_silent_to_full),
        cmocka_unit_test(with_no_sound_card_it_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
