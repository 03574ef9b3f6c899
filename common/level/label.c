#include "level/label.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

Label label_of(const char *text) {
    Label label;
    TEXT_COPY(label.text, text);
    return label;
}

bool label_is(const Label *label, const char *name) {
    for (const char *text = label->text;; text++, name++) {
        text += strspn(text, " _-");
        name += strspn(name, " ");
        if (tolower((unsigned char)*text) != (unsigned char)*name) {
            return false;
        }
        if (*name == '\0') {
            return true;
        }
    }
}

Label label_folded(Label label) {
    for (char *c = label.text; *c != '\0'; c++) {
        *c = (char)(*c == '_' || *c == '-' ? ' ' : tolower((unsigned char)*c));
    }
    return label;
}

void label_append(Label *list, const char *name) {
    const size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? ", " : "", name);
}
