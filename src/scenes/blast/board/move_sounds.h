/* The sounds of a move, each at the moment when the animation shows its cause. */
#pragma once

#include "scenes/blast/board/animation.h"
#include "ui/sound/sound.h"

typedef struct {
    bool waiting[SOUND_COUNT];
    double at[SOUND_COUNT];
} BlastMoveSounds;

/* `animation` is the plan of a move that begins now and leaves the game in the state `outcome`. */
void blast_move_sounds_plan(BlastMoveSounds *sounds, App *app, const BlastAnimation *animation,
                            BlastState outcome);
void blast_move_sounds_play_due(BlastMoveSounds *sounds, App *app);
