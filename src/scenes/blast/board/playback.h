/* Playing one level, in the game and in the editor: each move goes into a history, and is animated
 * and sounded. The history changes at once, so input never waits for an animation. */
#pragma once

#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/board/move_sounds.h"

typedef enum { BLAST_SILENT, BLAST_WITH_SOUNDS } BlastSoundMode;

typedef struct {
    History *history; /* borrowed; it follows BLAST_HISTORY_RULES */
    BlastSoundMode sound_mode;
    const char *refusal; /* why the last selection did nothing, or NULL */
    int blocks_removed;  /* by the latest step, if that was a selection */
    bool animating;      /* `animation` leads to the present position and is still being shown */
    double moved_at;
    BlastAnimation animation;
    BlastMoveSounds sounds;
} BlastPlayback;

void blast_playback_start(BlastPlayback *playback, History *history, BlastSoundMode sound_mode);
const BlastGame *blast_playback_game(const BlastPlayback *playback);

/* False, with the refusal set and nothing else changed, unless the cell is a legal move. */
bool blast_playback_select(BlastPlayback *playback, App *app, Cell cell);
/* The same, and the history marks where the move came from. */
bool blast_playback_select_as(BlastPlayback *playback, App *app, Cell cell, BlastMoveOrigin origin);
/* Adds a bomb to the hand of a lost game, in a step that can be undone. */
void blast_playback_borrow(BlastPlayback *playback);
void blast_playback_undo(BlastPlayback *playback);
void blast_playback_redo(BlastPlayback *playback, App *app);
/* Goes to the level's start in one step, which can be undone. */
void blast_playback_restart(BlastPlayback *playback, const BlastGame *start);
/* Undoes every step, so that they can be redone. */
void blast_playback_rewind(BlastPlayback *playback);

/* Drops all that is left of the last step: its animation, its sounds and its refusal. */
void blast_playback_cut_short(BlastPlayback *playback);
void blast_playback_skip_animation(BlastPlayback *playback);
void blast_playback_forget_refusal(BlastPlayback *playback);
/* For the scene's `update`: plays the sounds that are due, and ends the animation on time. */
void blast_playback_update(BlastPlayback *playback, App *app);

/* True once things have stopped falling and sliding. What was blasted may still be fading. */
bool blast_playback_is_at_rest(const BlastPlayback *playback, double now);
/* When that will be, or `now`. */
double blast_playback_rest_time(const BlastPlayback *playback, double now);
/* When the latest move's animation ends, or would end if animations were on. */
double blast_playback_end_time(const BlastPlayback *playback);

/* The field, with the animation's present frame or else the map. */
void blast_playback_draw(const BlastPlayback *playback, const App *app, const Canvas *canvas,
                         const BlastGrid *grid);
