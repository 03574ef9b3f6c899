// How long a player waits, on the real clock, in the real game with SDL's dummy drivers.
#include <stdatomic.h>

#include "app/app.h"
#include "base/worker.h"
#include "benches.h"
#include "level/level_file.h"
#include "screens/screens.h"
#include "server/server.h"
#include "support/scratch.h"

#define PATIENCE (10 * SECOND)

// A server on a thread of its own.
typedef struct {
    Job job;
    Server *server;
    atomic_bool stopping;
} Host;

static void print_wait(const char *what, const char *level, Micros began) {
    printf("%-28s %-9s %6.0f ms\n", what, level, (double)(os_now() - began) / MILLISECOND);
}

static void press_right(SDL_EventType type) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym.scancode = SDL_SCANCODE_D}});
}

static void turn_until_shown(App *app, Micros began) {
    while (app_turn(app) && shell_scene(&app->shell) == NULL && os_now() - began < PATIENCE) {
    }
}

static bool dog_is_moving(const Scene *scene) {
    return scene != NULL && scene->dogs[scene->own_dog].figure.velocity.x > 0;
}

static void time_solo(App *app, const char *level) {
    const Micros began = os_now();
    solo_open(&app->shell, level, (SoloSettings){0});
    turn_until_shown(app, began);
    press_right(SDL_KEYDOWN);
    while (app_turn(app) && !dog_is_moving(shell_scene(&app->shell)) &&
           os_now() - began < PATIENCE) {
    }
    print_wait("Play to a moving dog", level, began);
    press_right(SDL_KEYUP);
    shell_leave_visit(&app->shell);
    app_turn(app);
}

static void serve(Job *job) {
    Host *host = (Host *)job;
    while (!host->stopping) {
        server_update(host->server, os_now());
        const ServerWait wait = server_next_wait(host->server);
        os_wait(&wait.socket, 1, wait.timeout < 0 ? STEP_TIME : wait.timeout);
    }
}

static void stop_serving(Job *job) {
    server_destroy(((Host *)job)->server);
}

static void time_join(App *app, const char *name) {
    Level level;
    Problem problem;
    if (!level_load(name, &level, &problem)) {
        puts(problem.text);
        return;
    }
    const ServerSettings settings = server_settings(&level);
    Host host = {{.work = serve, .finish = stop_serving},
                 .server = server_create(&settings, &problem)};
    const AddressText address = address_text(server_address(host.server));
    Worker *worker = worker_create();
    worker_give(worker, &host.job);

    const Micros began = os_now();
    join_open(&app->shell, address.text, "");
    turn_until_shown(app, began);
    print_wait("Join to the first picture", name, began);
    shell_leave_visit(&app->shell);
    host.stopping = true;
    worker_destroy(worker);
    level_release(&level);
}

// Saved as Tiled does unless told otherwise: a number for every tile.
static void time_largest_map(const Path *folder) {
    const Path path = path_format("%s/large.tmj", folder->text);
    FILE *file = fopen(path.text, "w");
    fprintf(file, "{\"width\":512,\"height\":512,\"tilewidth\":16,\"tileheight\":16,"
                  "\"orientation\":\"orthogonal\","
                  "\"properties\":[{\"name\":\"sheep\",\"value\":1000}],"
                  "\"tilesets\":[{\"firstgid\":1,\"source\":\"ground.tsj\"}],\"layers\":["
                  "{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"dog\",\"point\":true,\"x\":"
                  "4000,\"y\":4000}]},"
                  "{\"type\":\"tilelayer\",\"width\":512,\"height\":512,\"data\":[");
    for (int32_t i = 0; i < MAX_LEVEL_TILES * MAX_LEVEL_TILES; i++) {
        fprintf(file, "%s%d", i > 0 ? ", " : "",
                1 + (i < 20 * MAX_LEVEL_TILES ? GROUND_FOLD : GROUND_GRASS));
    }
    fputs("]}]}", file);
    fclose(file);
    Level level;
    Problem problem;
    const Micros began = os_now();
    if (level_load(path.text, &level, &problem)) {
        print_wait("Load a 512 x 512 map", "", began);
        level_release(&level);
    } else {
        puts(problem.text);
    }
}

void bench_waits(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const Path folder = scratch_make();
    const Profile profile = {identity_generate(), .name = "Bench"};
    Problem problem;
    const Micros began = os_now();
    App *app = app_create(folder.text, &profile, (SoloSettings){0}, &problem);
    if (app == NULL) {
        puts(problem.text);
        return;
    }
    app_turn(app);
    print_wait("Launch to a working menu", "", began);
    time_solo(app, "dawn");
    time_solo(app, "stampede");
    time_join(app, "meadow");
    time_join(app, "stampede");
    app_destroy(app);
    time_largest_map(&folder);
    scratch_remove(&folder);
}
