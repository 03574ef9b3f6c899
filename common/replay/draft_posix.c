#include "replay/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"

bool draft_refused(Problem *problem) {
    return FAIL(problem, "cannot write it: %s", strerror(errno));
}

bool draft_open(Draft *draft, const char *path, Problem *problem) {
    struct stat there;
    if (stat(path, &there) == 0 && !S_ISREG(there.st_mode)) {
        return FAIL(problem, "cannot write it: it is not an ordinary file");
    }
    draft->path = path_format("%s", path);
    draft->temporary = path_format("%s.%08x.part", path, randombytes_random());
    draft->file = fopen(draft->temporary.text, "wbx");
    return draft->file != NULL || draft_refused(problem);
}

void draft_discard(Draft *draft) {
    fclose(draft->file);
    remove(draft->temporary.text);
}

bool draft_commit(Draft *draft, Problem *problem) {
    if (fflush(draft->file) != 0 || fsync(fileno(draft->file)) != 0 ||
        rename(draft->temporary.text, draft->path.text) != 0) {
        draft_refused(problem);
        draft_discard(draft);
        return false;
    }
    fclose(draft->file);
    // The new name is on the disk only when its folder is.
    const int folder = open(path_folder(draft->path.text).text, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}
