/* Connects the gallery's tiles, and the dialog of each, to the parts of the scene. */
#pragma once

#include "ui/shell/app.h"

/* `index` is among the tiles that are shown. */
void penta_choose_tile(App *app, int index);
void penta_open_tile_menu(App *app, int index);

/* `choice` is as for penta_tile_menu_offers(). */
bool penta_tile_offers(const App *app, const char *choice);
bool penta_tile_asks_name(const App *app, const char *unused);
void penta_on_tile_choice(App *app, const char *choice);
void penta_on_tile_rename(App *app, const char *typed);
