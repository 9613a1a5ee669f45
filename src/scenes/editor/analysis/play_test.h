/* Playing the current level, or watching its solution. Neither changes its map. */
#pragma once

#include "scenes/blast/board/playback.h"
#include "scenes/blast/board/shown_solution.h"
#include "scenes/editor/document/document.h"

/* Start from {0}. */
typedef struct {
    bool active;
    History history;
    BlastPlayback playback;
    BlastShownSolution solution;
} PlayTest;

void play_test_start(PlayTest *test, const BlastLevel *level);
/* Starts a test in which the level's solution plays itself, until the user makes a move. */
void play_test_show_solution(PlayTest *test, App *app, const BlastLevel *level);
void play_test_end(PlayTest *test);
void play_test_update(PlayTest *test, App *app);

bool play_test_is_showing_solution(const PlayTest *test);
/* True while the solution's next move should be pointed at, and then gives its cell. */
bool play_test_points_at(const PlayTest *test, Cell *cell);
bool play_test_can_undo(const PlayTest *test);
bool play_test_can_redo(const PlayTest *test);

/* The rest need an active test. */
const BlastGame *play_test_game(const PlayTest *test);
/* True if the move wins. The moves are then offered as the current level's solution. */
bool play_test_play(PlayTest *test, App *app, Document *document, Cell cell);
void play_test_undo(PlayTest *test);
void play_test_redo(PlayTest *test, App *app);
void play_test_restart(PlayTest *test);

void play_test_describe(const PlayTest *test, bool touch, View *view);
void play_test_draw(const PlayTest *test, const App *app, const Canvas *canvas,
                    const BlastGrid *grid, Cell cursor);
