/* The classic screen: Blast as one EGA picture, with the cards that are otherwise native controls
 * drawn into it. */
#pragma once

#include "blast/codes.h"
#include "ui/shell/app.h"

/* What the player has done on the card in front. */
typedef struct {
    int focus;
    char typed[BLAST_CODE_DIGITS + 1];
} BlastClassic;

bool blast_classic_is_on(const App *app);
void blast_classic_toggle(App *app, const char *unused);

/* These stand in for AppKind's while it is on. The first takes the view from blast_describe(). */
void blast_classic_describe(const App *app, View *view);
void blast_classic_draw(const App *app, const Canvas *canvas);
bool blast_classic_pointer(App *app, PointerEvent event);
/* Takes no key while it is off. */
bool blast_classic_key(App *app, const char *key);
