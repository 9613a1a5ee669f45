/* The figures that the player keeps. Each change is merged into the state file under a lock, so no
 * window undoes another's. */
#pragma once

#include "pentamino/game.h"
#include "ui/shell/app.h"
#include "ui/store/state_file.h"

typedef struct {
    PentaGame game; /* with every piece in the tray */
    uint64_t key;   /* penta_figure_key() */
} PentaOwnFigure;

/* Start from {0}. */
typedef struct {
    StateFile file;
    PentaOwnFigure *figures;
    size_t count;
    size_t capacity;
} PentaOwnFigures;

extern const StoredList PENTA_OWN_FIGURE_LIST;

/* Takes in what other windows have done. */
void penta_own_refresh(PentaOwnFigures *own, App *app);
void penta_own_free(PentaOwnFigures *own);
bool penta_own_includes(const PentaOwnFigures *own, const PentaGame *game);

/* Puts the game's figure in the place of the one with that key, or else at the end. With no game,
 * it removes that one. False, with no change, if that cannot be stored; the player is told why. */
bool penta_own_change(PentaOwnFigures *own, App *app, uint64_t key, const PentaGame *game);
/* Keeps or removes the game's figure, and says so. */
void penta_own_toggle(PentaOwnFigures *own, App *app, const PentaGame *game);
/* If the game's figure is kept, it gets the game's name. */
void penta_own_take_name(PentaOwnFigures *own, App *app, const PentaGame *game);
