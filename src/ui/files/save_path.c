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

static bool is_same_file(const char *path, const char *other)
{
    char *first = platform_absolute_path(path);
    char *second = platform_absolute_path(other);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static SaveClash clash_at(const char *path, bool was_typed, const char *home)
{
    if (!platform_would_replace(path))
        return CLASH_NONE;
    if (home && is_same_file(path, home))
        return CLASH_HOME;
    return was_typed ? CLASH_NONE : CLASH_OTHER_FILE;
}

SavePath save_path_choose(const char *typed, SaveEndings endings, const char *home)
{
    bool whole = save_path_is_whole(typed, endings);
    Buffer name = {0};
    buffer_printf(&name, "%s%s", typed, whole ? "" : endings.usual);
    char *path = buffer_take(&name);
    return (SavePath){path, clash_at(path, whole, home)};
}

char *save_path_for_copy(const char *typed, SaveEndings endings, Findings *findings)
{
    SavePath chosen = save_path_choose(typed, endings, NULL);
    if (chosen.clash == CLASH_NONE)
        return chosen.path;
    findings_fault(findings, (Place){0},
                   _("%s already exists. To replace it, give its whole name."), chosen.path);
    free(chosen.path);
    return NULL;
}

char *save_path_suggest(const char *title, const char *ending)
{
    Buffer name = {0};
    buffer_printf(&name, "%s%s", title, ending);
    for (char *slash = strchr(name.data, '/'); slash; slash = strchr(slash, '/'))
        *slash = '-';
    return buffer_take(&name);
}

static bool succeeded(int error, const char *path, Findings *findings)
{
    if (error)
        findings_fault(findings, (Place){0},
                       _("%s: the file cannot be saved: %s. Nothing was changed."), path,
                       platform_error_text(error));
    return !error;
}

bool save_path_check(const char *path, Findings *findings)
{
    return succeeded(platform_check_writable(path), path, findings);
}

bool save_path_write(const char *path, const Buffer *contents, Findings *findings)
{
    return succeeded(platform_write_file(path, buffer_text(contents), contents->length), path,
                     findings);
}
