/* Saving with .svg as one more format. Each is false, with the reason, if nothing was saved. */
#pragma once

#include "base/findings.h"
#include "pentamino/solution_list.h"

/* Whether the ending names a format. If not, `findings` says so. */
bool pentamino_check_ending(const char *path, Findings *findings);
bool pentamino_save(const PentaGame *game, const char *path, Findings *findings);
/* Adds it to the list, unless a sheet could show no more. */
void pentamino_keep_for_sheet(PentaSolutionList *list, const PentaGame *solved);
bool pentamino_save_sheet(const PentaSolutionList *list, long long total, const char *path,
                          Findings *findings);
