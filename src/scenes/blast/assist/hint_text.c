#include "scenes/blast/assist/hint_text.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/levels/progress.h"
#include "ui/shell/speech.h"

/* A quick answer comes with no flicker of words before it. */
static const double SILENT_WAIT = 0.15;

static void describe_lost(const BlastHints *hints, bool touch, View *view)
{
    int undos = hints->here.way_back.undos;
    view->status_tone = TONE_BAD;
    if (undos > 0 && touch)
        SET_TEXT(view->status,
                 P_("No way to win now. Tap Way Back to undo %d move.",
                    "No way to win now. Tap Way Back to undo %d moves.", undos),
                 undos);
    else if (undos > 0)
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

static void describe_nudge(const BlastNudge *nudge, View *view)
{
    Box box = nudge->box;
    view->status_tone = TONE_GOOD;
    SET_TEXT(view->status, "%s",
             nudge->joins ? _("Hint 1 of 2: join the marked groups.")
                          : _("Hint 1 of 2: look in the marked part."));
    speech_add(view->spoken.remark, _("Marked from column %d, row %d to column %d, row %d."),
               box.x + 1, box.y + 1, box.x + box.width, box.y + box.height);
}

static void describe_time_out(int undos, View *view)
{
    view->status_tone = TONE_BAD;
    SET_TEXT(view->status,
             P_("No plan found. It was winnable %d move ago.",
                "No plan found. It was winnable %d moves ago.", undos),
             undos);
}

static void describe_winnable(View *view)
{
    view->status_tone = TONE_GOOD;
    SET_TEXT(view->status, "%s", _("Yes, you can still win."));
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
        SET_TEXT(view->status, app->touch ? _("Searching… %d%%") : _("Searching… %d%%. Esc stops."),
                 percent_of_longest_search(here, app->now));
    else if (moves_left > 0 && app->touch)
        SET_TEXT(view->status,
                 P_("Solution: %d move to go. A tap stops it.",
                    "Solution: %d moves to go. A tap stops it.", moves_left),
                 moves_left);
    else if (moves_left > 0)
        SET_TEXT(view->status,
                 P_("Solution: %d move to go. Esc stops.", "Solution: %d moves to go. Esc stops.",
                    moves_left),
                 moves_left);
    else if (here->has_hint)
        describe_hint(here, view);
    else if (here->has_nudge)
        describe_nudge(&hints->here.nudge, view);
    else if (here->told_winnable)
        describe_winnable(view);
    else if (blast_hints_tell_loss(hints))
        describe_lost(hints, app->touch, view);
    else if (blast_hints_undos_to_offer(hints) > 0)
        describe_time_out(here->way_back.undos, view);
    else
        return false;
    return true;
}

void blast_compare_win(const BlastHints *hints, const App *app, int known_before, Buffer *text)
{
    int blasts = hints->here.game.blasts;
    const BlastKnownPosition *start = blast_known_level_start(&hints->known);
    int best = blast_lower_result(hints->known.fewest_blasts, known_before);
    if (blast_bombs_borrowed(&start->game, &hints->here.game) == 0)
        best = blast_lower_result(best, blasts);
    bool proved = best && best <= start->answer.lower_bound;
    if (proved && best == blasts)
        buffer_add_text(text, _("That is proved to be the best possible."));
    else if (proved)
        buffer_printf(text,
                      P_("The best possible is proved to be %d blast.",
                         "The best possible is proved to be %d blasts.", best),
                      best);
    else if (best && best < blasts)
        buffer_printf(text,
                      P_("The best known is %d blast, which is not proved best.",
                         "The best known is %d blasts, which is not proved best.", best),
                      best);
    else if (blast_hint_search_is_running(&hints->search, app))
        buffer_add_text(text, _("Looking for a better result…"));
    else
        buffer_add_text(text, _("No better result is known, but it is not proved best."));
}
