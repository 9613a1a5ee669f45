/* Merges a backup's results and settings. The better result stays, and so do a setting that has
 * been chosen here and the place in a pack. */
#pragma once

#include "ui/backup/backup_file.h"

bool backup_numbers_are_sound(const KeyValues *lines);
void backup_merge_results(const BackupPart *part, Restoring *restoring);
void backup_merge_settings(const BackupPart *part, Restoring *restoring);
