/* Fire, shards, wind and confetti. Each picture depends only on the time since it began. */
#pragma once

#include "scenes/blast/board/animation.h"
#include "scenes/blast/board/map_picture.h"

/* The map part of the way through a move, without its field. */
void blast_draw_animation(const Canvas *canvas, const BlastGrid *grid,
                          const BlastAnimation *animation, double time);
/* `part` runs from 0 to 1. */
void blast_draw_confetti(const Canvas *canvas, Rect area, double part);
