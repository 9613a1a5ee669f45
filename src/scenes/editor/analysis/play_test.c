#include "scenes/editor/analysis/play_test.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/editor/scene.h"

/* How long a solution's next move is pointed at before it is played. */
static const double LOOK = 0.7;

static Trial *trial_of(App *app)
{
    return &((Editor *)app->scene)->trial;
}

void trial_end(App *app, const char *unused)
{
    Trial *trial = trial_of(app);
    if (trial->active)
        history_free(&trial->history);
    *trial = (Trial){0};
}

void trial_start(App *app, const char *unused)
{
    editor_let_go(app);
    BlastGame start = blast_level_start(editor_level(app));
    trial_of(app)->active = true;
    history_start(&trial_of(app)->history, &BLAST_HISTORY_RULES, &start);
}

static void add_move(History *history, Cell cell)
{
    char move[32];
    SET_TEXT(move, "%d,%d", cell.x + 1, cell.y + 1);
    history_move(history, move);
}

static bool next_move(const History *history, Cell *cell)
{
    return history_can_redo(history) &&
           blast_parse_move(history->steps[history->at + 1].text, cell);
}

void trial_show_solution(App *app, const char *unused)
{
    Trial *trial = trial_of(app);
    const BlastLevel *level = editor_level(app);
    trial_start(app, NULL);
    for (int i = 0; i < level->solution_length; i++)
        add_move(&trial->history, level->solution[i]);
    trial_restart(app, NULL);
    trial->showing = true;
    trial->next_at = app->now + LOOK;
}

static Trial *take_over(App *app)
{
    Trial *trial = trial_of(app);
    trial->showing = trial->moving = false;
    trial->refusal = NULL;
    return trial;
}

static double motion_end(const Trial *trial)
{
    return trial->moved_at + fmax(trial->motion.settled, BLAST_BURST_TIME);
}

static void start_motion(App *app, Cell cell)
{
    Trial *trial = trial_of(app);
    blast_animation_plan(&trial->motion, trial->history.state, cell);
    trial->moving = app->animated;
    trial->moved_at = app->now;
    app_animate_until(app, trial->moving ? motion_end(trial) : app->now);
}

static void offer_win(App *app, const History *history)
{
    Cell moves[BLAST_MAX_CELLS];
    for (size_t i = 0; i < history->at; i++)
        blast_parse_move(history->steps[i + 1].text, &moves[i]);
    editor_offer_solution(app, moves, (int)history->at);
    /* The player may have won where the solver had not. */
    ((Editor *)app->scene)->judged_level = -1;
}

void trial_select(App *app, const char *unused)
{
    Trial *trial = take_over(app);
    Cell cell = editor_of(app)->cursor;
    BlastLegality verdict = blast_legality(trial->history.state, cell);
    if (verdict != BLAST_LEGAL) {
        trial->refusal = blast_legality_text(verdict);
        return;
    }
    start_motion(app, cell);
    add_move(&trial->history, cell);
    if (blast_state(trial->history.state) == BLAST_WON)
        offer_win(app, &trial->history);
}

void trial_undo(App *app, const char *unused)
{
    history_undo(&take_over(app)->history);
}

void trial_redo(App *app, const char *unused)
{
    Trial *trial = take_over(app);
    Cell cell;
    if (next_move(&trial->history, &cell)) {
        start_motion(app, cell);
        history_redo(&trial->history);
    }
}

void trial_restart(App *app, const char *unused)
{
    History *history = &take_over(app)->history;
    while (history_can_undo(history))
        history_undo(history);
}

void trial_advance(App *app)
{
    Editor *editor = app->scene;
    Trial *trial = &editor->trial;
    if (trial->moving && app->now >= motion_end(trial))
        trial->moving = false;
    if (trial->showing && app->now >= trial->next_at) {
        trial_redo(app, NULL);
        trial->showing = history_can_redo(&trial->history);
        trial->next_at = motion_end(trial) + LOOK;
    }
    if (trial->showing && !trial->moving)
        next_move(&trial->history, &editor->cursor);
    if (trial->showing)
        app_wake_at(app, trial->next_at);
}

void trial_describe(const App *app, View *view)
{
    static const char *const TOOLS[] = {"take-back", "replay", "restart", "", "edit", NULL};
    const Trial *trial = &editor_of(app)->trial;
    const BlastGame *game = trial->history.state;
    BlastState state = blast_state(game);
    int blocks = blast_map_count_blocks(&game->map);
    view->tools = TOOLS;
    view_add_stat(view, _("Bombs"), state == BLAST_LOST ? TONE_BAD : TONE_PLAIN, "%d", game->bombs);
    view_add_stat(view, _("Blasts"), TONE_PLAIN, "%d", game->blasts);
    view_add_stat(view, _("Blocks"), TONE_PLAIN, "%d", blocks);
    SET_TEXT(view->status, "%s", trial->refusal ? trial->refusal : "");
    view->status_tone = TONE_BAD;
    if (state == BLAST_WON) {
        SET_TEXT(view->note,
                 P_("Cleared with %d blast. Esc returns to editing.",
                    "Cleared with %d blasts. Esc returns to editing.", game->blasts),
                 game->blasts);
        view->note_tone = TONE_GOOD;
    } else if (state == BLAST_LOST) {
        SET_TEXT(view->note, "%s", _("Out of bombs. Esc returns to editing."));
        view->note_tone = TONE_BAD;
    } else {
        SET_TEXT(view->note, "%s",
                 trial->showing ? _("Showing the solution. Esc returns to editing.")
                                : _("Play-testing. Esc returns to editing."));
    }
}
