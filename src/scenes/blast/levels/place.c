#include "scenes/blast/levels/place.h"

#include <inttypes.h>
#include <string.h>

#include "base/random.h"
#include "base/text/utf8.h"

typedef struct {
    char number[32];
    char level[32];
} PlaceKeys;

static PlaceKeys keys_for(const char *source)
{
    PlaceKeys keys;
    uint64_t source_key = hash_bytes(source, strlen(source));
    SET_TEXT(keys.number, "place-%016" PRIx64, source_key);
    SET_TEXT(keys.level, "place-level-%016" PRIx64, source_key);
    return keys;
}

void blast_store_place(NumberStore *progress, const char *source, BlastPlace place)
{
    PlaceKeys keys = keys_for(source);
    number_store_put(progress, keys.number, place.number, MERGE_REPLACE);
    number_store_put(progress, keys.level, (int64_t)place.level_key, MERGE_REPLACE);
}

BlastPlace blast_stored_place(const NumberStore *progress, const char *source)
{
    PlaceKeys keys = keys_for(source);
    int64_t number = number_store_get(progress, keys.number, 0);
    return (BlastPlace){number > 0 && number <= BLAST_MAX_LEVELS ? (int)number : 0,
                        (uint64_t)number_store_get(progress, keys.level, 0)};
}

static bool is_at(const BlastPack *pack, int number, uint64_t level_key)
{
    const BlastLevel *level = &pack->levels[number - 1];
    return !level->fault && blast_level_key(level) == level_key;
}

int blast_find_place(const BlastPack *pack, BlastPlace place)
{
    /* A pack may hold the same level twice. */
    if (place.number > 0 && place.number <= pack->count &&
        is_at(pack, place.number, place.level_key))
        return place.number;
    for (int number = 1; number <= pack->count; number++)
        if (is_at(pack, number, place.level_key))
            return number;
    return 0;
}
