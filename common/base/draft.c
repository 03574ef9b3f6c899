#include "base/draft.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/files.h"

bool draft_refused(Problem *problem) {
    return FAIL(problem, "cannot write it: %s", strerror(errno));
}

static Draft draft_of(const char *path) {
    return (Draft){.temporary = path_format("%s.%" PRIx64 ".part", path, (uint64_t)os_nanos()),
                   .path = path_format("%s", path)};
}

bool draft_open(Draft *draft, const char *path, Problem *problem) {
    if (os_exists(path) && os_file_stamp(path) == 0) {
        return FAIL(problem, "cannot write it: it is not an ordinary file");
    }
    *draft = draft_of(path);
    draft->file = fopen(draft->temporary.text, "wbx");
    return draft->file != NULL || draft_refused(problem);
}

void draft_discard(Draft *draft) {
    fclose(draft->file);
    remove(draft->temporary.text);
}

static bool finish(Draft *draft, bool (*give_name)(const char *from, const char *to),
                   Problem *problem) {
    const bool synced =
        (!ferror(draft->file) && fflush(draft->file) == 0 && os_sync_file(draft->file)) ||
        draft_refused(problem);
    fclose(draft->file);
    const bool named =
        synced && (give_name(draft->temporary.text, draft->path.text) || draft_refused(problem));
    if (!named) {
        remove(draft->temporary.text);
    }
    return named;
}

bool draft_commit(Draft *draft, Problem *problem) {
    return finish(draft, os_replace_file, problem);
}

static bool write_private(Draft *draft, const void *bytes, size_t size, Problem *problem) {
    draft->file = os_open_private(draft->temporary.text);
    if (draft->file == NULL) {
        return draft_refused(problem);
    }
    fwrite(bytes, 1, size, draft->file); // a failure stays in the stream for finish to find
    return finish(draft, os_place_file, problem);
}

bool file_create(const char *path, const void *bytes, size_t size, Problem *problem) {
    Draft draft = draft_of(path);
    if (!write_private(&draft, bytes, size, problem)) {
        problem_locate(problem, "%s", path);
        return false;
    }
    return true;
}
