#include "scenes/blast/assist/hint_text.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"

/* A quick answer comes with no flicker of words before it. */
static const double SILENT_WAIT = 0.15;

static void describe_lost(const BlastHints *hints, View *view)
{
    int undos = hints->here.way_back.undos;
    view->status_tone = TONE_BAD;
    if (undos > 0)
        SET_TEXT(view->status,
                 P_("No way to win now. Press B to undo %d move.",
                    "No way to win now. Press B to undo %d moves.", undos),
                 undos);
    else if (blast_known_level_start(&hints->known)->answer.result == BLAST_UNSOLVABLE)
        SET_TEXT(view->status, "%s", _("This level cannot be won."));
    else
        SET_TEXT(view->status, "%s", _("No way to win from here."));
}

static void describe_hint(const BlastPositionHelp *here, View *view)
{
    int element = blast_map_at(&here->game.map, here->hint);
    view->status_tone = TONE_GOOD;
    SET_TEXT(view->status, "%s",
             element == BLAST_BOMB        ? _("Hint: take this bomb.")
             : element == BLAST_DETONATOR ? _("Hint: set off this detonator.")
                                          : _("Hint: blast this group."));
}

static int percent_of_longest_search(const BlastPositionHelp *here, double now)
{
    return (int)(100 *
                 fmin((now - here->requested_at) / (BLAST_BRIEF_SEARCH + BLAST_LONG_SEARCH), 1));
}

bool blast_describe_hints(const BlastHints *hints, const App *app, View *view)
{
    const BlastPositionHelp *here = &hints->here;
    int moves_left = blast_shown_solution_moves_left(&hints->solution);
    if (here->request && app->now >= here->requested_at + SILENT_WAIT)
        SET_TEXT(view->status, _("Searching… %d%%. Esc stops."),
                 percent_of_longest_search(here, app->now));
    else if (moves_left > 0)
        SET_TEXT(view->status,
                 P_("Solution: %d move to go. Esc stops.", "Solution: %d moves to go. Esc stops.",
                    moves_left),
                 moves_left);
    else if (here->has_hint)
        describe_hint(here, view);
    else if (blast_hints_tell_loss(hints, app))
        describe_lost(hints, view);
    else
        return false;
    return true;
}

static int lower_result(int result, int other)
{
    return other > 0 && other < result ? other : result;
}

void blast_compare_win(const BlastHints *hints, const App *app, int own_best, Buffer *text)
{
    int blasts = hints->here.game.blasts;
    int best = lower_result(lower_result(blasts, hints->known.fewest_blasts), own_best);
    bool proved = best <= blast_known_level_start(&hints->known)->answer.lower_bound;
    if (proved && best == blasts)
        buffer_add_text(text, _("That is proved to be the best possible."));
    else if (proved)
        buffer_printf(text,
                      P_("The best possible is proved to be %d blast.",
                         "The best possible is proved to be %d blasts.", best),
                      best);
    else if (best < blasts)
        buffer_printf(text,
                      P_("The best known is %d blast, which is not proved best.",
                         "The best known is %d blasts, which is not proved best.", best),
                      best);
    else if (blast_hint_search_is_running(&hints->search, app))
        buffer_add_text(text, _("Looking for a better result…"));
    else
        buffer_add_text(text, _("No better result is known, but it is not proved best."));
}
