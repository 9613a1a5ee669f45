/* What a player has earned on a level, and on a run of levels. */
#pragma once

#include "base/buffer.h"
#include "blast/pack.h"
#include "ui/store/number_store.h"

/* Each includes those before it, so the value is the number of stars. */
typedef enum {
    BLAST_NOT_PASSED,
    BLAST_PASSED_WITH_HELP,
    BLAST_PASSED_WITHOUT_HELP,
    BLAST_MATCHED_BEST_KNOWN,
    BLAST_MOST_STARS = BLAST_MATCHED_BEST_KNOWN,
} BlastStars;

typedef struct {
    int levels; /* that can be played */
    int passed;
    int stars;
} BlastTotals;

BlastStars blast_stars(const NumberStore *progress, const BlastLevel *level);
/* Such as "★★☆". */
const char *blast_stars_text(BlastStars stars);
/* Appends what the next star of a passed level takes, if one is left. */
void blast_describe_next_star(const NumberStore *progress, const BlastLevel *level, Buffer *text);

BlastTotals blast_totals(const NumberStore *progress, const BlastLevel *levels, int count);
/* Appends, for example, "4/10 passed · ★ 9/30". */
void blast_describe_totals(BlastTotals totals, Buffer *text);
