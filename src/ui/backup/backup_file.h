/* A backup's lines, cut into named parts. docs/state-files.md gives the format. */
#pragma once

#include <stdint.h>

#include "ui/store/shared_file.h"

/* The page reads no larger file. */
enum { BACKUP_VERSION = 1, BACKUP_MOST_BYTES = 16 << 20 };

typedef struct {
    const char *name; /* of a state file; a session's has no number */
    KeyValues lines;  /* lent by the backup */
} BackupPart;

/* Start from {0}. */
typedef struct {
    KeyValues lines;
    BackupPart *parts;
    size_t count;
    size_t capacity;
} Backup;

/* What merging one part tells the later ones. */
typedef struct {
    uint64_t identity; /* of the backup */
    KeyValues moved;   /* each key is a file's path in the backup, and its value the path here */
    int left_out;      /* for want of room */
    Findings *findings;
} Restoring;

void backup_start(KeyValues *backup);
/* Adds nothing if there are no lines. */
void backup_add_part(KeyValues *backup, const char *name, const KeyValues *lines);
/* Free the backup whatever the result. */
KeyValuesResult backup_decode(const Buffer *bytes, Backup *backup);
void backup_free(Backup *backup);

/* Copies lines, and gives those that end in a moved file's path the new one. */
void restoring_copy_lines(const Restoring *restoring, const KeyValues *from, KeyValues *to);
/* As shared_file_sync(), for the state file `name`. */
void restoring_sync(Restoring *restoring, const char *name, const SharedFileRules *rules,
                    void *owner);
void restoring_report_unwritten(Restoring *restoring, const StateFile *file);
