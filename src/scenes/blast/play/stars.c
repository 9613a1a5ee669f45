#include "scenes/blast/play/stars.h"

#include "base/platform.h"
#include "scenes/blast/levels/progress.h"

BlastStars blast_stars(const NumberStore *progress, const BlastLevel *level)
{
    int best = blast_best_result(progress, level);
    if (!best)
        return blast_level_is_passed(progress, level) ? BLAST_PASSED_WITH_HELP : BLAST_NOT_PASSED;
    return best <= blast_best_known(progress, level) ? BLAST_MATCHED_BEST_KNOWN
                                                     : BLAST_PASSED_WITHOUT_HELP;
}

const char *blast_stars_text(BlastStars stars)
{
    static const char *const TEXTS[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return TEXTS[stars];
}

void blast_describe_next_star(const NumberStore *progress, const BlastLevel *level, Buffer *text)
{
    BlastStars stars = blast_stars(progress, level);
    int known = blast_best_known(progress, level);
    if (stars == BLAST_PASSED_WITH_HELP)
        buffer_add_text(text, _("Next star: win without help."));
    else if (stars == BLAST_PASSED_WITHOUT_HELP && known)
        buffer_printf(
            text, P_("Last star: win in %d blast.", "Last star: win in %d blasts.", known), known);
}

BlastTotals blast_totals(const NumberStore *progress, const BlastLevel *levels, int count)
{
    BlastTotals totals = {0};
    for (int i = 0; i < count; i++) {
        BlastStars stars = blast_stars(progress, &levels[i]);
        totals.levels += !levels[i].fault;
        totals.passed += stars != BLAST_NOT_PASSED;
        totals.stars += (int)stars;
    }
    return totals;
}

void blast_describe_totals(BlastTotals totals, Buffer *text)
{
    buffer_printf(text, _("%d/%d passed"), totals.passed, totals.levels);
    buffer_printf(text, " · ★ %d/%d", totals.stars, BLAST_MOST_STARS * totals.levels);
}
