/* From the name that the player gave in a save dialog to the file that is written. A scene calls
 * save_path_choose(), asks or refuses in its own words if `clash` calls for it, and then writes. */
#pragma once

#include <stdbool.h>

typedef struct {
    /* A name with one of these is whole. As in FileRequest: "pmn txt". NULL: any ending will do. */
    const char *known;
    /* Added to any other name, such as ".pmn". NULL: every name is taken as typed. */
    const char *usual;
} SaveEndings;

/* The file that a document was last read from or written to. */
typedef struct {
    const char *path; /* as platform_absolute_path() gives it; NULL if there is none */
    double time;      /* its platform_file_time() at that moment */
} HomeFile;

/* What is at the path already. */
typedef enum {
    CLASH_NONE,         /* nothing, or a file that the file chooser has asked about */
    CLASH_OTHER_FILE,   /* one that it has not asked about, because the ending was added here */
    CLASH_HOME,         /* the home file, as it was left */
    CLASH_CHANGED_HOME, /* the home file, which another program has changed since */
} SaveClash;

typedef struct {
    char *path; /* as typed, with its ending. The caller frees it. */
    SaveClash clash;
} SavePath;

/* `home` is (HomeFile){0} for a document that keeps no watch on its file. */
SavePath save_path_choose(const char *typed, SaveEndings endings, HomeFile home);
/* Whether the name would be taken as it is. False for NULL. */
bool save_path_is_whole(const char *path, SaveEndings endings);
/* A file's name for the dialog, from a title that may hold slashes. The caller frees it. */
char *save_path_suggest(const char *title, const char *ending);
