/* The player's own figures and packs in a backup. A line that names a file is followed by one that
 * holds the file. */
#pragma once

#include "ui/backup/backup_file.h"
#include "ui/store/stored_list.h"

/* Notes each file that is left out. */
void backup_add_list(KeyValues *backup, const StoredList *list, Findings *findings);
bool backup_list_is_sound(const StoredList *list, const KeyValues *lines);
/* Adds what the list lacks at its end. Files go into the state folder, and replace none. */
void backup_merge_list(const StoredList *list, const KeyValues *lines, Restoring *restoring);
