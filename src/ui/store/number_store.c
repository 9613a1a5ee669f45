#include "ui/store/number_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ui/store/shared_file.h"

typedef struct {
    char *key;
    int64_t value;
    bool unsaved;
    bool in_file;      /* when that was last read */
    bool is_own;       /* this window has put it */
    NumberMerge merge; /* how this window's value meets the one in the file */
} Entry;

struct NumberStore {
    StateFile file;
    Entry *entries; /* sorted by key */
    size_t count;
    size_t capacity;
};

/* Where the key is, or belongs. */
static size_t position_of(const NumberStore *store, const char *key)
{
    size_t low = 0;
    for (size_t high = store->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(store->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find(const NumberStore *store, const char *key)
{
    size_t at = position_of(store, key);
    bool found = at < store->count && strcmp(store->entries[at].key, key) == 0;
    return found ? &store->entries[at] : NULL;
}

static Entry *insert(NumberStore *store, const char *key, int64_t value)
{
    size_t at = position_of(store, key);
    store->entries = grow(store->entries, &store->capacity, store->count + 1, sizeof(Entry));
    memmove(store->entries + at + 1, store->entries + at, (store->count++ - at) * sizeof(Entry));
    store->entries[at] = (Entry){.key = copy_string(key), .value = value};
    return &store->entries[at];
}

static int64_t merged(int64_t old, int64_t value, NumberMerge merge)
{
    bool old_wins = merge == MERGE_KEEP_OLD || (merge == MERGE_KEEP_LOWEST && old < value) ||
                    (merge == MERGE_KEEP_HIGHEST && old > value);
    return old_wins ? old : value;
}

int64_t number_store_get(const NumberStore *store, const char *key, int64_t otherwise)
{
    const Entry *entry = find(store, key);
    return entry ? entry->value : otherwise;
}

int number_store_count(const NumberStore *store, const char *start)
{
    size_t first = position_of(store, start);
    size_t end = first;
    while (end < store->count && strncmp(store->entries[end].key, start, strlen(start)) == 0)
        end++;
    return (int)(end - first);
}

void number_store_put(NumberStore *store, const char *key, int64_t value, NumberMerge merge)
{
    Entry *entry = find(store, key);
    if (!entry)
        entry = insert(store, key, value);
    entry->value = merged(entry->value, value, merge);
    entry->merge = merge;
    entry->unsaved = true;
    entry->is_own = true;
}

/* Tabs of a browser have no lock to wait for, so one may write over what another has just stored.
 * The other then finds its value missing or worse, and stores it again. */
static void meet_stored(Entry *entry, int64_t stored)
{
    bool insists = entry->unsaved || (entry->is_own && entry->merge != MERGE_REPLACE);
    entry->value = insists ? merged(stored, entry->value, entry->merge) : stored;
    entry->unsaved |= entry->value != stored;
    entry->in_file = true;
}

/* False if a value is not a number. */
static bool merge_stored(void *owner, const KeyValues *values)
{
    NumberStore *store = owner;
    for (size_t i = 0; i < store->count; i++)
        store->entries[i].in_file = false;
    for (size_t i = 0; i < values->count; i++) {
        KeyValue line = values->lines[i];
        char *end = NULL;
        int64_t stored = strtoll(line.value, &end, 10);
        if (end == line.value || *end)
            return false;
        Entry *entry = find(store, line.key);
        meet_stored(entry ? entry : insert(store, line.key, stored), stored);
    }
    for (size_t i = 0; i < store->count; i++)
        store->entries[i].unsaved |= store->entries[i].is_own && !store->entries[i].in_file;
    return true;
}

static bool has_unsaved(const NumberStore *store)
{
    for (size_t i = 0; i < store->count; i++) {
        if (store->entries[i].unsaved)
            return true;
    }
    return false;
}

static void mark_all(NumberStore *store, bool unsaved)
{
    for (size_t i = 0; i < store->count; i++)
        store->entries[i].unsaved = unsaved;
}

static bool list_entries(void *owner, bool lost, KeyValues *values)
{
    NumberStore *store = owner;
    if (lost)
        mark_all(store, true);
    if (!has_unsaved(store))
        return false;
    for (size_t i = 0; i < store->count; i++)
        key_values_add(values, store->entries[i].key, "%" PRId64, store->entries[i].value);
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

void number_store_put_result(NumberStore *store, const char *key, int64_t value)
{
    static const char *const COUNTS_DOWN[] = {"best", "borrowed", "known", "score"};
    NumberMerge merge = MERGE_KEEP_HIGHEST;
    for (size_t i = 0; i < COUNT_OF(COUNTS_DOWN); i++)
        merge = has_word(key, COUNTS_DOWN[i]) ? MERGE_KEEP_LOWEST : merge;
    number_store_put(store, key, value, merge);
}

void number_store_sync(NumberStore *store, Findings *findings)
{
    static const SharedFileRules RULES = {merge_stored, list_entries};
    if (shared_file_sync(&store->file, &RULES, store, findings))
        mark_all(store, false);
}

NumberStore *number_store_open(const char *name, Findings *findings)
{
    NumberStore *store = allocate(1, sizeof *store);
    state_file_open(&store->file, name);
    number_store_sync(store, findings);
    return store;
}

void number_store_report_unsaved(NumberStore *store, Findings *findings)
{
    if (has_unsaved(store))
        number_store_sync(store, NULL);
    if (has_unsaved(store))
        findings_fault(findings, (Place){0}, _("%s could not be written: %s."), store->file.path,
                       platform_error_text(store->file.error));
}

void number_store_close(NumberStore *store)
{
    /* A last try after a write that failed, and was reported, earlier. */
    if (has_unsaved(store))
        number_store_sync(store, NULL);
    for (size_t i = 0; i < store->count; i++)
        free(store->entries[i].key);
    free(store->entries);
    state_file_close(&store->file);
    free(store);
}
