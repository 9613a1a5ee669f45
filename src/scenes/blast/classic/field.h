/* The classic screen's map, with its border and the status margin, and the title behind a menu. */
#pragma once

#include "scenes/blast/classic/ega.h"
#include "scenes/blast/pictures/content.h"

/* False if the pixel is outside the map. A gap belongs to the cell before it. */
bool ega_find_cell(const BlastMap *map, Cell pixel, Cell *cell);
void ega_draw_field(Ega *ega, const BlastPictureContent *content, double now, const View *view);
void ega_draw_title(Ega *ega, const View *view);
/* `progress` runs from 0 to 1. */
void ega_draw_confetti(Ega *ega, double progress);
