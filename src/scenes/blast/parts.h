/* The pieces that BLAST_APP is put together from. */
#pragma once

#include "ui/shell/app.h"

extern const Action BLAST_ACTIONS[];
extern const HelpTopic BLAST_HELP[];
extern const Gallery BLAST_PICKER;

/* Everything but the card's place, which depends on the picture. */
void blast_describe(const App *app, View *view);
/* The pointer is over that cell of a game in play. True if the picture changed. */
bool blast_point_at(App *app, PointerEvent event, Cell cell);
