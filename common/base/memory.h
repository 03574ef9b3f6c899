// Allocation that cannot fail: every size is bounded before it gets here, so running out is fatal.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed memory for `count` items, never NULL. Release it with free().
__attribute__((returns_nonnull, malloc)) void *allocate(size_t count, size_t size);

// The same, for memory that is about to be filled.
__attribute__((returns_nonnull, malloc)) void *allocate_uncleared(size_t size);

// A copy of `count` items. Release it with free().
__attribute__((returns_nonnull)) void *duplicate(const void *items, size_t count, size_t size);

// Brings memory into the cache, up to 2 KiB of it. A busy server has long since lost each player
// from there, and waits for many lines at once no longer than for one. It reads them, because the
// processor drops most prefetches.
static inline void touch(const void *memory, size_t size) {
    enum { CACHE_LINE = 64, MOST = 2048 };
    for (size_t at = 0; at < size && at < MOST; at += CACHE_LINE) {
        (void)((const volatile char *)memory)[at];
    }
}
