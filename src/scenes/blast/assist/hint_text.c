#include "scenes/blast/assist/hint_text.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/scene.h"

/* A quick answer comes with no flicker of words before it. */
static const double SILENT_WAIT = 0.15;

static bool is_impossible(const BlastScene *scene)
{
    return scene->outlooks.items[0].answer.result == BLAST_UNSOLVABLE;
}

static void describe_lost(const BlastScene *scene, View *view)
{
    int steps = scene->aid.way_back.steps;
    view->status_tone = TONE_BAD;
    if (steps > 0)
        SET_TEXT(view->status,
                 P_("No way to win now. Press B to undo %d move.",
                    "No way to win now. Press B to undo %d moves.", steps),
                 steps);
    else if (is_impossible(scene))
        SET_TEXT(view->status, "%s", _("This level cannot be won."));
    else
        SET_TEXT(view->status, "%s", _("No way to win from here."));
}

static void describe_hint(const BlastAid *aid, View *view)
{
    int element = blast_map_at(&aid->position.map, aid->hint);
    view->status_tone = TONE_GOOD;
    SET_TEXT(view->status, "%s",
             element == BLAST_BOMB        ? _("Hint: take this bomb.")
             : element == BLAST_DETONATOR ? _("Hint: set off this detonator.")
                                          : _("Hint: blast this group."));
}

bool blast_describe_advice(const App *app, View *view)
{
    const BlastAid *aid = &((const BlastScene *)app->scene)->aid;
    if (aid->wish && app->now >= aid->wished_at + SILENT_WAIT)
        SET_TEXT(view->status, _("Searching… %d%%. Esc stops."),
                 (int)(100 * blast_aid_progress(app)));
    else if (aid->showing)
        SET_TEXT(view->status,
                 P_("Solution: %d move to go. Esc stops.", "Solution: %d moves to go. Esc stops.",
                    aid->moves_left),
                 aid->moves_left);
    else if (aid->hinting)
        describe_hint(aid, view);
    else if (blast_aid_says_lost(app))
        describe_lost(app->scene, view);
    else
        return false;
    return true;
}

void blast_explain_no_solution(App *app)
{
    const BlastAid *aid = &((const BlastScene *)app->scene)->aid;
    int bombs = aid->position.bombs;
    if (aid->lost && blast_map_count(&aid->position.map, BLAST_BOMB) > 0)
        app_toast(app, "%s",
                  _("There is no way to win from here, even with the bombs on the map."));
    else if (aid->lost)
        app_toast(app,
                  P_("There is no way to win from here: %d bomb cannot clear the map.",
                     "There is no way to win from here: %d bombs cannot clear the map, in any "
                     "order.",
                     bombs),
                  bombs);
    else
        app_toast(app, "%s", _("No solution was found in time, but there may still be one."));
}

static int lower_result(int result, int other)
{
    return other > 0 && other < result ? other : result;
}

void blast_compare_win(const App *app, Buffer *text)
{
    const BlastScene *scene = app->scene;
    int blasts = blast_scene_game(scene)->blasts;
    int best = lower_result(lower_result(blasts, scene->outlooks.fewest_blasts),
                            blast_best_result(app->progress, blast_scene_level(scene)));
    bool proved = best <= scene->outlooks.items[0].answer.lower_bound;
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
    else if (blast_aid_is_searching(app))
        buffer_add_text(text, _("Looking for a better result…"));
    else
        buffer_add_text(text, _("No better result is known, but it is not proved best."));
}
