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

static void merge(const BackupPart *part, bool are_results, Findings *findings)
{
    NumberStore *store = number_store_open(part->name, findings);
    for (size_t i = 0; i < part->lines.count; i++) {
        const KeyValue *line = &part->lines.lines[i];
        int64_t value = strtoll(line->value, NULL, 10);
        if (are_results && strncmp(line->key, "place-", strlen("place-")) != 0)
            number_store_put_result(store, line->key, value);
        else
            number_store_put(store, line->key, value, MERGE_KEEP_OLD);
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
