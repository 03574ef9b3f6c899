#include "ui/text_field.h"

#include <string.h>

#include "base/text.h"

static bool is_inside_character(const TextField *field, size_t at) {
    return ((unsigned char)field->text[at] & 0xC0) == 0x80;
}

size_t text_field_next(const TextField *field, size_t at) {
    while (field->text[at] != '\0' && is_inside_character(field, ++at)) {
    }
    return at;
}

static size_t previous(const TextField *field, size_t at) {
    while (at > 0 && is_inside_character(field, --at)) {
    }
    return at;
}

static void erase(TextField *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

void text_field_insert(TextField *field, const char *text) {
    const size_t room = FIELD_CAPACITY - strlen(field->text);
    char clean[FIELD_CAPACITY];
    text_clean(clean, room, text, strlen(text));
    // Cleaning trims what is pasted, but a typed space is meant.
    const char *added = strcmp(text, " ") == 0 && room > 1 ? text : clean;
    const TextField before = *field;
    SDL_snprintf(field->text, sizeof field->text, "%.*s%s%s", (int)before.caret, before.text, added,
                 before.text + before.caret);
    field->caret += strlen(added);
}

static void paste(TextField *field) {
    char *text = SDL_GetClipboardText();
    text_field_insert(field, text);
    SDL_free(text);
}

bool text_field_edit(TextField *field, const MenuEvent *event) {
    switch (event->command) {
    case MENU_TYPE:
        text_field_insert(field, event->text);
        return true;
    case MENU_PASTE:
        paste(field);
        return true;
    case MENU_ERASE:
        erase(field, previous(field, field->caret), field->caret);
        return true;
    case MENU_ERASE_AHEAD:
        erase(field, field->caret, text_field_next(field, field->caret));
        return true;
    case MENU_ERASE_ALL:
        erase(field, 0, strlen(field->text));
        return true;
    case MENU_LEFT:
        field->caret = previous(field, field->caret);
        return true;
    case MENU_RIGHT:
        field->caret = text_field_next(field, field->caret);
        return true;
    case MENU_HOME:
        field->caret = 0;
        return true;
    case MENU_END:
        field->caret = strlen(field->text);
        return true;
    default:
        return false;
    }
}
