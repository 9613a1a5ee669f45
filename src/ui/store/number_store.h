/* Named numbers that all windows share, such as results and settings. Each change is merged into
 * the file under a lock, so no window undoes another's. */
#pragma once

#include <stdint.h>

#include "base/findings.h"

typedef enum { TALLY_REPLACE, TALLY_KEEP_LOWEST, TALLY_KEEP_HIGHEST } TallyMerge;

typedef struct Tally Tally;

Tally *tally_open(const char *name, Findings *findings);
void tally_close(Tally *tally);
/* Keys are single words. */
int64_t tally_get(const Tally *tally, const char *key, int64_t otherwise);
/* How many keys begin with `start`. */
int tally_count(const Tally *tally, const char *start);
void tally_put(Tally *tally, const char *key, int64_t value, TallyMerge merge);
/* Takes in other windows' changes and writes this one's. After a fault they wait for the next. */
void tally_sync(Tally *tally, Findings *findings);
