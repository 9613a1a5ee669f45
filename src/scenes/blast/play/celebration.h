/* The time after a win during which confetti falls. */
#pragma once

#include "ui/shell/app.h"

/* Start from {0}. */
typedef struct {
    bool running;
    double began_at;
} BlastCelebration;

/* There is none while animations are off. */
void blast_celebration_start(BlastCelebration *celebration, App *app);
void blast_celebration_stop(BlastCelebration *celebration);
void blast_celebration_update(BlastCelebration *celebration, const App *app);
/* From 0 to 1 while it is running. */
double blast_celebration_progress(const BlastCelebration *celebration, double now);
