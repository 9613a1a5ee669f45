#include "ui/store/number_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ui/store/state_file.h"

typedef struct {
    char *key;
    int64_t value;
    bool unsaved;
    NumberMerge merge; /* how an unsaved value meets the one in the file */
} Entry;

struct NumberStore {
    StateFile file;
    Entry *entries; /* sorted by key */
    size_t count;
    size_t capacity;
};

/* Where the key is, or belongs. */
static size_t position_of(const NumberStore *numbers, const char *key)
{
    size_t low = 0;
    for (size_t high = numbers->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(numbers->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find(const NumberStore *numbers, const char *key)
{
    size_t at = position_of(numbers, key);
    bool found = at < numbers->count && strcmp(numbers->entries[at].key, key) == 0;
    return found ? &numbers->entries[at] : NULL;
}

static Entry *insert(NumberStore *numbers, const char *key, int64_t value)
{
    size_t at = position_of(numbers, key);
    numbers->entries =
        grow(numbers->entries, &numbers->capacity, numbers->count + 1, sizeof(Entry));
    memmove(numbers->entries + at + 1, numbers->entries + at,
            (numbers->count++ - at) * sizeof(Entry));
    numbers->entries[at] = (Entry){.key = copy_string(key), .value = value};
    return &numbers->entries[at];
}

static int64_t merged(int64_t old, int64_t value, NumberMerge merge)
{
    bool old_wins =
        (merge == MERGE_KEEP_LOWEST && old < value) || (merge == MERGE_KEEP_HIGHEST && old > value);
    return old_wins ? old : value;
}

int64_t number_store_get(const NumberStore *numbers, const char *key, int64_t otherwise)
{
    const Entry *entry = find(numbers, key);
    return entry ? entry->value : otherwise;
}

int number_store_count(const NumberStore *numbers, const char *start)
{
    size_t first = position_of(numbers, start);
    size_t end = first;
    while (end < numbers->count && strncmp(numbers->entries[end].key, start, strlen(start)) == 0)
        end++;
    return (int)(end - first);
}

void number_store_put(NumberStore *numbers, const char *key, int64_t value, NumberMerge merge)
{
    Entry *entry = find(numbers, key);
    if (!entry)
        entry = insert(numbers, key, value);
    entry->value = merged(entry->value, value, merge);
    entry->merge = merge;
    entry->unsaved = true;
}

static bool take_in(NumberStore *numbers, const KeyValues *values)
{
    for (size_t i = 0; i < values->count; i++) {
        KeyValue line = values->lines[i];
        char *end = NULL;
        int64_t stored = strtoll(line.value, &end, 10);
        if (end == line.value || *end)
            return false;
        Entry *entry = find(numbers, line.key);
        if (entry)
            entry->value = entry->unsaved ? merged(stored, entry->value, entry->merge) : stored;
        else
            insert(numbers, line.key, stored);
    }
    return true;
}

static bool has_unsaved(const NumberStore *numbers)
{
    for (size_t i = 0; i < numbers->count; i++) {
        if (numbers->entries[i].unsaved)
            return true;
    }
    return false;
}

static void store(NumberStore *numbers, Findings *findings)
{
    KeyValues values = {0};
    for (size_t i = 0; i < numbers->count; i++)
        key_values_add(&values, numbers->entries[i].key, "%" PRId64, numbers->entries[i].value);
    if (state_file_write(&numbers->file, &values, findings)) {
        for (size_t i = 0; i < numbers->count; i++)
            numbers->entries[i].unsaved = false;
    }
    key_values_free(&values);
}

/* Once the file is set aside, what this window knows is the only good copy. */
static void keep_as_unsaved(NumberStore *numbers)
{
    for (size_t i = 0; i < numbers->count; i++)
        numbers->entries[i].unsaved = true;
}

void number_store_sync(NumberStore *numbers, Findings *findings)
{
    /* Where locks do not work, merging without one is still better than not saving. */
    PlatformLock *lock = NULL;
    platform_lock(numbers->file.path, true, &lock);
    KeyValues values = {0};
    bool existed = platform_file_time(numbers->file.path) >= 0;
    if (state_file_read(&numbers->file, &values, findings) && !take_in(numbers, &values))
        state_file_reject(&numbers->file, findings);
    key_values_free(&values);
    if (existed && platform_file_time(numbers->file.path) < 0)
        keep_as_unsaved(numbers);
    if (has_unsaved(numbers))
        store(numbers, findings);
    platform_unlock(lock);
}

NumberStore *number_store_open(const char *name, Findings *findings)
{
    NumberStore *numbers = allocate(1, sizeof *numbers);
    state_file_open(&numbers->file, name);
    number_store_sync(numbers, findings);
    return numbers;
}

void number_store_close(NumberStore *numbers)
{
    /* A last try after a write that failed, and was reported, earlier. */
    if (has_unsaved(numbers))
        number_store_sync(numbers, NULL);
    for (size_t i = 0; i < numbers->count; i++)
        free(numbers->entries[i].key);
    free(numbers->entries);
    state_file_close(&numbers->file);
    free(numbers);
}
