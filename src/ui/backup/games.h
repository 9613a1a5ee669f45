/* Games in progress in a backup: the unfinished ones, and each window's session. */
#pragma once

#include "ui/backup/backup_file.h"

/* With an `urgent_key`, only the sessions that have it. The oldest comes first. */
void backup_add_sessions(KeyValues *backup, const char *game, const char *urgent_key);
/* Puts those that are not here yet where no session is. */
void backup_merge_sessions(const Backup *backup, const char *game, Restoring *restoring);

bool backup_unfinished_are_sound(const KeyValues *lines);
/* Adds those that are not here yet, as the oldest. */
void backup_merge_unfinished(const BackupPart *part, Restoring *restoring);
