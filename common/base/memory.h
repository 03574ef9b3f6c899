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
