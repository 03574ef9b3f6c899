#include "protocol/level_packing.h"

#include <sodium.h>
#include <stdlib.h>
#include <zstd.h>

#include "base/memory.h"
#include "level/level_check.h"
#include "protocol/thing_packing.h"

enum {
    MAX_TILES = MAX_LEVEL_TILES * MAX_LEVEL_TILES,
    MAX_PLAIN_SIZE = MAX_TILES + (16 << 10),
};

static void pack_pixel(Packing *packing, int32_t *x, int32_t *y) {
    pack_number(packing, x, 0, MAX_PIXEL);
    pack_number(packing, y, 0, MAX_PIXEL);
}

static void pack_places(Packing *packing, Level *level) {
    pack_number(packing, &level->dog_start_count, 1, MAX_DOGS);
    for (int32_t i = 0; i < level->dog_start_count; i++) {
        pack_pixel(packing, &level->dog_starts[i].x, &level->dog_starts[i].y);
    }
    pack_number(packing, &level->flock_area_count, 0, MAX_FLOCK_AREAS);
    for (int32_t i = 0; i < level->flock_area_count; i++) {
        Box *area = &level->flock_areas[i];
        pack_pixel(packing, &area->x, &area->y);
        pack_pixel(packing, &area->width, &area->height);
    }
}

static void pack_mood(Packing *packing, Mood *mood) {
    mood->country = (CountryId)pack_choice(packing, (int32_t)mood->country, COUNTRY_COUNT);
    mood->sky = (SkyId)pack_choice(packing, (int32_t)mood->sky, SKY_NIGHT);
    mood->weather = (Weather)pack_choice(packing, (int32_t)mood->weather, WEATHER_COUNT);
}

// Replays hold packed levels, so a change of layout needs a new number and a way to read the old.
enum { FORMAT_WITHOUT_MOOD = 1, LEVEL_FORMAT };

static void pack_fields(Packing *packing, int32_t format, Level *level, Bytes *ground) {
    pack_text(packing, level->title, TITLE_CAPACITY);
    level->rules = (Rules)pack_choice(packing, (int32_t)level->rules, RULES_COUNT);
    pack_number(packing, &level->sheep_count, 1, MAX_SHEEP);
    pack_number(packing, &level->intended_dogs, 1, MAX_DOGS);
    pack_number(packing, &level->width, 1, MAX_LEVEL_TILES);
    pack_number(packing, &level->height, 1, MAX_LEVEL_TILES);
    pack_bytes(packing, ground, MAX_TILES);
    pack_places(packing, level);
    pack_things(packing, level);
    if (format > FORMAT_WITHOUT_MOOD) {
        pack_mood(packing, &level->mood);
    }
}

static size_t tile_count(const Level *level) {
    return (size_t)level->width * (size_t)level->height;
}

static uint8_t *pack_plain(const Level *level, int32_t format, size_t *size) {
    uint8_t *plain = allocate(MAX_PLAIN_SIZE, 1);
    Packing packing = packing_writer(plain);
    Level fields = *level;
    pack_number(&packing, &format, 1, INT32_MAX);
    pack_fields(&packing, format, &fields, &(Bytes){level->ground, tile_count(level)});
    *size = packing.at;
    return plain;
}

LevelDigest level_digest(const Level *level) {
    size_t size = 0;
    uint8_t *plain = pack_plain(level, FORMAT_WITHOUT_MOOD, &size); // looks cost no records
    LevelDigest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, plain, size, NULL, 0);
    free(plain);
    return digest;
}

uint8_t *level_pack(const Level *level, size_t *size) {
    size_t plain_size = 0;
    uint8_t *plain = pack_plain(level, LEVEL_FORMAT, &plain_size);
    const size_t capacity = ZSTD_compressBound(plain_size);
    uint8_t *packed = allocate(capacity, 1);
    *size = ZSTD_compress(packed, capacity, plain, plain_size, ZSTD_CLEVEL_DEFAULT);
    free(plain);
    return packed;
}

bool level_unpack(Bytes packed, Level *level, Problem *problem) {
    uint8_t *plain = allocate(MAX_PLAIN_SIZE, 1);
    const size_t size = ZSTD_decompress(plain, MAX_PLAIN_SIZE, packed.data, packed.size);
    Packing packing = packing_reader((Bytes){plain, ZSTD_isError(size) ? 0 : size});
    Bytes ground = {0};
    *level = (Level){0};
    int32_t format = 0;
    pack_number(&packing, &format, 1, INT32_MAX);
    if (format > LEVEL_FORMAT) {
        free(plain);
        return FAIL(problem,
                    "a newer Sheepdog made it (level format %d, and this one reads up to %d); "
                    "update the game",
                    format, LEVEL_FORMAT);
    }
    pack_fields(&packing, format, level, &ground);
    const bool whole = packing_complete(&packing) && ground.size == tile_count(level);
    if (whole) {
        level->ground = duplicate(ground.data, ground.size, 1);
    }
    free(plain);
    if (whole ? level_check(level, problem) : FAIL(problem, "it is damaged")) {
        return true;
    }
    level_release(level);
    return false;
}
