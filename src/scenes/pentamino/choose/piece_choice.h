/* The pieces that a player may choose from, and how many of each are chosen. */
#pragma once

#include "pentamino/game.h"

typedef struct {
    /* The built-in flat pieces by size, then the player's own. One with 0 copies is switched off.
     */
    PieceSet offered;
    bool one_sided;
} PentaPieceChoice;

/* Chooses what the game has. Pieces of the player's own that were on offer stay so. */
void penta_choice_load(PentaPieceChoice *choice, const PentaGame *game);
/* As game_use_pieces(). */
const char *penta_choice_apply(const PentaPieceChoice *choice, PentaGame *game);
int penta_choice_count(const PentaPieceChoice *choice);

/* Whether just the members of that built-in set are chosen, once each. */
bool penta_choice_is_set(const PentaPieceChoice *choice, const char *set);
/* Chooses them and no others; "" chooses none. */
void penta_choice_take_set(PentaPieceChoice *choice, const char *set);
/* A whole set gains or loses its mirror images. */
void penta_choice_set_one_sided(PentaPieceChoice *choice, bool one_sided);
/* Switches on a piece of that shape, which is new unless one is on offer. Returns its index, or -1
 * if there is no room. */
int penta_choice_add(PentaPieceChoice *choice, const Polyform *shape);
