/* The picture behind the menu. */
#pragma once

#include "blast/map.h"
#include "ui/graphics/theme.h"

void blast_draw_title(const Theme *theme, const Canvas *canvas, Rect area);
/* The part that the picture leaves free for the menu. */
Rect blast_title_menu_area(Rect area);
/* The game's name, built of blocks. */
bool blast_title_logo(BlastMap *logo);
/* The scenery under the menu. */
bool blast_title_skyline(BlastMap *skyline);
