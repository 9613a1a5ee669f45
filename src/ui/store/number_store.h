/* Named numbers that all windows share, such as results and settings. Each change is merged into
 * the file under a lock, so no window undoes another's. */
#pragma once

#include <stdint.h>

#include "base/findings.h"

typedef enum { MERGE_REPLACE, MERGE_KEEP_LOWEST, MERGE_KEEP_HIGHEST } NumberMerge;

typedef struct NumberStore NumberStore;

NumberStore *number_store_open(const char *name, Findings *findings);
void number_store_close(NumberStore *numbers);
/* Keys are single words. */
int64_t number_store_get(const NumberStore *numbers, const char *key, int64_t otherwise);
/* How many keys begin with `start`. */
int number_store_count(const NumberStore *numbers, const char *start);
void number_store_put(NumberStore *numbers, const char *key, int64_t value, NumberMerge merge);
/* Takes in other windows' changes and writes this one's. After a fault they wait for the next. */
void number_store_sync(NumberStore *numbers, Findings *findings);
