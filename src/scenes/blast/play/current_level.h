/* The level that the player is on: its game, the cursor, and what a win adds to the progress. */
#pragma once

#include "blast/pack.h"
#include "scenes/blast/board/playback.h"
#include "scenes/blast/play/celebration.h"

/* Start from {0}, which stands for a pack in which no level can be played. */
typedef struct {
    const BlastLevel *level; /* borrowed from the open pack */
    int number;              /* in that pack, from 1 */
    BlastPlayback playback;
    Cell cursor;
    bool is_aimed;   /* the cursor was put there since the last step */
    int best_before; /* the level's best result before the latest step */
    BlastCelebration celebration;
    /* The rest of the scene watches these two, and so needs no telling. */
    unsigned starts;   /* how often a level has been started */
    unsigned revision; /* grows with each start and each step */
} BlastCurrentLevel;

/* Borrows the level and the history of its game. */
void blast_current_start(BlastCurrentLevel *current, const App *app, const BlastLevel *level,
                         int number, History *history);
/* These two are safe without a level. The first ends the last step's animation, sounds, refusal and
 * confetti, and the second, for the scene's `update`, ends each when its time is up. */
void blast_current_cut_short(BlastCurrentLevel *current);
void blast_current_update(BlastCurrentLevel *current, App *app);

const BlastGame *blast_current_game(const BlastCurrentLevel *current);
/* How many blocks selecting the cursor's cell would remove. */
int blast_current_group_size(const BlastCurrentLevel *current);
int blast_current_borrowed(const BlastCurrentLevel *current);
/* True if the game got here by a hint, a shown move or a borrowed bomb. */
bool blast_current_had_help(const BlastCurrentLevel *current);

/* A finger sees a cursor only on what it or a hint has chosen. */
bool blast_current_shows_cursor(const BlastCurrentLevel *current, const App *app);
void blast_current_drop_aim(BlastCurrentLevel *current);
/* Stays inside the map. */
void blast_current_move_cursor(BlastCurrentLevel *current, Cell cell);
/* Selects the cursor's cell. False if that is no move. */
bool blast_current_select(BlastCurrentLevel *current, App *app, BlastMoveOrigin origin);
/* Only in a lost game. */
void blast_current_borrow(BlastCurrentLevel *current, const App *app);
void blast_current_undo(BlastCurrentLevel *current, const App *app);
void blast_current_redo(BlastCurrentLevel *current, App *app);
void blast_current_restart(BlastCurrentLevel *current, const App *app);
void blast_current_celebrate(BlastCurrentLevel *current, App *app);
