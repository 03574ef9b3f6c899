// One map saved in many ways gives one level, and a broken one gets a message that helps.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#include "base/files.h"
#include "base/memory.h"
#include "edited_map.h"
#include "expect_problem.h"
#include "level/level_file.h"
#include "level/tiled_map.h"

static void expect_the_yard(bool loaded, Level *level, const Problem *problem, const char *what) {
    static const char symbols[GROUND_COUNT] = ".~#fp*hr";
    static const char picture[] = "hhhhhhhhhh"
                                  "h....####h"
                                  "h.*..#fffh"
                                  "h..pppfffh"
                                  "h....####h"
                                  "h.r.....~~"
                                  "hhhhhhh~~~";
    if (!loaded) {
        fail_msg("%s: %s", what, problem->text);
        return;
    }
    assert_string_equal(level->title, "Wee Yard");
    assert_true(level->rules == RULES_PASTURE && level->sheep_count == 4);
    assert_true(level->intended_dogs == 2 && level->width == 10 && level->height == 7);
    for (size_t i = 0; picture[i] != '\0'; i++) {
        assert_int_equal(symbols[level->ground[i]], picture[i]);
    }
    static const Vec starts[] = {{16, 16}, {16, 64}};
    static const Box area = {32, 16, 48, 64};
    assert_true(level->dog_start_count == 2 && level->flock_area_count == 1);
    assert_memory_equal(level->dog_starts, starts, sizeof starts);
    assert_memory_equal(level->flock_areas, &area, sizeof area);
    level_release(level);
}

static void expect_refused(Edit edit) {
    Level level;
    Problem problem;
    expect_problem(load_edited(edit, &level, &problem), &problem, edit.problem);
    assert_null(level.ground);
}

static void every_way_of_saving_gives_the_same_level(void **state) {
    (void)state;
    static const char *const files[] = {"plain.tmj",   "base64.tmj",      "zlib.tmj",
                                        "gzip.tmj",    "zstd.tmj",        "embedded.tmj",
                                        "layered.tmj", "xml-tileset.tmj", "old.json"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Level level;
        Problem problem;
        const bool loaded = level_load(path_format("maps/%s", files[i]).text, &level, &problem);
        expect_the_yard(loaded, &level, &problem, files[i]);
    }
}

static void every_way_of_typing_gives_the_same_level(void **state) {
    (void)state;
    static const Edit edits[] = {
        {"plain.tmj", "\"type\":\"dog\"", "\"class\":\"dog\"", NULL},
        {"plain.tmj", "\"dog\"", "\" Dog_Start \"", NULL},
        {"plain.tmj", "\"pasture\"", "\"PASTURE \"", NULL},
        {"plain.tmj", "\"sheep\"", "\" Sheep\"", NULL},
        {"plain.tmj", "\"Wee Yard\"", "\" Wee Yard\\n\"", NULL},
        {"plain.tmj", "\"title\"", "\"the file's name serves instead\"", NULL},
        {"plain.tmj", "\"value\":4", "\"value\":\" 4 \"", NULL},
        {"plain.tmj", "\"value\":4", "\"value\":4.0", NULL},
        {"plain.tmj", "\"x\":24", "\"x\":\"24.25\"", NULL},
        {"plain.tmj", "[7, 7,", "[7.0, \"7\",", NULL},
        {"plain.tmj", "ground.tsj", "C:/Users/shep/Ground.tsj", NULL},
        {"embedded.tmj", "\"type\":\"fence\"", "\"class\":\"Fence\"", NULL},
        {"zlib.tmj", "\"data\":\"", "\"data\":\"\\n   ", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Level level;
        Problem problem;
        expect_the_yard(load_edited(edits[i], &level, &problem), &level, &problem, edits[i].to);
    }
}

static void a_file_from_notepad_gives_the_same_level(void **state) {
    (void)state;
    char path[] = "/tmp/sheepdog-map-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "wb");
    fputs("\xEF\xBB\xBF", file);
    write_edited(file, (Edit){"plain.tmj", "\n", "\r\n", NULL});
    Level level;
    Problem problem;
    const bool loaded = level_load(path, &level, &problem);
    unlink(path);
    expect_the_yard(loaded, &level, &problem, path);
}

static void a_broken_map_is_told_the_place_and_the_cause(void **state) {
    (void)state;
    static const Edit edits[] = {
        {"plain.tmj", "false,", "false", "line 4, column 9: this is not valid JSON"},
        {"plain.tmj", "Wee", "W\xE9\xE9", "save the file as UTF-8"},
        {"plain.tmj", "\"layers\"", "\"tiles\"", "not a Tiled map"},
        {"plain.tmj", "orthogonal", "isometric", "set Orientation to Orthogonal"},
        {"plain.tmj", "\"width\":10", "\"width\":513", "from 1 to 512, not 513"},
        {"plain.tmj", "\"sheep\"", "\"shep\"", "Custom Properties: \"sheep\" is missing"},
        {"plain.tmj", "\"value\":4", "\"value\":\"four\"", "must be a number, not \"four\""},
        {"plain.tmj", "\"value\":4", "\"value\":4.5", "from 1 to 10000, not 4.5"},
        {"plain.tmj", "\"value\":4", "\"value\":\"4.000\"", "write it as 4 or 4000"},
        {"plain.tmj", "\"value\":4", "\"value\":7", "7 sheep need 7 tiles and it has 6"},
        {"plain.tmj", "pasture", "pastor", "one of classic, pasture, not \"pastor\""},
        {"plain.tmj", "[7, 7,", "[7,", "layer \"Ground\": its data has 69 tiles"},
        {"plain.tmj", "[7, 7,", "[7, -1,", "tile (1, 0): \"-1\" is not the number of a tile"},
        {"plain.tmj", "[7, 7,", "[7, 12,", "tile (1, 0): tile 11 of tileset \"ground\""},
        {"plain.tmj", "[7, 7,", "[7, 99999999,", "which is no kind of ground"},
        {"plain.tmj", "\"firstgid\":1", "\"firstgid\":2", "in none of the map's tilesets"},
        {"plain.tmj", "tsj\"", "tsj\"},{\"firstgid\":8,\"name\":\"art\"",
         "tile 0 of tileset \"art\""},
        {"plain.tmj", "5, 5, 5", "5, 5, 3", "the fold at tile (6, 2) cannot be reached"},
        {"plain.tmj", "\"tilelayer\"", "\"tilelayer\",\"offsetx\":8", "shifted off the grid"},
        {"plain.tmj", "\"tilelayer\"", "\"tiles\"", "no kind of layer"},
        {"plain.tmj", "\"tilesets\"", "\"sets\"", "Add External Tileset"},
        {"plain.tmj", "ground.tsj", "farm.tsj", "tileset \"farm.tsj\": cannot open it"},
        {"plain.tmj", "ground.tsj", "farm.tsx", "Embed Tileset"},
        {"plain.tmj", "ground.tsj", "zlib.tmj", "not a Tiled tileset"},
        {"plain.tmj", "\"flock\"", "\"flok\"", "object 3 at pixel (32, 16): its class is \"flok\""},
        {"plain.tmj", "\"flock\"", "\"\",\"template\":\"a.tj\"", "choose Detach"},
        {"plain.tmj", "\"flock\"", "\"flock\",\"polygon\":[]", "draw it as a rectangle"},
        {"plain.tmj", "\"flock\"", "\"flock\",\"polyline\":[]", "draw it as a rectangle"},
        {"plain.tmj", "\"objects\"", "\"things\"", "there is no dog start"},
        {"plain.tmj", "\"width\":48", "\"width\":0", "must be a rectangle"},
        {"plain.tmj", "\"rotation\":0", "\"rotation\":30", "object 3 at pixel (32, 16): it is rot"},
        {"plain.tmj", "\"x\":32", "\"x\":1e300", "far off the map"},
        {"plain.tmj", "\"x\":32", "\"x\":400", "flock area 1, at pixel (400, 16), is off the map"},
        {"embedded.tmj", "\"rock\"", "\"lava\"", "tile (2, 5): tile 7 of tileset \"ground\" has"},
        {"base64.tmj", "\"data\":\"", "\"data\":\"!", "not valid base64"},
        {"base64.tmj", "\"data\":\"", "\"data\":\"AAAA", "is not the map's 10 x 7 tiles"},
        {"zlib.tmj", "\"height\":7", "\"height\":8", "is not the map's 10 x 8 tiles"},
        {"zstd.tmj", "\"height\":7", "\"height\":8", "is not the map's 10 x 8 tiles"},
        {"zlib.tmj", "\"zlib\"", "\"zstd\"", "its data is damaged"},
        {"zlib.tmj", "\"zlib\"", "\"lzma\"", "its compression is \"lzma\""},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        expect_refused(edits[i]);
    }
}

static void a_file_that_is_no_level_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"maps/xml.tmx", "maps/xml.tmx: this is Tiled's XML format (.tmx): in Tiled, choose File"},
        {"maps/infinite.tmj", "maps/infinite.tmj: the map is infinite: in Tiled, untick Infinite"},
        {"maps/absent.tmj", "maps/absent.tmj: cannot open it"},
        {"/dev/null", "/dev/null: the file is empty"},
        {"/dev/zero", "/dev/zero: it is over 16777216 bytes long"},
        {"medow", "no level called \"medow\": choose classic, paddock, meadow, downs, stampede"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Problem problem;
        expect_problem(level_load(cases[i][0], &level, &problem), &problem, cases[i][1]);
    }
}

static void expect_flood_refused(const char *list, const char *item, int count, const char *words) {
    char text[1 << 16];
    int used = sprintf(text, "%s", list);
    for (int i = 0; i < count; i++) {
        used += sprintf(text + used, "%s", item);
    }
    expect_refused((Edit){"plain.tmj", list, text, words});
}

static void too_many_of_anything_is_refused(void **state) {
    (void)state;
    expect_flood_refused("\"layers\":[", "{\"type\":\"group\"},", 63, "at most 64 layers");
    expect_flood_refused("\"layers\":[", "[", 5000, "maximum parsing depth");
    expect_flood_refused("\"tilesets\":[", "{},", 16, "17 tilesets; the limit is 16");
    expect_flood_refused("\"objects\":[", "{\"type\":\"dog\"},", 15, "at most 16 dog starts");
    expect_flood_refused("\"objects\":[", "{\"type\":\"flock\",\"width\":16,\"height\":16},", 64,
                         "at most 64 flock areas");
}

static void expect_bomb_refused(const char *file, const uint8_t *packed, size_t size) {
    char encoded[1 << 15];
    char text[sizeof encoded + 32];
    sodium_bin2base64(encoded, sizeof encoded, packed, size, sodium_base64_VARIANT_ORIGINAL);
    snprintf(text, sizeof text, "\"data\":\"%s\",\"was\":", encoded);
    expect_refused((Edit){file, "\"data\":", text, "is not the map's 10 x 7 tiles"});
}

static void a_layer_is_never_unpacked_past_the_size_of_the_map(void **state) {
    (void)state;
    enum { BOMB = 8 << 20 };
    uint8_t *zeros = allocate(BOMB, 1);
    uint8_t packed[1 << 14];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, BOMB), Z_OK);
    expect_bomb_refused("zlib.tmj", packed, size);
    expect_bomb_refused("zstd.tmj", packed, ZSTD_compress(packed, sizeof packed, zeros, BOMB, 1));
    free(zeros);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_level),
        cmocka_unit_test(every_way_of_typing_gives_the_same_level),
        cmocka_unit_test(a_file_from_notepad_gives_the_same_level),
        cmocka_unit_test(a_broken_map_is_told_the_place_and_the_cause),
        cmocka_unit_test(a_file_that_is_no_level_is_named),
        cmocka_unit_test(too_many_of_anything_is_refused),
        cmocka_unit_test(a_layer_is_never_unpacked_past_the_size_of_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
