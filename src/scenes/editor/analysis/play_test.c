#include "scenes/editor/analysis/play_test.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/editor/document/level_edits.h"
#include "ui/shell/speech.h"

/* How long a solution's next move is pointed at before it is played. */
static const double POINTING_TIME = 0.7;

void play_test_start(PlayTest *test, const BlastLevel *level)
{
    play_test_end(test);
    BlastGame start = blast_level_start(level);
    test->active = true;
    history_start(&test->history, &BLAST_HISTORY_RULES, &start);
    blast_playback_start(&test->playback, &test->history, BLAST_SILENT);
}

/* The moves go into the history first, so that the user can step through them too. */
void play_test_show_solution(PlayTest *test, App *app, const BlastLevel *level)
{
    play_test_start(test, level);
    for (int i = 0; i < level->solution_length; i++)
        blast_history_move(&test->history, level->solution[i], BLAST_OWN_MOVE);
    blast_playback_rewind(&test->playback);
    blast_shown_solution_start(&test->solution, app, level->solution, level->solution_length,
                               app->now + POINTING_TIME);
}

void play_test_end(PlayTest *test)
{
    if (!test->active)
        return;
    history_free(&test->history);
    *test = (PlayTest){0};
}

void play_test_update(PlayTest *test, App *app)
{
    if (!test->active)
        return;
    blast_playback_update(&test->playback, app);
    Cell move;
    if (blast_shown_solution_take_due(&test->solution, app, &move)) {
        blast_playback_redo(&test->playback, app);
        blast_shown_solution_schedule(&test->solution, app,
                                      blast_playback_end_time(&test->playback) + POINTING_TIME);
    }
}

bool play_test_is_showing_solution(const PlayTest *test)
{
    return blast_shown_solution_is_running(&test->solution);
}

bool play_test_points_at(const PlayTest *test, Cell *cell)
{
    if (!play_test_is_showing_solution(test) || test->playback.animating)
        return false;
    *cell = blast_shown_solution_next_move(&test->solution);
    return true;
}

bool play_test_can_undo(const PlayTest *test)
{
    return test->active && history_can_undo(&test->history);
}

bool play_test_can_redo(const PlayTest *test)
{
    return test->active && history_can_redo(&test->history);
}

const BlastGame *play_test_game(const PlayTest *test)
{
    return blast_playback_game(&test->playback);
}

static void offer_as_solution(const History *history, Document *document)
{
    Cell moves[BLAST_MAX_CELLS];
    for (size_t i = 0; i < history->at; i++)
        blast_read_move(history->steps[i + 1].text, &moves[i]);
    level_offer_solution(document, moves, (int)history->at);
}

bool play_test_play(PlayTest *test, App *app, Document *document, Cell cell)
{
    blast_shown_solution_stop(&test->solution);
    blast_playback_cut_short(&test->playback);
    if (!blast_playback_select(&test->playback, app, cell) ||
        blast_state(play_test_game(test)) != BLAST_WON)
        return false;
    offer_as_solution(&test->history, document);
    return true;
}

void play_test_undo(PlayTest *test)
{
    blast_shown_solution_stop(&test->solution);
    blast_playback_undo(&test->playback);
}

void play_test_redo(PlayTest *test, App *app)
{
    blast_shown_solution_stop(&test->solution);
    blast_playback_redo(&test->playback, app);
}

void play_test_restart(PlayTest *test)
{
    blast_shown_solution_stop(&test->solution);
    blast_playback_rewind(&test->playback);
}

void play_test_describe(const PlayTest *test, bool touch, View *view)
{
    static const char *const TOOLS[] = {"take-back", "replay", "restart", "", "edit", NULL};
    const char *refusal = test->playback.refusal;
    const BlastGame *game = play_test_game(test);
    BlastState state = blast_state(game);
    int blocks = blast_map_count_blocks(&game->map);
    view->tools = TOOLS;
    view_add_stat(view, _("Bombs"), state == BLAST_LOST ? TONE_BAD : TONE_PLAIN, "%d", game->bombs);
    view_add_stat(view, _("Blasts"), TONE_PLAIN, "%d", game->blasts);
    view_add_stat(view, _("Blocks"), TONE_PLAIN, "%d", blocks);
    SET_TEXT(view->status, "%s", refusal ? refusal : "");
    view->status_tone = TONE_BAD;
    if (state == BLAST_WON) {
        SET_TEXT(view->note, P_("Cleared with %d blast.", "Cleared with %d blasts.", game->blasts),
                 game->blasts);
        view->note_tone = TONE_GOOD;
    } else if (state == BLAST_LOST) {
        SET_TEXT(view->note, "%s", _("Out of bombs."));
        view->note_tone = TONE_BAD;
    } else {
        SET_TEXT(view->note, "%s",
                 play_test_is_showing_solution(test) ? _("Showing the solution.")
                                                     : _("Play-testing."));
    }
    if (!touch)
        speech_add(view->note, "%s", _("Esc returns to editing."));
}

void play_test_draw(const PlayTest *test, const App *app, const Canvas *canvas,
                    const BlastGrid *grid, Cell cursor)
{
    const BlastGame *game = play_test_game(test);
    blast_playback_draw(&test->playback, app, canvas, grid);
    if (!test->playback.animating)
        blast_draw_removal(app->theme, canvas, grid, &game->map, cursor);
    if (blast_state(game) == BLAST_PLAYING)
        blast_draw_cursor(canvas, grid, cursor);
}
