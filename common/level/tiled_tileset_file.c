#include "level/tiled_tileset_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"

enum { MAX_TILESET_BYTES = 1 << 20 };

#define XML_SPACE " \t\r\n"

// The name="value" pairs that `*text` starts with, which it moves past.
static json_t *read_attributes(const char **text) {
    json_t *attributes = json_object();
    for (;;) {
        const char *name = *text + strspn(*text, XML_SPACE);
        const size_t name_length = strcspn(name, XML_SPACE "=<>");
        const char *quote = name + name_length + strspn(name + name_length, XML_SPACE "=");
        const char *end = *quote == '"' || *quote == '\'' ? strchr(quote + 1, *quote) : NULL;
        if (end == NULL) {
            return attributes;
        }
        json_object_setn_new(attributes, name, name_length,
                             json_stringn(quote + 1, (size_t)(end - quote - 1)));
        *text = end + 1;
    }
}

// All that a level needs from a .tsx is in the attributes of its <tileset> and <tile> tags, and
// they have the same names as the JSON form's keys.
static json_t *parse_xml(const char *text) {
    const char *at = strstr(text, "<tileset");
    if (at == NULL) {
        return json_null();
    }
    at += strlen("<tileset");
    json_t *tileset = read_attributes(&at);
    json_t *tiles = json_array();
    while ((at = strstr(at, "<tile")) != NULL) {
        at += strlen("<tile");
        if (strspn(at, XML_SPACE) > 0) {
            json_array_append_new(tiles, read_attributes(&at));
        }
    }
    json_object_set_new(tileset, "tiles", tiles);
    return tileset;
}

static char *read_text(const char *source, const char *folder, size_t *length, Problem *problem) {
    const Path path =
        source[0] == '/' ? path_format("%s", source) : path_format("%s/%s", folder, source);
    char *text = file_read_text(path.text, MAX_TILESET_BYTES, length, problem);
    // A map painted with the game's own tileset can travel to a server or a friend without it.
    const Label name = label_of(path_name(source));
    if (text == NULL && label_is(&name, "ground.tsj")) {
        text = file_read_text(os_shipped_path("levels/ground.tsj").text, MAX_TILESET_BYTES, length,
                              problem);
    }
    return text;
}

json_t *tiled_read_tileset_file(const char *source, const char *folder, Problem *problem) {
    size_t length = 0;
    Problem cause;
    char *text = read_text(source, folder, &length, &cause);
    if (text == NULL) {
        problem_set(problem,
                    "%s: copy it along with the map, or press Embed Tileset in Tiled's Tilesets "
                    "panel and save the map again",
                    cause.text);
        return NULL;
    }
    json_t *tileset =
        tiled_is_xml(text, length) ? parse_xml(text) : tiled_parse(text, length, problem);
    free(text);
    if (tileset != NULL &&
        (!json_is_object(tileset) || json_object_get(tileset, "layers") != NULL)) {
        json_decref(tileset);
        problem_set(problem, "this is not a Tiled tileset");
        return NULL;
    }
    return tileset;
}
