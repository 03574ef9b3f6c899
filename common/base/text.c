#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_plain(utf8proc_int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    const bool turns_text = (character >= 0x202A && character <= 0x202E) ||
                            (character >= 0x2066 && character <= 0x2069);
    return !turns_text && character != 0xFEFF && property->category != UTF8PROC_CATEGORY_CC &&
           property->category != UTF8PROC_CATEGORY_ZL && property->category != UTF8PROC_CATEGORY_ZP;
}

void text_clean(char *clean, size_t capacity, const char *text, size_t length) {
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t read = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                       (utf8proc_ssize_t)(length - at), &character);
        const size_t size = read > 0 ? (size_t)read : 1;
        if (read > 0 && is_plain(character) && (used > 0 || character != ' ')) {
            if (used + size >= capacity) {
                break;
            }
            memcpy(clean + used, text + at, size);
            used += size;
        }
        at += size;
    }
    while (used > 0 && clean[used - 1] == ' ') {
        used--;
    }
    clean[used] = '\0';
}

char *text_composed(const char *text) {
    return (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
}

bool text_is_utf8(const char *text) {
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

bool text_to_number(const char *text, int64_t low, int64_t high, int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return errno == 0 && end != text && end[strspn(end, " \t\r\n")] == '\0' && *number >= low &&
           *number <= high;
}
