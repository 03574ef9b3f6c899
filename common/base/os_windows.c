// Paths are UTF-8 here as everywhere, which Windows allows a program whose manifest asks for it.
#include "base/os.h"

#include <winsock2.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <share.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"

int64_t os_nanos(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * 1000000000 +
           count.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}

Micros os_now(void) {
    return os_nanos() / 1000;
}

// Windows counts in tenths of a microsecond.
static Micros micros_of(FILETIME time) {
    return (Micros)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10);
}

OsUsage os_usage(void) {
    FILETIME times[4];
    PROCESS_MEMORY_COUNTERS memory;
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (OsUsage){micros_of(times[2]) + micros_of(times[3]), (int64_t)memory.PeakWorkingSetSize};
}

Timestamp os_timestamp(void) {
    SYSTEMTIME now;
    GetSystemTime(&now);
    Timestamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%04u-%02u-%02uT%02u:%02u:%02uZ", now.wYear % 10000U,
             now.wMonth % 100U, now.wDay % 100U, now.wHour % 100U, now.wMinute % 100U,
             now.wSecond % 100U);
    return stamp;
}

void os_sleep(Micros duration) {
    Sleep((DWORD)((duration + MILLISECOND - 1) / MILLISECOND));
}

static Path with_slashes(Path path) {
    for (char *slash = strchr(path.text, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return path;
}

Path os_shipped_path(const char *name) {
    Path program = {{0}};
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    const Path bin = path_folder(with_slashes(program).text);
    return path_format("%s/share/sheepdog/%s", path_folder(bin.text).text, name);
}

Path os_user_folder(const char *program) {
    const char *data = getenv("APPDATA");
    return with_slashes(path_format("%s/%s", data != NULL ? data : ".", program));
}

bool os_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

bool os_make_folder(const char *path, Problem *problem) {
    for (const char *end = path; *end != '\0';) {
        end += 1 + strcspn(end + 1, "/\\");
        _mkdir(path_format("%.*s", (int)(end - path), path).text);
    }
    return os_exists(path) || FAIL(problem, "cannot make the folder %s: %s", path, strerror(errno));
}

// The folder that it is in belongs to this user already.
FILE *os_open_private(const char *path) {
    return fopen(path, "wbx");
}

bool os_sync_file(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool os_replace_file(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

bool os_place_file(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_WRITE_THROUGH) || (os_exists(to) && remove(from) == 0);
}

// -1 if another has it open.
static int open_alone(const char *path) {
    return _sopen(path, _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IREAD | _S_IWRITE);
}

int os_lock_folder(const char *path) {
    const Path file = path_format("%s/lock", path);
    int lock = open_alone(file.text);
    while (lock < 0 && GetLastError() == ERROR_SHARING_VIOLATION) {
        os_sleep(MILLISECOND);
        lock = open_alone(file.text);
    }
    return lock;
}

int os_try_lock_file(const char *path) {
    return open_alone(path);
}

uint32_t os_local_host(void) {
    uint32_t found = htonl(INADDR_LOOPBACK);
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    const struct hostent *self = gethostbyname("");
    if (self != NULL && self->h_addr_list[0] != NULL) {
        memcpy(&found, self->h_addr_list[0], sizeof found);
    }
    WSACleanup();
    return found;
}

void os_unlock(int lock) {
    if (lock >= 0) {
        _close(lock);
    }
}

void os_send_datagrams(int socket, const Datagram *datagrams, size_t count) {
    for (const Datagram *datagram = datagrams; datagram < datagrams + count; datagram++) {
        const struct sockaddr_in address = {AF_INET, htons(datagram->port),
                                            .sin_addr.s_addr = datagram->host};
        sendto((SOCKET)socket, datagram->bytes, (int)datagram->size, 0,
               (const struct sockaddr *)&address, sizeof address);
    }
}

uint32_t os_wait(const int *descriptors, size_t count, Micros timeout) {
    WSAPOLLFD watched[8];
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        watched[i] = (WSAPOLLFD){.fd = (SOCKET)descriptors[i], .events = POLLIN};
        any |= descriptors[i] >= 0;
    }
    if (!any) {
        os_sleep(timeout);
        return 0;
    }
    WSAPoll(watched, (ULONG)count,
            timeout < 0 ? -1 : (int)((timeout + MILLISECOND - 1) / MILLISECOND));
    uint32_t readable = 0;
    for (size_t i = 0; i < count; i++) {
        readable |= (uint32_t)((watched[i].revents & POLLIN) != 0) << i;
    }
    return readable;
}

void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(path_format("%s/*", path).text, &entry);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            visit(context, entry.cFileName);
        } while (FindNextFileA(search, &entry));
        FindClose(search);
    }
}

int64_t os_file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    const bool plain = GetFileAttributesExA(path, GetFileExInfoStandard, &facts) &&
                       (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
    return plain ? micros_of(facts.ftLastWriteTime) + facts.nFileSizeLow : 0;
}
