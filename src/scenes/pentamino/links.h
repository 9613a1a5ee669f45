/* Putting a figure in a link, and taking one out. */
#pragma once

#include "scenes/pentamino/assist/solution_gallery.h"
#include "scenes/pentamino/play/play.h"
#include "scenes/pentamino/questions.h"
#include "ui/links/share.h"

void penta_share(const PentaGame *game, App *app);
void penta_open_link(PentaPlay *play, PentaQuestion *question, PentaSolutionGallery *solutions,
                     App *app, const char *link);
/* For AppKind.write_puzzle. */
bool penta_write_for_page(const PentaGame *game, Buffer *name, Buffer *text, Findings *findings);
