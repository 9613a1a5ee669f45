#include "ui/backup/numbers.h"

#include <stdlib.h>
#include <string.h>

#include "ui/store/number_store.h"

bool backup_numbers_are_sound(const KeyValues *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        char *end = NULL;
        (void)strtoll(lines->lines[i].value, &end, 10);
        if (end == lines->lines[i].value || *end)
            return false;
    }
    return true;
}

static bool has_word(const char *key, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = strstr(key, word); at; at = strstr(at + 1, word))
        if ((at == key || at[-1] == '-') && (at[length] == '-' || !at[length]))
            return true;
    return false;
}

static NumberMerge merge_of_result(const char *key)
{
    if (has_word(key, "best") || has_word(key, "score"))
        return MERGE_KEEP_LOWEST;
    return has_word(key, "place") ? MERGE_KEEP_OLD : MERGE_KEEP_HIGHEST;
}

static void merge(const BackupPart *part, bool are_results, Findings *findings)
{
    NumberStore *store = number_store_open(part->name, findings);
    for (size_t i = 0; i < part->lines.count; i++) {
        const KeyValue *line = &part->lines.lines[i];
        number_store_put(store, line->key, strtoll(line->value, NULL, 10),
                         are_results ? merge_of_result(line->key) : MERGE_KEEP_OLD);
    }
    number_store_report_unsaved(store, findings);
    number_store_close(store);
}

void backup_merge_results(const BackupPart *part, Restoring *restoring)
{
    merge(part, true, restoring->findings);
}

void backup_merge_settings(const BackupPart *part, Restoring *restoring)
{
    merge(part, false, restoring->findings);
}
