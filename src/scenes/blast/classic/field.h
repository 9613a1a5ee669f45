/* The classic screen's map, with its border and the status margin, and the title behind a menu. */
#pragma once

#include "scenes/blast/classic/ega.h"
#include "scenes/blast/pictures/content.h"

/* The tiles and the gaps between them. */
Box ega_tiles_box(const BlastMap *map);
void ega_draw_field(Ega *ega, const BlastPictureContent *content, double now, const View *view);
void ega_draw_title(Ega *ega, const View *view);
/* `progress` runs from 0 to 1. */
void ega_draw_confetti(Ega *ega, double progress);
