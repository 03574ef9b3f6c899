// Every call that differs between operating systems.
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/micros.h"
#include "base/problem.h"

typedef struct {
    char text[4096];
} Path;

// A clock that never goes back, and the same one in nanoseconds.
Micros os_now(void);
int64_t os_nanos(void);

// What the whole process has used so far.
typedef struct {
    Micros cpu;
    int64_t peak_memory; // bytes
} OsUsage;
OsUsage os_usage(void);

// The date and time in UTC: 2027-01-31T18:05:09Z.
typedef struct {
    char text[24];
} Timestamp;
Timestamp os_timestamp(void);

void os_sleep(Micros duration);

// A file or folder that ships with the game, such as "levels/meadow.tmj".
Path os_shipped_path(const char *name);

// The folder where `program` keeps this user's files. It may not exist yet.
Path os_user_folder(const char *program);

bool os_exists(const char *path);

// Makes a folder and its parents, for this user alone.
bool os_make_folder(const char *path, Problem *problem);

// Opens a new file to write, for this user alone; or is NULL and sets errno.
FILE *os_open_private(const char *path);

// Each returns once its work is on the disk, or fails and sets errno.
bool os_sync_file(FILE *file);
bool os_replace_file(const char *from, const char *to);

// As os_replace_file, but a file that is already there is kept and `from` is dropped.
bool os_place_file(const char *from, const char *to);

// Waits for any other thread or program that has locked the folder. Returns what unlocks it.
int os_lock_folder(const char *path);

// Locks a file, made for this user alone if it is not there, until it is unlocked or the program
// ends. Negative, at once, if another has it or it cannot be opened.
int os_try_lock_file(const char *path);

void os_unlock(int lock);

// This computer's IPv4 address on its network, in network byte order; or loopback's if it has none.
uint32_t os_local_host(void);

// Sleeps until one of up to 8 descriptors is readable or the time passes. A negative descriptor is
// ignored, and a negative time is for ever. Returns a bit for each that is readable.
uint32_t os_wait(const int *descriptors, size_t count, Micros timeout);

typedef struct {
    uint32_t host; // in network byte order
    uint16_t port;
    void *bytes;
    size_t size;
} Datagram;

// Any that cannot be sent is lost, as it might have been on its way.
enum { MAX_DATAGRAMS_A_CALL = 256 };
void os_send_datagrams(int socket, const Datagram *datagrams, size_t count);

// The names in a folder, in order, a call for each. A folder that is not there has none.
void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context);

// Changes whenever the file does; 0 if it is not a plain file.
int64_t os_file_stamp(const char *path);

// The rest are for the dedicated server and the bot, which are built only for Linux.

// Lets the process hold as many sockets as the system allows.
void os_allow_many_sockets(void);

// Returns a descriptor that turns readable once SIGINT or SIGTERM has come. Call it once.
int os_watch_for_stop(void);

// Going idle gives the memory that has been freed back to the system.
void os_set_idle(bool idle);

bool os_check_writable(const char *folder, Problem *problem);

// CPU time that the calling thread has used, in nanoseconds.
int64_t os_cpu_nanos(void);
