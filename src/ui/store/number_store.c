#include "ui/store/number_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ui/store/state_file.h"

typedef struct {
    char *key;
    int64_t value;
    bool unsaved;
    TallyMerge merge; /* how an unsaved value meets the one in the file */
} Entry;

struct Tally {
    StateFile file;
    Entry *entries; /* sorted by key */
    size_t count;
    size_t capacity;
};

/* Where the key is, or belongs. */
static size_t position_of(const Tally *tally, const char *key)
{
    size_t low = 0;
    for (size_t high = tally->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(tally->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find(const Tally *tally, const char *key)
{
    size_t at = position_of(tally, key);
    bool found = at < tally->count && strcmp(tally->entries[at].key, key) == 0;
    return found ? &tally->entries[at] : NULL;
}

static Entry *insert(Tally *tally, const char *key, int64_t value)
{
    size_t at = position_of(tally, key);
    tally->entries = grow(tally->entries, &tally->capacity, tally->count + 1, sizeof(Entry));
    memmove(tally->entries + at + 1, tally->entries + at, (tally->count++ - at) * sizeof(Entry));
    tally->entries[at] = (Entry){.key = copy_string(key), .value = value};
    return &tally->entries[at];
}

static int64_t merged(int64_t old, int64_t value, TallyMerge merge)
{
    bool old_wins =
        (merge == TALLY_KEEP_LOWEST && old < value) || (merge == TALLY_KEEP_HIGHEST && old > value);
    return old_wins ? old : value;
}

int64_t tally_get(const Tally *tally, const char *key, int64_t otherwise)
{
    const Entry *entry = find(tally, key);
    return entry ? entry->value : otherwise;
}

int tally_count(const Tally *tally, const char *start)
{
    size_t first = position_of(tally, start);
    size_t end = first;
    while (end < tally->count && strncmp(tally->entries[end].key, start, strlen(start)) == 0)
        end++;
    return (int)(end - first);
}

void tally_put(Tally *tally, const char *key, int64_t value, TallyMerge merge)
{
    Entry *entry = find(tally, key);
    if (!entry)
        entry = insert(tally, key, value);
    entry->value = merged(entry->value, value, merge);
    entry->merge = merge;
    entry->unsaved = true;
}

static bool take_in(Tally *tally, const Record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        RecordLine line = record->lines[i];
        char *end = NULL;
        int64_t stored = strtoll(line.value, &end, 10);
        if (end == line.value || *end)
            return false;
        Entry *entry = find(tally, line.key);
        if (entry)
            entry->value = entry->unsaved ? merged(stored, entry->value, entry->merge) : stored;
        else
            insert(tally, line.key, stored);
    }
    return true;
}

static bool has_unsaved(const Tally *tally)
{
    for (size_t i = 0; i < tally->count; i++) {
        if (tally->entries[i].unsaved)
            return true;
    }
    return false;
}

static void store(Tally *tally, Findings *findings)
{
    Record record = {0};
    for (size_t i = 0; i < tally->count; i++)
        record_add(&record, tally->entries[i].key, "%" PRId64, tally->entries[i].value);
    if (state_file_write(&tally->file, &record, findings)) {
        for (size_t i = 0; i < tally->count; i++)
            tally->entries[i].unsaved = false;
    }
    record_free(&record);
}

/* Once the file is set aside, what this window knows is the only good copy. */
static void keep_as_unsaved(Tally *tally)
{
    for (size_t i = 0; i < tally->count; i++)
        tally->entries[i].unsaved = true;
}

void tally_sync(Tally *tally, Findings *findings)
{
    /* Where locks do not work, merging without one is still better than not saving. */
    PlatformLock *lock = NULL;
    platform_lock(tally->file.path, true, &lock);
    Record record = {0};
    bool existed = platform_file_time(tally->file.path) >= 0;
    if (state_file_read(&tally->file, &record, findings) && !take_in(tally, &record))
        state_file_reject(&tally->file, findings);
    record_free(&record);
    if (existed && platform_file_time(tally->file.path) < 0)
        keep_as_unsaved(tally);
    if (has_unsaved(tally))
        store(tally, findings);
    platform_unlock(lock);
}

Tally *tally_open(const char *name, Findings *findings)
{
    Tally *tally = allocate(1, sizeof *tally);
    state_file_open(&tally->file, name);
    tally_sync(tally, findings);
    return tally;
}

void tally_close(Tally *tally)
{
    /* A last try after a write that failed, and was reported, earlier. */
    if (has_unsaved(tally))
        tally_sync(tally, NULL);
    for (size_t i = 0; i < tally->count; i++)
        free(tally->entries[i].key);
    free(tally->entries);
    state_file_close(&tally->file);
    free(tally);
}
