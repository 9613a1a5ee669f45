/* Fire, shards, wind and confetti. Each picture depends only on the time since it began. */
#pragma once

#include "ui/blast/map_picture.h"
#include "ui/blast/motion.h"

/* The map part of the way through a move, without its field. */
void blast_draw_motion(const Canvas *canvas, const BlastGrid *grid, const BlastMotion *motion,
                       double time);
/* `part` runs from 0 to 1. */
void blast_draw_confetti(const Canvas *canvas, Rect area, double part);
