/* Blast in the pixels of a window or a page. */
#pragma once

#include "scenes/blast/pictures/content.h"

void blast_window_draw(const BlastPictureContent *content, const App *app, const Canvas *canvas);
/* Where the map's cells lie. */
BlastGrid blast_window_grid(const BlastMap *map, const App *app);
