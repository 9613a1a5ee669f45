/* The dialog of one tile in the gallery: what can be done with a figure of the player's own, or
 * with an unfinished game. */
#pragma once

#include "scenes/pentamino/figures/figure_list.h"
#include "scenes/pentamino/play/play.h"

typedef enum { TILE_MENU_CLOSED, TILE_MENU_OPEN, TILE_MENU_ASKS_NAME } PentaTileMenuState;

/* Start from {0}. */
typedef struct {
    PentaTileMenuState state;
    PentaFigureItem tile;
    int index; /* among those that are shown */
} PentaTileMenu;

bool penta_tile_has_menu(const PentaFigureItem *tile);
/* Whether the open menu has that choice: "resume", "discard", "rename", "update", "remove",
 * "rename-to" or "back". Its action's name is that after "tile-". */
bool penta_tile_menu_offers(const PentaTileMenu *menu, const PentaOwnFigures *own,
                            const PentaGame *field, const char *choice);
void penta_tile_menu_describe(const PentaTileMenu *menu, const PentaOwnFigures *own,
                              const PentaGame *field, Card *card);

/* These two change the menu's figure in My Figures. If it is on the field, that is renamed too. */
void penta_tile_rename(const PentaTileMenu *menu, PentaOwnFigures *own, App *app, PentaPlay *play,
                       const char *typed);
/* It takes the field's cells and list of pieces, and keeps its name and its place. */
void penta_tile_update(const PentaTileMenu *menu, PentaOwnFigures *own, App *app,
                       const PentaGame *field);
