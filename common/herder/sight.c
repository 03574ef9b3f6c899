#include "herder/sight.h"

#include "sim/gate.h"

Sight sight_of(const Level *level, const Terrain *terrain, int32_t dog, const Dog *self,
               const Frame *frame) {
    const Vec position = vec_to_pixels(self->position);
    Sight sight = {level,
                   terrain,
                   frame,
                   self,
                   dog,
                   position,
                   view_round(level, position, VIEW_WIDTH),
                   .shut = things_shut(level, frame->happenings.things)};
    for (int32_t i = 0; i < level->thing_count; i++) {
        sight.shut_gates |= level->things[i].kind == KIND_GATE ? sight.shut & thing_set_of(i) : 0;
    }
    return sight;
}

DogSet working_dogs(const Sight *sight) {
    DogSet dogs = 0;
    for (int32_t k = 0; k < MAX_DOGS; k++) {
        dogs |= sight->frame->dogs[k].gait != GAIT_REST ? dog_set_of(k) : 0;
    }
    return dogs & other_dogs(sight);
}

bool sees_all_of(const Sight *sight, Box cell) {
    const Vec last = {min32(cell.x + cell.width, sight->terrain->width * TILE_SIZE) - 1,
                      min32(cell.y + cell.height, sight->terrain->height * TILE_SIZE) - 1};
    return box_contains(sight->view, (Vec){cell.x, cell.y}) && box_contains(sight->view, last);
}

Vec spot_on_thing(const Sight *sight, int32_t thing) {
    const Vec from = sight->position;
    const Placement *placed = &sight->level->things[thing];
    const Box box = placed->box;
    if (kind_is(placed->kind, KIND_STRETCHES)) {
        return (Vec){clamp32(from.x, box.x, box.x + box.width - TILE_SIZE),
                     clamp32(from.y, box.y, box.y + box.height - TILE_SIZE)};
    }
    const ThingSprite *sprite = thing_seen(sight, thing);
    const Box field = level_field(sight->level);
    return (Vec){
        clamp32(sprite->x + (box.width - SPRITE_SIZE) / 2, 0, field.width - SPRITE_SIZE),
        clamp32(sprite->y + (box.height - SPRITE_SIZE) / 2, 0, field.height - SPRITE_SIZE)};
}

int32_t plate_under(const Level *level, Vec dog) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        const Placement *placed = &level->things[i];
        if (placed->kind == KIND_PLATE &&
            boxes_overlap(kind_rectangle(KIND_PLATE, placed->box, 0), sprite_box(dog))) {
            return i;
        }
    }
    return NO_THING;
}
