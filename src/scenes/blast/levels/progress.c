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

static int stored_blasts(const NumberStore *progress, const char *prefix, const BlastLevel *level)
{
    int64_t blasts = level->fault ? 0 : number_store_get(progress, key_for(prefix, level).text, 0);
    return blasts > 0 && blasts <= BLAST_MAX_CELLS ? (int)blasts : 0;
}

int blast_lower_result(int one, int other)
{
    return one && other ? min_int(one, other) : one + other;
}

int blast_best_result(const NumberStore *progress, const BlastLevel *level)
{
    return stored_blasts(progress, "best", level);
}

void blast_store_win(NumberStore *progress, const BlastLevel *level, int blasts)
{
    number_store_put_result(progress, key_for("best", level).text, blasts);
}

void blast_store_helped_win(NumberStore *progress, const BlastLevel *level)
{
    number_store_put_result(progress, key_for("shown", level).text, 1);
}

void blast_store_borrowed_win(NumberStore *progress, const BlastLevel *level, int blasts)
{
    blast_store_helped_win(progress, level);
    number_store_put_result(progress, key_for("borrowed", level).text, blasts);
}

int blast_borrowed_result(const NumberStore *progress, const BlastLevel *level)
{
    return stored_blasts(progress, "borrowed", level);
}

int blast_best_known(const NumberStore *progress, const BlastLevel *level)
{
    return blast_lower_result(blast_level_solution_blasts(level),
                              stored_blasts(progress, "known", level));
}

bool blast_store_search(NumberStore *progress, const BlastLevel *level, int blasts)
{
    int known = blast_best_known(progress, level);
    int best =
        blast_lower_result(blast_lower_result(blasts, blast_best_result(progress, level)), known);
    if (best != known)
        number_store_put_result(progress, key_for("known", level).text, best);
    return best != known;
}

bool blast_level_is_passed(const NumberStore *progress, const BlastLevel *level)
{
    return blast_best_result(progress, level) ||
           (!level->fault && number_store_get(progress, key_for("shown", level).text, 0));
}

void blast_store_visit(NumberStore *progress, const BlastLevel *level)
{
    number_store_put_result(progress, key_for("open", level).text, 1);
}

/* Looking back from the level, rather than on from the furthest win, means that a level which was
 * open and skipped never locks again. */
bool blast_level_is_open(const NumberStore *progress, const BlastPack *pack, int number)
{
    const BlastLevel *level = &pack->levels[number - 1];
    if (level->fault)
        return false;
    if (*level->chapter || number_store_get(progress, key_for("open", level).text, 0))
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
