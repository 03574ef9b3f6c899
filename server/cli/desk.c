#include "desk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/worker.h"

#define SOCKET_NAME "admin.sock"
enum { PATIENCE_SECONDS = 1, CALLERS_PATIENCE_SECONDS = 20 };

struct Desk {
    Job job;
    Server *server; // NULL once closing
    Worker *worker;
    int folder, listener, caller;
    bool busy;
    json_t *words; // the question, and then the answer
};

// Through the folder's descriptor, since a socket's own path may have only 107 bytes.
static struct sockaddr_un address_in(int folder) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/" SOCKET_NAME, folder);
    return address;
}

static void set_patience(int connection, int seconds) {
    const struct timeval limit = {.tv_sec = seconds};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
}

// -1 if nothing is listening.
static int call(int folder) {
    const struct sockaddr_un address = address_in(folder);
    const int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connect(connection, (const struct sockaddr *)&address, sizeof address) == 0) {
        return connection;
    }
    const int cause = errno;
    close(connection);
    errno = cause;
    return -1;
}

static void send_json(int connection, json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    if (text != NULL) {
        send(connection, text, strlen(text), MSG_NOSIGNAL);
    }
    shutdown(connection, SHUT_WR);
    free(text);
    json_decref(value);
}

static bool listen_in(Desk *desk, Problem *problem) {
    const int other = call(desk->folder);
    if (other >= 0) {
        close(other);
        return FAIL(problem, "another server is using this data folder");
    }
    const struct sockaddr_un address = address_in(desk->folder);
    unlink(address.sun_path);
    // Nobody can connect before listen, by when it is private.
    return (bind(desk->listener, (const struct sockaddr *)&address, sizeof address) == 0 &&
            chmod(address.sun_path, 0600) == 0 && listen(desk->listener, 8) == 0) ||
           FAIL(problem, "cannot make " SOCKET_NAME ": %s", strerror(errno));
}

Desk *desk_open(const char *folder, Server *server, Problem *problem) {
    Desk *desk = allocate(1, sizeof *desk);
    *desk = (Desk){.server = server,
                   .folder = open(folder, O_RDONLY | O_DIRECTORY),
                   .listener = socket(AF_UNIX, SOCK_STREAM, 0),
                   .caller = -1};
    set_patience(desk->listener, PATIENCE_SECONDS);
    if (!listen_in(desk, problem)) {
        desk_close(desk);
        return NULL;
    }
    desk->worker = worker_create();
    return desk;
}

void desk_close(Desk *desk) {
    if (desk == NULL) {
        return;
    }
    desk->server = NULL;
    if (desk->worker != NULL) {
        worker_destroy(desk->worker);
        unlinkat(desk->folder, SOCKET_NAME, 0);
    }
    close(desk->listener);
    close(desk->folder);
    free(desk);
}

int desk_socket(const Desk *desk) {
    return desk->busy ? -1 : desk->listener;
}

static void send_answer(Job *job) {
    Desk *desk = (Desk *)job;
    send_json(desk->caller, desk->words);
    close(desk->caller);
}

static void hang_up(Job *job) {
    ((Desk *)job)->busy = false;
}

static void answer(void *context, json_t *result, const Problem *problem) {
    Desk *desk = context;
    desk->words = result != NULL ? json_pack("{so}", "result", result)
                                 : json_pack("{ss}", "problem", problem->text);
    desk->job = (Job){.work = send_answer, .finish = hang_up};
    worker_give(desk->worker, &desk->job);
}

static void take_call(Job *job) {
    Desk *desk = (Desk *)job;
    desk->caller = accept(desk->listener, NULL, NULL);
    set_patience(desk->caller, PATIENCE_SECONDS);
    desk->words = json_loadfd(desk->caller, 0, NULL);
}

static void pass_on(Job *job) {
    Desk *desk = (Desk *)job;
    json_t *question = desk->words;
    const char *order = NULL;
    const char *argument = NULL;
    if (desk->server != NULL && json_unpack(question, "[ss!]", &order, &argument) == 0) {
        server_admin(desk->server, order, argument, answer, desk);
    } else {
        answer(desk, NULL, &(Problem){"the server did not take that"});
    }
    json_decref(question);
}

void desk_update(Desk *desk, bool called) {
    worker_collect(desk->worker);
    if (called && !desk->busy) {
        desk->busy = true;
        desk->job = (Job){.work = take_call, .finish = pass_on};
        worker_give(desk->worker, &desk->job);
    }
}

json_t *desk_ask(const char *folder, const char *order, const char *argument, Problem *problem) {
    const int opened = open(folder, O_RDONLY | O_DIRECTORY);
    const int connection = opened >= 0 ? call(opened) : -1;
    problem_set(
        problem,
        "cannot reach a server on the data folder %s as user %u: %s. Give the --data-dir that it "
        "was started with, as the user that runs it.",
        folder, getuid(), strerror(errno));
    close(opened);
    if (connection < 0) {
        return NULL;
    }
    set_patience(connection, CALLERS_PATIENCE_SECONDS);
    send_json(connection, json_pack("[ss]", order, argument));
    json_t *reply = json_loadfd(connection, 0, NULL);
    close(connection);
    const char *trouble = json_string_value(json_object_get(reply, "problem"));
    problem_set(problem, "%s", trouble != NULL ? trouble : "the server did not answer");
    json_t *result = json_incref(json_object_get(reply, "result"));
    json_decref(reply);
    return result;
}
