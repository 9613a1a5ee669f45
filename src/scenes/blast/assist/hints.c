#include "scenes/blast/assist/hints.h"

#include "base/platform.h"
#include "scenes/blast/assist/loss_warning.h"

/* In seconds. */
static const double WAIT_FOR_BETTER_PLAN = 0.7;
static const double PAUSE_BEFORE_SHOWN_MOVE = 0.6;
static const double LONGEST_SEARCH_FOR_WAY_BACK = 2 * BLAST_BRIEF_SEARCH;

void blast_hints_init(BlastHints *hints, const JobKind *search_job)
{
    blast_hint_search_init(&hints->search, search_job);
}

void blast_hints_receive(BlastHints *hints, JobReply reply)
{
    blast_known_learn(&hints->known, &hints->search.request.game, reply.bytes);
}

void blast_hints_search_ended(BlastHints *hints, const BlastCurrentLevel *current)
{
    const BlastSearchRequest *request = &hints->search.request;
    blast_known_set_effort(&hints->known, &request->game, request->effort);
    if (hints->here.lost || hints->here.timed_out)
        hints->here.way_back = blast_way_back(&hints->known, current->playback.history);
}

static bool position_has_changed(const BlastPositionHelp *here, const BlastCurrentLevel *current)
{
    const History *history = current->playback.history;
    return here->level_starts != current->starts || here->step != history->at ||
           !blast_games_equal(&here->game, history->state);
}

static void enter_position(BlastHints *hints, App *app, const BlastCurrentLevel *current)
{
    const History *history = current->playback.history;
    blast_hint_search_stop(&hints->search, app);
    blast_known_set_level(&hints->known, current->level);
    hints->here = (BlastPositionHelp){.game = *blast_current_game(current),
                                      .level_starts = current->starts,
                                      .step = history->at,
                                      .reached_at = app->now};
    blast_advice_follow(&hints->advice, history->steps[history->at].is_snapshot);
    if (history->steps[history->at].is_snapshot || blast_step_borrows(&history->steps[history->at]))
        return;
    BlastGame before;
    history_state_at(history, history->at - 1, &before);
    blast_known_inherit(&hints->known, &before, &hints->here.game);
}

static void stop_searching(BlastHints *hints, App *app)
{
    blast_hint_search_stop(&hints->search, app);
    hints->here.request = BLAST_WANTS_NOTHING;
    hints->here.stopped = true;
}

static void mark_hint(BlastHints *hints, App *app, BlastCurrentLevel *current, Cell move)
{
    stop_searching(hints, app);
    blast_known_fix_plan(&hints->known, &hints->here.game);
    BlastNudge exact = {0};
    blast_removal(&hints->here.game.map, move, &exact.cells);
    blast_advice_add(&hints->advice, &hints->here.game, &exact);
    hints->here.has_nudge = false;
    hints->here.has_hint = true;
    hints->here.hint = move;
    blast_current_move_cursor(current, move);
    app_animate_until(app, app->now);
}

static void mark_nudge(BlastHints *hints, App *app, const BlastAnswer *plan)
{
    const BlastGame *game = &hints->here.game;
    stop_searching(hints, app);
    blast_known_fix_plan(&hints->known, game);
    hints->here.nudge = blast_nudge(game, plan);
    blast_advice_add(&hints->advice, game, &hints->here.nudge);
    hints->here.has_nudge = true;
    app_animate_until(app, app->now);
}

static double next_shown_move_time(const App *app, const BlastCurrentLevel *current)
{
    return blast_playback_rest_time(&current->playback, app->now) + PAUSE_BEFORE_SHOWN_MOVE;
}

static void play_due_move(BlastHints *hints, App *app, BlastCurrentLevel *current)
{
    BlastShownSolution *solution = &hints->solution;
    Cell move;
    if (!blast_shown_solution_take_due(solution, app, &move))
        return;
    blast_current_move_cursor(current, move);
    blast_current_select(current, app, BLAST_SHOWN_MOVE);
    enter_position(hints, app, current);
    blast_shown_solution_schedule(solution, app, next_shown_move_time(app, current));
    if (blast_shown_solution_is_running(solution))
        mark_hint(hints, app, current, blast_shown_solution_next_move(solution));
}

static void explain_no_hint(const BlastPositionHelp *here, App *app)
{
    int bombs = here->game.bombs;
    if (here->lost && blast_map_count(&here->game.map, BLAST_BOMB) > 0)
        app_toast(app, "%s",
                  _("There is no way to win from here, even with the bombs on the map."));
    else if (here->lost)
        app_toast(app,
                  P_("There is no way to win from here: %d bomb cannot clear the map.",
                     "There is no way to win from here: %d bombs cannot clear the map, in any "
                     "order.",
                     bombs),
                  bombs);
    else
        app_toast(app, "%s", _("No solution was found in time, but there may still be one."));
}

static void answer_request(BlastHints *hints, App *app, BlastCurrentLevel *current,
                           const BlastKnownPosition *position)
{
    BlastPositionHelp *here = &hints->here;
    const BlastAnswer *answer = &position->answer;
    if (answer->result == BLAST_SOLVED && here->request == BLAST_WANTS_VERDICT) {
        blast_hints_stop(hints, app);
        here->told_winnable = true;
    } else if (answer->result == BLAST_SOLVED) {
        bool may_improve = !position->plan_is_fixed && blast_known_wants_search(position);
        double began = hints->warns ? here->reached_at : here->requested_at;
        if (may_improve && app->now < began + WAIT_FOR_BETTER_PLAN)
            return;
        if (here->request == BLAST_WANTS_HINT && !here->has_nudge && !here->has_hint) {
            mark_nudge(hints, app, answer);
            return;
        }
        if (here->request == BLAST_WANTS_SOLUTION)
            blast_shown_solution_start(&hints->solution, app, answer->moves, answer->move_count,
                                       next_shown_move_time(app, current));
        mark_hint(hints, app, current, answer->moves[0]);
    } else if (answer->result == BLAST_UNSOLVABLE || position->effort == BLAST_SEARCHED_LONG) {
        here->request = BLAST_WANTS_NOTHING;
        explain_no_hint(here, app);
        if (here->lost)
            return;
        here->timed_out = true;
        here->requested_at = app->now; /* the search for a way back starts afresh */
        here->way_back = blast_way_back(&hints->known, current->playback.history);
    }
}

static void search(BlastHints *hints, App *app, const BlastGame *game, BlastEffort effort)
{
    if (!blast_hint_search_start(&hints->search, app, game, effort))
        blast_hints_stop(hints, app);
}

static bool offers_way_back(const BlastHints *hints)
{
    return blast_hints_tell_loss(hints) || hints->here.timed_out;
}

/* With no bomb left there is nothing to give away. With borrowed ones the player knows. */
static bool should_warn(const BlastCurrentLevel *current, const App *app, bool warns)
{
    if (blast_state(blast_current_game(current)) == BLAST_LOST)
        return !blast_loss_warning_is_refused(app);
    return warns && blast_current_borrowed(current) == 0;
}

/* After a win it looks for a better one, after a loss for the way back, and otherwise for a plan.
 */
static void start_next_search(BlastHints *hints, App *app, const BlastKnownPosition *position)
{
    const BlastPositionHelp *here = &hints->here;
    const BlastKnownPosition *start = blast_known_level_start(&hints->known);
    if (blast_state(&here->game) == BLAST_WON) {
        if (blast_known_wants_search(start))
            search(hints, app, &start->game, BLAST_SEARCHED_BRIEFLY);
    } else if (here->lost || here->timed_out) {
        double began = here->has_asked ? here->requested_at : here->reached_at;
        if (offers_way_back(hints) && here->way_back.has_unsearched &&
            app->now < began + LONGEST_SEARCH_FOR_WAY_BACK)
            search(hints, app, &here->way_back.unsearched, BLAST_SEARCHED_BRIEFLY);
    } else if (!position->plan_is_fixed && blast_known_wants_search(position)) {
        if (here->request || hints->warns)
            search(hints, app, &position->game, BLAST_SEARCHED_BRIEFLY);
    } else if (here->request) {
        search(hints, app, &position->game, BLAST_SEARCHED_LONG);
    }
}

void blast_hints_update(BlastHints *hints, App *app, BlastCurrentLevel *current, bool warns)
{
    BlastPositionHelp *here = &hints->here;
    hints->warns = should_warn(current, app, warns);
    if (position_has_changed(here, current)) {
        blast_shown_solution_stop(&hints->solution);
        enter_position(hints, app, current);
    }
    play_due_move(hints, app, current);

    const BlastKnownPosition *position = blast_known_visit(&hints->known, &here->game);
    if (!here->lost && position->answer.result == BLAST_UNSOLVABLE) {
        here->lost = true;
        here->way_back = blast_way_back(&hints->known, current->playback.history);
    }
    if (here->request)
        answer_request(hints, app, current, position);
    if (!here->stopped && !blast_hint_search_is_running(&hints->search, app))
        start_next_search(hints, app, position);
}

void blast_hints_leave_map(BlastHints *hints, App *app)
{
    blast_hints_stop(hints, app);
    hints->here = (BlastPositionHelp){0};
}

void blast_hints_request(BlastHints *hints, const App *app, BlastHintRequest request)
{
    BlastPositionHelp *here = &hints->here;
    /* Asking again after a long search has failed runs it again. */
    if (blast_known_visit(&hints->known, &here->game)->effort == BLAST_SEARCHED_LONG)
        blast_known_set_effort(&hints->known, &here->game, BLAST_SEARCHED_BRIEFLY);
    if (!here->request)
        here->requested_at = app->now;
    here->request = request;
    here->has_asked = true;
    here->stopped = false;
    here->timed_out = false;
    here->told_winnable = false;
    blast_shown_solution_stop(&hints->solution);
}

void blast_hints_stop(BlastHints *hints, App *app)
{
    stop_searching(hints, app);
    hints->here.has_nudge = false;
    hints->here.has_hint = false;
    blast_shown_solution_stop(&hints->solution);
}

void blast_hints_set_warning(BlastHints *hints, App *app, bool on)
{
    blast_loss_warning_set(app, on);
    hints->here.has_asked = false;
}

void blast_hints_select(BlastHints *hints, App *app, BlastCurrentLevel *current)
{
    bool is_help =
        blast_advice_is_followed(&hints->advice, blast_current_game(current), current->cursor);
    blast_current_select(current, app, is_help ? BLAST_HINTED_MOVE : BLAST_OWN_MOVE);
}

bool blast_hints_are_busy(const BlastHints *hints)
{
    return hints->here.request || blast_shown_solution_is_running(&hints->solution);
}

bool blast_hints_tell_loss(const BlastHints *hints)
{
    return hints->here.lost && (hints->here.has_asked || hints->warns);
}

int blast_hints_undos_to_offer(const BlastHints *hints)
{
    return offers_way_back(hints) ? hints->here.way_back.undos : 0;
}
