#include "herder/herder.h"

#include <stdlib.h>

#include "base/memory.h"

struct Herder {
    int32_t dog;
};

Herder *herder_create(const Level *level, const Terrain *terrain, int32_t dog) {
    (void)level;
    (void)terrain;
    Herder *herder = allocate(1, sizeof *herder);
    herder->dog = dog;
    return herder;
}

void herder_destroy(Herder *herder) {
    free(herder);
}

DogInput herder_decide(Herder *herder, const Dog *self, const Frame *frame) {
    (void)herder;
    (void)self;
    (void)frame;
    return (DogInput){0};
}
