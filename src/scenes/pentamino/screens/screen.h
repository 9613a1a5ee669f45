/* A screen that takes the place of the field and the tray for a while. */
#pragma once

#include "base/cell.h"
#include "ui/shell/app.h"

typedef struct PentaScreen {
    /* The only ones of the game's actions whose keys work on it, besides "back". */
    ActionList actions;
    void (*describe)(const App *app, View *view);
    void (*draw)(const App *app, const Canvas *canvas);
    void (*draw_glyphs)(const App *app, GlyphGrid *grid);
    /* `grid` is NULL in a window. True if the picture changed. May be NULL. */
    bool (*pointer)(App *app, const GlyphGrid *grid, PointerEvent event);
    void (*step)(App *app, Cell by); /* an arrow key */
    void (*press)(App *app);         /* Enter or Space */
    void (*back)(App *app);
} PentaScreen;

/* It lasts until it is closed, with NULL, or another round is in play. */
void penta_screen_show(App *app, const PentaScreen *screen);
void penta_screen_follow(App *app);
/* As AppKind.key. */
bool penta_screen_key(App *app, const char *key);

void penta_on_back(App *app, const char *unused);
bool penta_shows_screen(const App *app, const char *unused);
