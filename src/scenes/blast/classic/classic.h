/* The classic screen: Blast as one EGA picture, with the cards that are otherwise native controls
 * drawn into it. */
#pragma once

#include "scenes/blast/classic/card_input.h"
#include "scenes/blast/pictures/content.h"

bool blast_classic_is_on(const App *app);
void blast_classic_toggle(App *app);

/* Below, `input` is NULL unless the view has a card that is to be drawn into the picture. */

/* Changes the view that a window would show. */
void blast_classic_describe(const BlastCardInput *input, const App *app, View *view);
/* Takes the view without those changes. */
void blast_classic_draw(const BlastPictureContent *content, const BlastCardInput *input,
                        const View *view, const App *app, const Canvas *canvas);

/* What lies under a point of the window. False outside the picture, or the map. */
bool blast_classic_find_pixel(const App *app, Point at, Cell *pixel);
bool blast_classic_find_cell(const BlastMap *map, const App *app, Point at, Cell *cell);
