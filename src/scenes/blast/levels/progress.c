#include "scenes/blast/levels/progress.h"

#include <inttypes.h>

#include "base/text/utf8.h"

enum { LEVELS_OPEN_AHEAD = 3 };

typedef struct {
    char text[32];
} ProgressKey;

static ProgressKey key_for(const char *prefix, const BlastLevel *level)
{
    ProgressKey key;
    SET_TEXT(key.text, "%s-%016" PRIx64, prefix, blast_level_key(level));
    return key;
}

int blast_best_result(const NumberStore *progress, const BlastLevel *level)
{
    int64_t best = level->fault ? 0 : number_store_get(progress, key_for("best", level).text, 0);
    return best > 0 && best <= BLAST_MAX_CELLS ? (int)best : 0;
}

void blast_store_win(NumberStore *progress, const BlastLevel *level, int blasts)
{
    number_store_put(progress, key_for("best", level).text, blasts, MERGE_KEEP_LOWEST);
}

void blast_store_shown_win(NumberStore *progress, const BlastLevel *level)
{
    number_store_put(progress, key_for("shown", level).text, 1, MERGE_KEEP_HIGHEST);
}

bool blast_level_is_passed(const NumberStore *progress, const BlastLevel *level)
{
    return blast_best_result(progress, level) ||
           (!level->fault && number_store_get(progress, key_for("shown", level).text, 0));
}

void blast_store_visit(NumberStore *progress, const BlastLevel *level)
{
    number_store_put(progress, key_for("open", level).text, 1, MERGE_KEEP_HIGHEST);
}

/* Looking back from the level, rather than on from the furthest win, means that a level which was
 * open and skipped never locks again. */
bool blast_level_is_open(const NumberStore *progress, const BlastPack *pack, int number)
{
    const BlastLevel *level = &pack->levels[number - 1];
    if (level->fault)
        return false;
    if (number_store_get(progress, key_for("open", level).text, 0))
        return true;
    int unpassed = 0;
    for (int i = number - 1; i >= 0; i--) {
        if (blast_level_is_passed(progress, &pack->levels[i]))
            return true;
        if (!pack->levels[i].fault && ++unpassed > LEVELS_OPEN_AHEAD)
            return false;
    }
    return true;
}

int blast_count_passed(const NumberStore *progress, const BlastPack *pack)
{
    int passed = 0;
    for (int i = 0; i < pack->count; i++)
        passed += blast_level_is_passed(progress, &pack->levels[i]);
    return passed;
}

int blast_next_playable(const BlastPack *pack, int number)
{
    for (int i = number; i < pack->count; i++)
        if (!pack->levels[i].fault)
            return i + 1;
    return 0;
}

int blast_first_unpassed(const NumberStore *progress, const BlastPack *pack)
{
    for (int i = 0; i < pack->count; i++)
        if (!pack->levels[i].fault && !blast_level_is_passed(progress, &pack->levels[i]))
            return i + 1;
    return blast_next_playable(pack, 0);
}
