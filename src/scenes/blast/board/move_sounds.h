/* The sounds of a move, each at the moment when the animation shows its cause. */
#pragma once

#include "scenes/blast/board/animation.h"
#include "ui/sound/sound.h"

typedef struct {
    bool waiting[SOUND_COUNT];
    double at[SOUND_COUNT];
} BlastCues;

/* `motion` is the plan of a move that begins now and leaves the game in the state `outcome`. */
void blast_cues_plan(App *app, BlastCues *cues, const BlastMotion *motion, BlastState outcome);
void blast_cues_play_due(App *app, BlastCues *cues);
