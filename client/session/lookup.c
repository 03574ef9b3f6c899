#include "session/lookup.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct Lookup {
    atomic_int owners; // the caller and the thread
    _Atomic LookupState state;
    char *text;
    Address address;
    Problem problem;
};

static void destroy(Lookup *lookup) {
    free(lookup->text);
    free(lookup);
}

void lookup_abandon(Lookup *lookup) {
    if (lookup != NULL && atomic_fetch_sub(&lookup->owners, 1) == 1) {
        destroy(lookup);
    }
}

static int resolve(void *context) {
    Lookup *lookup = context;
    const bool found = address_resolve(lookup->text, &lookup->address, &lookup->problem);
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_abandon(lookup);
    return 0;
}

Lookup *lookup_start(const char *text, Problem *problem) {
    Lookup *lookup = allocate(1, sizeof *lookup);
    lookup->owners = 2;
    lookup->text = duplicate(text, strlen(text) + 1, 1);
    SDL_Thread *thread = SDL_CreateThread(resolve, "lookup", lookup);
    if (thread == NULL) {
        problem_set(problem, "cannot look up %s: %s", text, SDL_GetError());
        destroy(lookup);
        return NULL;
    }
    SDL_DetachThread(thread);
    return lookup;
}

LookupState lookup_poll(const Lookup *lookup, Address *address, Problem *problem) {
    const LookupState state = lookup->state;
    if (state == LOOKUP_FOUND) {
        *address = lookup->address;
    } else if (state == LOOKUP_FAILED) {
        *problem = lookup->problem;
    }
    return state;
}
