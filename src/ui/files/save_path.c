#include "ui/files/save_path.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"

enum { ENDING_SIZE = 16 };

static bool has_one_of(const char *path, const char *endings)
{
    while (*endings) {
        int length = (int)strcspn(endings, " ");
        char ending[ENDING_SIZE];
        SET_TEXT(ending, ".%.*s", length, endings);
        if (path_has_ending(path, ending))
            return true;
        endings += length + (endings[length] == ' ');
    }
    return false;
}

bool save_path_is_whole(const char *path, SaveEndings endings)
{
    if (!path || !endings.usual)
        return path != NULL;
    return endings.known ? has_one_of(path, endings.known) : strchr(path_name(path), '.') != NULL;
}

static bool is_home(const char *path, HomeFile home)
{
    char *absolute = platform_absolute_path(path);
    bool same = home.path && strcmp(absolute, home.path) == 0;
    free(absolute);
    return same;
}

static SaveClash clash_at(const char *path, bool was_typed, HomeFile home)
{
    double time = platform_file_time(path);
    if (time < 0)
        return CLASH_NONE;
    if (is_home(path, home))
        return time == home.time ? CLASH_HOME : CLASH_CHANGED_HOME;
    return was_typed ? CLASH_NONE : CLASH_OTHER_FILE;
}

SavePath save_path_choose(const char *typed, SaveEndings endings, HomeFile home)
{
    bool whole = save_path_is_whole(typed, endings);
    Buffer name = {0};
    buffer_printf(&name, "%s%s", typed, whole ? "" : endings.usual);
    char *path = buffer_take(&name);
    return (SavePath){path, clash_at(path, whole, home)};
}

char *save_path_suggest(const char *title, const char *ending)
{
    Buffer name = {0};
    buffer_printf(&name, "%s%s", title, ending);
    for (char *slash = strchr(name.data, '/'); slash; slash = strchr(slash, '/'))
        *slash = '-';
    return buffer_take(&name);
}
