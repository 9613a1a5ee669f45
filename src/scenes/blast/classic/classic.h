/* The classic screen: Blast as one EGA picture, with the cards that are otherwise native controls
 * drawn into it. */
#pragma once

#include "scenes/blast/classic/card_input.h"
#include "scenes/blast/pictures/content.h"

bool blast_classic_is_on(const App *app);
void blast_classic_toggle(App *app);
/* Cards stay native where the picture is shrunk or zoomed, and for a finger. */
bool blast_classic_draws_cards(const App *app);

/* Below, `input` is NULL unless the view has a card that is to be drawn into the picture. */

/* Changes the view that a window would show. */
void blast_classic_describe(const BlastCardInput *input, View *view);
/* Takes the view without those changes. */
void blast_classic_draw(const BlastPictureContent *content, const BlastCardInput *input,
                        const View *view, const App *app, const Canvas *canvas);

/* What lies under a point of the window. False outside the picture. */
bool blast_classic_find_pixel(const App *app, Point at, Cell *pixel);
/* Where the map lies in the window. A gap belongs to the cell before it. */
BlastGrid blast_classic_grid(const BlastMap *map, const App *app);
