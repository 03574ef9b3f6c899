#include "base/draft.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/files.h"

bool draft_refused(Problem *problem) {
    return FAIL(problem, "cannot write it: %s", strerror(errno));
}

bool draft_open(Draft *draft, const char *path, Problem *problem) {
    if (os_exists(path) && os_file_stamp(path) == 0) {
        return FAIL(problem, "cannot write it: it is not an ordinary file");
    }
    draft->path = path_format("%s", path);
    draft->temporary = path_format("%s.%" PRIx64 ".part", path, (uint64_t)os_nanos());
    draft->file = fopen(draft->temporary.text, "wbx");
    return draft->file != NULL || draft_refused(problem);
}

void draft_discard(Draft *draft) {
    fclose(draft->file);
    remove(draft->temporary.text);
}

bool draft_commit(Draft *draft, Problem *problem) {
    if (fflush(draft->file) != 0 || !os_sync_file(draft->file)) {
        draft_refused(problem);
        draft_discard(draft);
        return false;
    }
    fclose(draft->file);
    if (!os_replace_file(draft->temporary.text, draft->path.text)) {
        draft_refused(problem);
        remove(draft->temporary.text);
        return false;
    }
    return true;
}
