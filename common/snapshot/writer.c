#include "snapshot/writer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "snapshot/coding.h"

enum {
    // Round the view. It covers a camera that leads, and a sprint while a lost newcomer is resent.
    MARGIN = 144,
    TALL_VIEW = 30, // more above and below, for windows that are not wide
    SEARCH_STEPS = 3,
    SLACK = 24, // so that a sheep on the margin's edge does not come and go
};

struct SnapshotWriter {
    const Level *level;
    Ledger ledger;
    int32_t *offered;    // by id: the step at which it was last sent as a newcomer
    uint16_t *newcomers; // room for every sheep
    int32_t reach;
    int32_t first_word;
    bool caught_up; // the last snapshot had few newcomers, and room for them all
};

SnapshotWriter *snapshot_writer_create(const Level *level, int32_t step) {
    SnapshotWriter *writer = allocate(1, sizeof *writer);
    *writer = (SnapshotWriter){.level = level,
                               .ledger = ledger_make(level, step),
                               .offered = allocate((size_t)level->sheep_count, sizeof(int32_t)),
                               .newcomers = allocate((size_t)level->sheep_count, sizeof(uint16_t)),
                               .reach = MAX_REACH};
    return writer;
}

void snapshot_writer_destroy(SnapshotWriter *writer) {
    if (writer != NULL) {
        ledger_release(&writer->ledger);
        free(writer->newcomers);
        free(writer->offered);
        free(writer);
    }
}

void snapshot_writer_warm(const SnapshotWriter *writer, Receipt receipt) {
    touch(&writer->level, 1);
    touch(&writer->reach, 1);
    ledger_warm(&writer->ledger, receipt);
}

void snapshot_writer_confirm(SnapshotWriter *writer, Receipt receipt) {
    ledger_confirm(&writer->ledger, receipt);
}

// A bit for each of up to 64 sheep. Both coordinates are tested at once, one in each half of a
// word.
static uint64_t sheep_inside(const SheepSprite *sheep, int32_t count, Box area) {
    const uint32_t signs = 0x80008000;
    const uint32_t low = (uint32_t)max32(area.x, 0) | (uint32_t)max32(area.y, 0) << 16;
    const uint32_t high = (uint32_t)(area.x + area.width - 1) | (uint32_t)(area.y + area.height - 1)
                                                                    << 16;
    uint64_t inside = 0;
    for (int32_t i = count - 1; i >= 0; i--) {
        const uint32_t place = sheep[i].x | (uint32_t)sheep[i].y << 16;
        inside = inside * 2 + ((((place - low) | (high - place)) & signs) == 0);
    }
    return inside;
}

// Lists the sheep in `area` that the player neither has nor may be about to get. Once the player
// has caught up, the margin leaves time to look through only a part of the flock at each step.
static int32_t list_newcomers(const SnapshotWriter *writer, const SnapshotRequest *request,
                              Box area, uint16_t *newcomers) {
    const Ledger *ledger = &writer->ledger;
    const int32_t stride = writer->caught_up ? SEARCH_STEPS : 1;
    int32_t count = 0;
    for (int32_t word = request->step % stride; word < ledger_words(ledger); word += stride) {
        const int32_t first = word * 64;
        uint64_t untracked =
            ~ledger->tracked[word] & sheep_inside(&request->frame->sheep[first],
                                                  min32(ledger->sheep_count - first, 64), area);
        for (; untracked != 0; untracked &= untracked - 1) {
            const int32_t id = first + __builtin_ctzll(untracked);
            newcomers[count] = (uint16_t)id;
            count += writer->offered[id] <= ledger->base->step;
        }
    }
    return count;
}

// When more are waiting than a snapshot holds, keeps those nearest the dog, and returns how many.
static int32_t keep_nearest(uint16_t *newcomers, int32_t count, const SnapshotRequest *request,
                            Vec dog) {
    enum { NEWCOMER_BYTES = 4, RING_BITS = 4, RINGS = 128 };
    const int32_t room = (int32_t)request->budget / NEWCOMER_BYTES;
    if (count <= room) {
        return count;
    }
    uint8_t rings[MAX_SHEEP];
    int32_t in_ring[RINGS] = {0};
    for (int32_t i = 0; i < count; i++) {
        const SheepSprite sheep = request->frame->sheep[newcomers[i]];
        // A ring is the shape of a screen.
        const int32_t away = max32(abs32(sheep.x - dog.x), abs32(sheep.y - dog.y) * 16 / 9);
        rings[i] = (uint8_t)min32(away >> RING_BITS, RINGS - 1);
        in_ring[rings[i]]++;
    }
    int32_t last = 0;
    for (int32_t within = in_ring[0]; within < room; within += in_ring[last]) {
        last++;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        newcomers[kept] = newcomers[i];
        kept += rings[i] <= last;
    }
    return min32(kept, MAX_NEWCOMERS);
}

// Draws the ring of every-step sheep in or lets it out, so that snapshots just fit the budget.
static void fit_reach(SnapshotWriter *writer, const Coding *coding, size_t size, size_t budget) {
    int32_t reach = writer->reach;
    if (coding->stopped_at >= 0) {
        reach -= reach / 5;
    } else if (size * 16 > budget * 15) {
        reach -= REACH_UNIT;
    } else if (size * 16 < budget * 13) {
        reach += size * 2 < budget ? 4 * REACH_UNIT : REACH_UNIT;
    }
    writer->reach = clamp32(reach - reach % REACH_UNIT, MIN_REACH, MAX_REACH);
    writer->first_word = coding->stopped_at >= 0 ? coding->stopped_at / 64 : 0;
}

size_t snapshot_write(SnapshotWriter *writer, const SnapshotRequest *request,
                      uint8_t out[MAX_SNAPSHOT_BYTES]) {
    Ledger *ledger = &writer->ledger;
    if (request->step - ledger->base->step >= LEDGER_WINDOW) {
        ledger_restart(ledger, request->step - 1);
    }
    const int32_t width = clamp32(request->view_width, VIEW_WIDTH, MAX_VIEW_WIDTH);
    const Vec dog = vec_to_pixels(request->personal.dog.position);
    const Box view = box_grown(view_round(writer->level, dog, width), 0, TALL_VIEW);
    uint16_t *newcomers = writer->newcomers;
    const int32_t waiting =
        list_newcomers(writer, request, box_grown(view, MARGIN, MARGIN), newcomers);
    const Source source = {.frame = request->frame,
                           .personal = request->personal,
                           .reach = writer->reach,
                           .kept = box_grown(view, MARGIN + SLACK, MARGIN + SLACK),
                           .newcomers = newcomers,
                           .newcomer_count = keep_nearest(newcomers, waiting, request, dog),
                           .first_word = writer->first_word,
                           .limit = request->budget};
    Coding coding = {.symbols.range = coder_writer(out), .ledger = ledger, .source = &source};
    code_base(&coding.symbols.range,
              (BaseReference){request->step - ledger->base->step, ledger->blank});
    code_snapshot(&coding, request->step);
    const size_t size = coder_finish(&coding.symbols.range);

    for (int32_t i = 0; i < coding.record->newcomers; i++) {
        writer->offered[newcomers[i]] = request->step;
    }
    writer->caught_up = !ledger->blank && waiting == coding.record->newcomers && waiting < 32;
    ledger_keep(ledger, coding.record);
    fit_reach(writer, &coding, size, request->budget);
    return size;
}
