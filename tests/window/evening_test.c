// An evening with friends: hosting, the lobby, talk, a shared pause, a shared window and a win.
#include "base/files.h"
#include "level/level_file.h"
#include "screens/screens.h"
#include "server/room.h"
#include "sim/things.h"
#include "window/friend.h"
#include "window/layout.h"

static const Scene *scene_of(const Desk *desk, int32_t seat) {
    return desk->app->shell.visit->status.seats[seat].scene;
}

static const SceneDog *dog_of(const Desk *desk, int32_t seat) {
    return &scene_of(desk, seat)->dogs[scene_of(desk, seat)->own_dog];
}

// The port is one that the desk's own server had, and is first seen to be refused.
static void host_with_a_friend(Desk *desk) {
    const AddressText address = desk_serve(desk, "classic");
    host_open(&desk->app->shell);
    tap_with(KMOD_LCTRL, SDL_SCANCODE_BACKSPACE);
    type(address.text);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    assert_non_null(desk_find(desk, "Another program is using UDP port"));
    server_destroy(desk->server);
    desk->server = NULL;
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN);
    type("bœuf");
    tap(SDL_SCANCODE_RETURN);
    SHOWN(desk, "Tester's room");
    assert_non_null(desk_find(desk, "forwarded"));

    desk_tap(desk, SDL_SCANCODE_F4);
    char *invite = SDL_GetClipboardText();
    friend_join(desk, "Bo %s", invite, "bœuf");
    SDL_free(invite);
    SHOWN(desk, "Start (1 of 2 ready)");
}

static void friends_talk_and_can_be_muted_or_kicked(void **state) {
    Desk *desk = *state;
    host_with_a_friend(desk);
    desk_tap(desk, SDL_SCANCODE_T);
    type("Здравствуй");
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, friend_heard(desk, "Здравствуй"));
    netplay_ask(desk->friend, ASK_SAY, 0, "%n%s <b>\x1b[2J");
    SHOWN(desk, "Bo %s: %n%s <b>");

    desk_click(desk, "Not ready");
    desk_click(desk, "Mute");
    assert_null(desk_find(desk, "%n"));
    netplay_ask(desk->friend, ASK_SAY, 0, "unheard");
    netplay_ask(desk->friend, ASK_READY, 1, NULL);
    SHOWN(desk, "Ready");
    assert_null(desk_find(desk, "unheard"));

    desk_click(desk, "Muted");
    desk_click(desk, "Kick");
    TURN_UNTIL(desk, netplay_state(desk->friend) == NETPLAY_ENDED);
    SHOWN(desk, "Bo %s has left");
}

static void the_leader_sets_a_round_up_and_it_pauses_when_all_agree(void **state) {
    Desk *desk = *state;
    host_with_a_friend(desk);
    desk_click(desk, "No computer dogs");
    SHOWN(desk, "Computer");
    assert_well_laid_out(desk);
    desk_click(desk, "Leader");
    assert_well_laid_out(desk);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, friend_sees(desk, "Tester")->coat == COATS / 2);
    assert_int_equal(desk->app->shell.preferences->coat, COATS / 2);
    desk_click(desk, "Change level");
    SHOWN(desk, "Classic");
    assert_well_laid_out(desk);
    desk_click(desk, "Classic");
    desk_tap(desk, SDL_SCANCODE_RETURN);
    TURN_UNTIL(desk, scene_of(desk, 0)->level.rules == RULES_CLASSIC);
    desk_click(desk, "Start");
    TURN_UNTIL(desk, desk->app->shell.visit->act == ACT_ROUND);

    tap(SDL_SCANCODE_E);
    TURN_UNTIL(desk, desk->app->shell.visit->hud.calls[scene_of(desk, 0)->own_dog].until > 0);
    tap(SDL_SCANCODE_ESCAPE);
    SHOWN(desk, "1 of 2");
    assert_well_laid_out(desk);
    desk_tap(desk, SDL_SCANCODE_DOWN);
    assert_non_null(strstr(desk_focus(desk), "Cop")); // and not the list beside it
    assert_false(scene_of(desk, 0)->paused);
    netplay_ask(desk->friend, ASK_PAUSE, 1, NULL);
    SHOWN(desk, "Paused");
    tap(SDL_SCANCODE_ESCAPE);
    TURN_UNTIL(desk, !scene_of(desk, 0)->paused);

    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_click(desk, "stop hosting");
    TURN_UNTIL(desk, netplay_state(desk->friend) == NETPLAY_ENDED);
    assert_non_null(strstr(netplay_problem(desk->friend), "host has closed"));
}

static void each_player_at_the_window_has_a_dog_and_sees_it(void **state) {
    Desk *desk = *state;
    solo_open(&desk->app->shell, "paddock", (SoloSettings){.seeded = true});
    pad_plug(&desk->pad);
    TURN_UNTIL(desk, scene_of(desk, 0) != NULL);
    desk_press(desk, SDL_CONTROLLER_BUTTON_START);
    tap(SDL_SCANCODE_F2);
    TURN_UNTIL(desk, scene_of(desk, 1) != NULL && scene_of(desk, 2) != NULL);
    const Point starts[] = {dog_of(desk, 0)->figure.position, dog_of(desk, 1)->figure.position,
                            dog_of(desk, 2)->figure.position};

    pad_unplug(&desk->pad);
    desk_turn(desk);
    pad_plug(&desk->pad);
    desk_turn(desk);
    pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    key_down(SDL_SCANCODE_UP);
    TURN_UNTIL(desk, dog_of(desk, 1)->figure.position.x > starts[1].x + 60 &&
                         dog_of(desk, 2)->figure.position.y < starts[2].y - 10);
    assert_true(dog_of(desk, 0)->figure.position.x == starts[0].x &&
                dog_of(desk, 0)->figure.position.y == starts[0].y);
    for (int32_t seat = 0; seat < 3; seat++) {
        const SDL_FRect sight = field_view_sight(desk->app->shell.visit->views[seat]);
        const Point dog = figure_middle(&dog_of(desk, seat)->figure);
        assert_true(SDL_PointInFRect(&(SDL_FPoint){dog.x, dog.y}, &sight));
    }

    desk_press(desk, SDL_CONTROLLER_BUTTON_START);
    TURN_UNTIL(desk, scene_of(desk, 0)->paused);
    desk_click(desk, dog_of(desk, 1)->name);
    desk_click(desk, "Drop out");
    assert_null(scene_of(desk, 1));
    pad_unplug(&desk->pad);
}

// Sets the one sheep down just inside the fold's corner.
static void carry_the_sheep_home(const Desk *desk) {
    const World *world = &server_room(desk->server, "")->round.world;
    const Level *level = world->level;
    int32_t tile = 0;
    while (level->ground[tile] != GROUND_FOLD) {
        tile++;
    }
    const Vec corner = {tile % level->width * TILE_SIZE, tile / level->width * TILE_SIZE};
    world->sheep[0].position = vec_scale(corner, SUBPIXELS, 1);
    world->sheep[0].timer = 1; // so that it looks about it
}

// On a server of the desk's, with one sheep.
static void begin_round(Desk *desk, const char *name) {
    const Path records = path_format("%s/server", desk->folder.text);
    Level level;
    Problem problem;
    assert_true(level_load(name, &level, &problem) && os_make_folder(records.text, &problem));
    level.sheep_count = 1;
    level.spare_sheep = level.black_sheep = 0;
    ServerSettings settings = server_settings(&level);
    settings.level_name = name;
    settings.style = ROOM_QUICK;
    settings.data_dir = records.text;
    desk->server = server_create(&settings, &problem);
    level_release(&level);
    join_open(&desk->app->shell, address_text(server_address(desk->server)).text, "");
    TURN_UNTIL(desk, scene_of(desk, 0) != NULL && scene_of(desk, 0)->elapsed > SECOND / 4);
}

static void a_win_on_any_server_earns_the_player_its_medal(void **state) {
    Desk *desk = *state;
    Shell *shell = &desk->app->shell;
    begin_round(desk, "dawn");
    carry_the_sheep_home(desk);
    SHOWN(desk, "New record");
    assert_non_null(desk_find(desk, "Gold medal"));
    TURN_UNTIL(desk, *desk->app->form.focus != NO_CHOICE);
    assert_well_laid_out(desk);
    assert_int_equal(bests_on(shell->bests, "dawn").medal, MEDAL_GOLD);
    assert_true(bests_on(shell->bests, "dawn").time == scene_of(desk, 0)->elapsed);

    desk_click(desk, "Next");
    TURN_UNTIL(desk, shell->visit->act == ACT_ROUND);
    assert_string_equal(shell->visit->status.company->level_name, level_after("dawn"));
}

static void the_last_level_ends_the_campaign(void **state) {
    Desk *desk = *state;
    begin_round(desk, "drove");
    carry_the_sheep_home(desk);
    SHOWN(desk, "Journey's end");
    assert_null(desk_find(desk, "Next"));
}

static void a_lost_round_says_why_and_offers_no_medal(void **state) {
    Desk *desk = *state;
    begin_round(desk, "crag");
    const World *world = &server_room(desk->server, "")->round.world;
    int32_t wolf = 0;
    while (world->level->things[wolf].kind != KIND_WOLF) {
        wolf++;
    }
    world->things->insides[wolf].triggered = true;
    world->things->sprites[wolf].state = WOLF_ENTERING;
    world->things->sprites[wolf].sheep = 0;
    SHOWN(desk, "Too many lost");
    assert_non_null(desk_find(desk, "Every sheep had to be saved"));
    assert_int_equal(medal_within_reach(scene_of(desk, 0)), MEDAL_NONE);
    assert_int_equal(bests_on(desk->app->shell.bests, "crag").time, 0);
    TURN_UNTIL(desk, *desk->app->form.focus != NO_CHOICE);
    assert_well_laid_out(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(friends_talk_and_can_be_muted_or_kicked),
        AT_DESK(the_leader_sets_a_round_up_and_it_pauses_when_all_agree),
        AT_DESK(each_player_at_the_window_has_a_dog_and_sees_it),
        AT_DESK(a_win_on_any_server_earns_the_player_its_medal),
        AT_DESK(the_last_level_ends_the_campaign),
        AT_DESK(a_lost_round_says_why_and_offers_no_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
