#include "hud/talk.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/lettering.h"
#include "ui/theme.h"

enum { TALLEST_LINE = 100 };

static TalkLine *add_line(Talk *talk, Micros now) {
    TalkLine *line = &talk->lines[talk->count++ % CHAT_HISTORY];
    *line = (TalkLine){.at = now};
    return line;
}

void talk_note(Talk *talk, const char *text, Micros now) {
    TalkLine *line = add_line(talk, now);
    line->notice = true;
    TEXT_COPY(line->text, text);
}

bool talk_follow(Talk *talk, const Company *company, Micros now) {
    bool spoken = false;
    if (company->chat_count - talk->taken > CHAT_HISTORY) {
        talk->taken = company->chat_count - CHAT_HISTORY;
    }
    for (; talk->taken != company->chat_count; talk->taken++) {
        const ChatLine *said = &company->chat[talk->taken % CHAT_HISTORY];
        if (said->slot == NOBODY) {
            talk_note(talk, said->text, now);
        } else if (!talk_is_muted(talk, said->tag)) {
            TalkLine *line = add_line(talk, now);
            line->tag = said->tag;
            snprintf(line->text, sizeof line->text, "%s: %s", said->name, said->text);
            spoken = true;
        }
    }
    return spoken;
}

const TalkLine *talk_line(const Talk *talk, int32_t age) {
    for (uint32_t back = 1; back <= talk->count && back <= CHAT_HISTORY; back++) {
        const TalkLine *line = &talk->lines[(talk->count - back) % CHAT_HISTORY];
        if ((line->notice || !talk_is_muted(talk, line->tag)) && age-- == 0) {
            return line;
        }
    }
    return NULL;
}

float talk_line_height(const Canvas *canvas, const TalkLine *line, float width) {
    return text_extent(canvas, line->text, TEXT_BODY, width, TALLEST_LINE).y + 1;
}

static int32_t find_muted(const Talk *talk, uint64_t tag) {
    int32_t at = 0;
    while (at < talk->muted_count && talk->muted[at] != tag) {
        at++;
    }
    return at;
}

bool talk_is_muted(const Talk *talk, uint64_t tag) {
    return find_muted(talk, tag) < talk->muted_count;
}

void talk_toggle_mute(Talk *talk, uint64_t tag) {
    const int32_t at = find_muted(talk, tag);
    if (at < talk->muted_count) {
        talk->muted[at] = talk->muted[--talk->muted_count];
        return;
    }
    // With a whole roomful muted, the last makes way.
    talk->muted_count = min32(talk->muted_count + 1, MAX_PEOPLE);
    talk->muted[talk->muted_count - 1] = tag;
}

void talk_hush(const Talk *talk, const Company *company, Scene *scene) {
    int32_t kept = 0;
    for (int32_t i = 0; i < scene->event_count; i++) {
        const SceneEvent event = scene->events[i];
        const MemberInfo *caller =
            event.kind == EVENT_MARK ? company_with_dog(company, event.who) : NULL;
        if (caller == NULL || !talk_is_muted(talk, caller->tag)) {
            scene->events[kept++] = event;
        }
    }
    scene->event_count = kept;
}
