#include "base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/if.h>
#include <malloc.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"

static int64_t nanos_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

Micros os_now(void) {
    return os_nanos() / 1000;
}

int64_t os_nanos(void) {
    return nanos_on(CLOCK_MONOTONIC);
}

int64_t os_cpu_nanos(void) {
    return nanos_on(CLOCK_THREAD_CPUTIME_ID);
}

OsUsage os_usage(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (OsUsage){nanos_on(CLOCK_PROCESS_CPUTIME_ID) / 1000, (int64_t)usage.ru_maxrss * 1024};
}

void os_set_idle(bool idle) {
    // Where large pages are on, the kernel would fill the gaps in the heap again to make them.
    prctl(PR_SET_THP_DISABLE, (unsigned long)idle, 0UL, 0UL, 0UL);
    if (idle) {
        malloc_trim(0);
    }
}

Timestamp os_timestamp(void) {
    const time_t now = time(NULL);
    struct tm parts;
    Timestamp stamp;
    strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return stamp;
}

void os_sleep(Micros duration) {
    const struct timespec time = {duration / SECOND, duration % SECOND * 1000};
    nanosleep(&time, NULL);
}

Path os_shipped_path(const char *name) {
    Path program = {{0}};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) < 0) {
        program = path_format("bin/sheepdog");
    }
    const Path bin = path_folder(program.text);
    return path_format("%s/share/sheepdog/%s", path_folder(bin.text).text, name);
}

Path os_user_folder(const char *program) {
    const char *data = getenv("XDG_DATA_HOME");
    if (data != NULL && data[0] != '\0') {
        return path_format("%s/%s", data, program);
    }
    const char *home = getenv("HOME");
    return path_format("%s/.local/share/%s", home != NULL ? home : ".", program);
}

bool os_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static bool refused(Problem *problem, const char *action, const char *path) {
    return FAIL(problem, "cannot %s %s as user %u: %s", action, path, getuid(), strerror(errno));
}

bool os_make_folder(const char *path, Problem *problem) {
    for (const char *end = path; *end != '\0';) {
        end += 1 + strcspn(end + 1, "/");
        const Path part = path_format("%.*s", (int)(end - path), path);
        if (mkdir(part.text, 0700) != 0 && errno != EEXIST) {
            return refused(problem, "make the folder", part.text);
        }
    }
    return true;
}

bool os_check_writable(const char *folder, Problem *problem) {
    return access(folder, W_OK | X_OK) == 0 || refused(problem, "write in", folder);
}

FILE *os_open_private(const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return file >= 0 ? fdopen(file, "wb") : NULL;
}

bool os_sync_file(FILE *file) {
    return fsync(fileno(file)) == 0;
}

// A new name is on the disk only when its folder is.
static void sync_name(const char *path) {
    const int folder = open(path_folder(path).text, O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
}

bool os_replace_file(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    sync_name(to);
    return true;
}

// Unlike rename, link lets the first of two programs that start together win.
bool os_place_file(const char *from, const char *to) {
    if (link(from, to) != 0 && errno != EEXIST) {
        return false;
    }
    unlink(from);
    sync_name(to);
    return true;
}

int os_lock_folder(const char *path) {
    const int lock = open(path, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    return lock;
}

int os_try_lock_file(const char *path) {
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

void os_unlock(int lock) {
    close(lock);
}

// Interfaces are listed in the order that they were made, so real ones come before those of
// containers and tunnels.
uint32_t os_local_host(void) {
    struct sockaddr_in found = {.sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next) {
        if (each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            memcpy(&found, each->ifa_addr, sizeof found);
            break;
        }
    }
    freeifaddrs(all);
    return found.sin_addr.s_addr;
}

void os_allow_many_sockets(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int os_watch_for_stop(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

void os_send_datagrams(int socket, const Datagram *datagrams, size_t count) {
    struct sockaddr_in addresses[MAX_DATAGRAMS_A_CALL];
    struct iovec contents[MAX_DATAGRAMS_A_CALL];
    struct mmsghdr messages[MAX_DATAGRAMS_A_CALL];
    for (size_t i = 0; i < count; i++) {
        addresses[i] = (struct sockaddr_in){AF_INET, htons(datagrams[i].port),
                                            .sin_addr = {datagrams[i].host}};
        contents[i] = (struct iovec){datagrams[i].bytes, datagrams[i].size};
        messages[i].msg_hdr =
            (struct msghdr){&addresses[i], sizeof *addresses, &contents[i], .msg_iovlen = 1};
    }
    for (size_t done = 0; done < count;) {
        const int sent = sendmmsg(socket, messages + done, (unsigned)(count - done), 0);
        done += sent > 0 ? (size_t)sent : 1;
    }
}

uint32_t os_wait(const int *descriptors, size_t count, Micros timeout) {
    struct pollfd watched[8];
    for (size_t i = 0; i < count; i++) {
        watched[i] = (struct pollfd){.fd = descriptors[i], .events = POLLIN};
    }
    poll(watched, count, timeout < 0 ? -1 : (int)((timeout + MILLISECOND - 1) / MILLISECOND));
    uint32_t readable = 0;
    for (size_t i = 0; i < count; i++) {
        readable |= (uint32_t)(watched[i].revents != 0) << i;
    }
    return readable;
}

void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

int64_t os_file_stamp(const char *path) {
    struct stat status;
    const bool plain = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return plain ? (int64_t)status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec +
                       status.st_size
                 : 0;
}
