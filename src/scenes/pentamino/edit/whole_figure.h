/* Commands that work on the whole figure. */
#pragma once

#include "scenes/pentamino/assist/solution_gallery.h"
#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"

/* Each is one step to undo. */
void penta_edit_shift(PentaPlay *play, Cell by);
void penta_edit_turn(PentaPlay *play, App *app, PentaMotion motion);

void penta_copy_figure(const PentaGame *game, App *app);
/* Begins a round. Without text, it asks for the clipboard's. */
void penta_paste_figure(PentaPlay *play, PentaSolutionGallery *solutions, App *app,
                        const char *text);
