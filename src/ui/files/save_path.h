/* From the name that the player gave in a save dialog to the file that is written. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"

typedef struct {
    /* A name with one of these is whole. As in FileRequest: "pmn txt". NULL: any ending will do. */
    const char *known;
    /* Added to any other name, such as ".pmn". NULL: every name is taken as typed. */
    const char *usual;
} SaveEndings;

/* What is at the path already. */
typedef enum {
    CLASH_NONE,       /* nothing, or a file that the file chooser has asked about */
    CLASH_OTHER_FILE, /* one that it has not asked about, because the ending was added here */
    CLASH_HOME,       /* the file that the document was last read from or written to */
} SaveClash;

typedef struct {
    char *path; /* as typed, with its ending. The caller frees it. */
    SaveClash clash;
} SavePath;

/* `home` is that file, or NULL. */
SavePath save_path_choose(const char *typed, SaveEndings endings, const char *home);
/* For a file that no document lives in. NULL, with a fault, if adding the ending leads to a file
 * that nobody has asked about. The caller frees it. */
char *save_path_for_copy(const char *typed, SaveEndings endings, Findings *findings);
/* Whether the name would be taken as it is. False for NULL. */
bool save_path_is_whole(const char *path, SaveEndings endings);
/* A file's name for the dialog, from a title that may hold slashes. The caller frees it. */
char *save_path_suggest(const char *title, const char *ending);

/* Both are false with the reason. The first only looks whether the second could start. */
bool save_path_check(const char *path, Findings *findings);
/* Replaces the file by a complete new one. */
bool save_path_write(const char *path, const Buffer *contents, Findings *findings);
