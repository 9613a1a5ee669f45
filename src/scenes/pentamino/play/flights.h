/* Pieces that Hint or Solve has placed, shown flying there. The game has already moved on. */
#pragma once

#include "scenes/pentamino/picture/layout.h"
#include "ui/shell/app.h"

typedef struct {
    PentaGame to;
    PentaPiece from[PENTA_PIECES];
    double lands[PENTA_PIECES]; /* 0 for a piece that stays put */
    double ends;
} PentaFlights;

/* For each piece that has moved since `before`, one after another. */
void penta_flights_begin(App *app, const PentaGame *before);
/* Call after every change: whatever the player does to a piece lands them all. */
void penta_flights_follow(App *app);
bool penta_flights_running(const App *app);
bool penta_piece_is_flying(const App *app, int piece);
/* The game as it looks now: a piece that waits is where it was, and one that flies is nowhere. */
PentaGame penta_flights_ground(const App *app);
void penta_flights_draw(const App *app, const PentaLayout *layout, const Canvas *canvas);
