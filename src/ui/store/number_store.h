/* Named numbers that all windows share, such as results and settings. Each change is merged into
 * the file under a lock, so no window undoes another's. */
#pragma once

#include <stdint.h>

#include "base/findings.h"

/* Which value is kept when a key already has one, in this window or in the file. */
typedef enum { MERGE_REPLACE, MERGE_KEEP_OLD, MERGE_KEEP_LOWEST, MERGE_KEEP_HIGHEST } NumberMerge;

typedef struct NumberStore NumberStore;

/* `name` is its file's, in the state folder. */
NumberStore *number_store_open(const char *name, Findings *findings);
void number_store_close(NumberStore *store);
/* Keys are single words. `otherwise` is the answer for one that is missing. */
int64_t number_store_get(const NumberStore *store, const char *key, int64_t otherwise);
/* How many keys begin with `start`. */
int number_store_count(const NumberStore *store, const char *start);
void number_store_put(NumberStore *store, const char *key, int64_t value, NumberMerge merge);
/* Keeps the better value, which the key's words decide, so that a backup merges as play does. It is
 * the lower with "best", "borrowed", "known" or "score", and otherwise the higher. */
void number_store_put_result(NumberStore *store, const char *key, int64_t value);
/* Takes in other windows' changes and writes this one's. After a fault they wait for the next
 * call. */
void number_store_sync(NumberStore *store, Findings *findings);
/* Tries once more to write what is unsaved, and adds a fault if that fails, however often it has.
 */
void number_store_report_unsaved(NumberStore *store, Findings *findings);
