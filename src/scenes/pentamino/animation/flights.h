/* Pieces that Hint or Solve has placed, shown flying there. The game has already moved on. */
#pragma once

#include "scenes/pentamino/picture/layout.h"
#include "ui/shell/app.h"

typedef struct {
    PentaGame to;
    PentaPiece from[PENTA_MAX_PIECES];
    double lands[PENTA_MAX_PIECES]; /* 0 for a piece that stays put */
    double ends;
} PentaFlights;

/* For each piece that differs between the games, one after another. */
void penta_flights_begin(PentaFlights *flights, App *app, const PentaGame *before,
                         const PentaGame *game);
/* Whatever the player does to a piece lands them all. */
void penta_flights_follow(PentaFlights *flights, const PentaPlay *play);
bool penta_flights_running(const PentaFlights *flights, const App *app);
bool penta_piece_is_flying(const PentaFlights *flights, const App *app, int piece);
/* The game as it looks now: a piece that waits is where it was, and one that flies is nowhere. */
PentaGame penta_flights_ground(const PentaFlights *flights, const App *app, const PentaGame *game);
void penta_flights_draw(const PentaFlights *flights, const App *app, const PentaPlay *play,
                        const PentaLayout *layout, const Canvas *canvas);
