#include "base/posix/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"

int scratch_enter(void **state)
{
    char folder[] = "/tmp/pentablast-test-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    *state = copy_string(folder);
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    return remove(path);
}

int scratch_leave(void **state)
{
    int result = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

char *scratch_path(const char *name)
{
    char *folder = realpath(".", NULL);
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    free(folder);
    return buffer_take(&path);
}
