/* Well-known problems with any pieces, flat or solid, from data/classics.txt. */
#pragma once

#include "pentamino/catalogue/library.h"
#include "pentamino/formats/figure_text.h"

enum { PENTA_CLASSIC_NOTE_SIZE = 128, PENTA_NOT_COUNTED = -1 };

/* A plain value. name_translated() gives its name and its note in the player's language. */
typedef struct {
    char id[PENTA_ID_SIZE]; /* starts with "classic-"; never changes */
    char name[PENTA_ENTRY_NAME_SIZE];
    char note[PENTA_CLASSIC_NOTE_SIZE]; /* a sentence on what it is */
    int64_t distinct;                   /* or PENTA_NOT_COUNTED */
    const char *text;                   /* figure text, with no NUL at its end */
    size_t text_length;
} PentaClassic;

/* Start from {0}. Steps to the next one; the solids come last. False after the last. */
bool penta_classic_next(PentaClassic *classic);
/* `id` has no '@', and may be in any letter case. False, with `classic` untouched, if it is
 * unknown.
 */
bool penta_classic_find(const char *id, PentaClassic *classic);
void penta_classic_figure(const PentaClassic *classic, PentaFigure *figure);
/* False for a solid, of which `game` gets only the name. */
bool penta_classic_game(const PentaClassic *classic, PentaGame *game);
/* Which of them a game is, by its name, figure and pieces. False if it is none. */
bool penta_classic_recognise(const PentaGame *game, PentaClassic *classic);
/* The same for a solid, by its name and its cells. */
bool penta_classic_recognise_solid(const char *name, const TilingFigure *solid,
                                   PentaClassic *classic);
