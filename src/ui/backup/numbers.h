/* Merges a backup's results and settings.
 *
 * A result's key is words joined by hyphens, and they say which of two values is better. With the
 * word "best" or "score" it is the lower. With "place" it is the one that is here already.
 * Otherwise it is the higher. A setting that has been chosen here stays. */
#pragma once

#include "ui/backup/backup_file.h"

bool backup_numbers_are_sound(const KeyValues *lines);
void backup_merge_results(const BackupPart *part, Restoring *restoring);
void backup_merge_settings(const BackupPart *part, Restoring *restoring);
