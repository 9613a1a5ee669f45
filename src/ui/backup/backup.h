/* All of a player's progress as one file. `apps` ends with NULL. */
#pragma once

#include "ui/shell/app.h"

#define BACKUP_ENDING "pentablast"

/* A name with today's date. The caller frees it. */
char *backup_suggest_name(void);
/* Of what has been stored. False, with a fault, if no file was written. */
bool backup_save(const AppKind *const *apps, const char *path, Findings *findings);
/* Merges the backup into the state files. A damaged one changes nothing. False, with a fault,
 * unless all could be stored; doing it again is then harmless. */
bool backup_restore(const AppKind *const *apps, const char *path, Findings *findings);
