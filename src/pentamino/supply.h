/* How a game's pieces measure up to its figure. */
#pragma once

#include "pentamino/game.h"

/* Of the pieces that may be used or lie on the field, copies included. */
typedef struct {
    bool endless; /* some kind has any number, and `pieces` and `cells` then mean nothing */
    int pieces;
    int cells;
    int size;   /* of each piece, or 0 if they differ */
    int needed; /* how many fill the figure, or 0 if their sizes do not tell */
    int reach;  /* the longest side of any */
} PentaSupply;

PentaSupply penta_supply(const PentaGame *game);
/* Says so if not all the pieces are needed, as in "Use 9 of these 11 pieces"; else false. */
bool penta_supply_name_spare(const PentaGame *game, char *text, size_t size);
/* The most copies, of kinds that have them, that can lie on the figure at once. */
int penta_most_copies(const PentaGame *game);
