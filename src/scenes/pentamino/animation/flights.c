#include "scenes/pentamino/animation/flights.h"

#include <math.h>

#define FLIGHT_SECONDS 0.45
#define GAP_SECONDS 0.13

static int reading_order(const PentaGame *game, int piece)
{
    Cell first = penta_lying_form(game, &game->pieces[piece]).cells[0];
    return first.y * PENTA_MAX_SIDE + first.x;
}

void penta_flights_begin(PentaFlights *flights, App *app, const PentaGame *before,
                         const PentaGame *game)
{
    if (!app->animated)
        return;
    const PentaPiece *after = game->pieces;
    if (!penta_flights_running(flights, app))
        *flights = (PentaFlights){0};
    flights->to = *game;
    int order[PENTA_MAX_PIECES];
    for (int piece = 0; piece < game->piece_count; piece++)
        order[piece] = reading_order(game, piece);
    /* Many pieces take no longer than two dozen. */
    int arrivals = penta_count_on_field(game) - penta_count_on_field(before);
    double gap = GAP_SECONDS * fmin(1, 24.0 / max_int(arrivals, 1));
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (penta_pieces_equal(&before->pieces[piece], &after[piece]))
            continue;
        int earlier = 0;
        for (int other = 0; other < game->piece_count; other++)
            earlier += !penta_pieces_equal(&before->pieces[other], &after[other]) &&
                       order[other] < order[piece];
        flights->from[piece] = before->pieces[piece];
        flights->lands[piece] = app->now + earlier * gap + FLIGHT_SECONDS;
        flights->ends = fmax(flights->ends, flights->lands[piece]);
    }
    app_animate_until(app, flights->ends);
}

void penta_flights_follow(PentaFlights *flights, const PentaPlay *play)
{
    if (penta_is_holding(&play->held) || !penta_games_equal(&flights->to, penta_play_game(play)))
        flights->ends = 0;
}

bool penta_flights_running(const PentaFlights *flights, const App *app)
{
    return app->animated && app->now < flights->ends;
}

/* 0 while it waits, and 1 once it has landed. */
static double progress_of(const PentaFlights *flights, const App *app, int piece)
{
    double lands = flights->lands[piece];
    if (!penta_flights_running(flights, app) || app->now >= lands)
        return 1;
    return progress_at(app->now, lands - FLIGHT_SECONDS, FLIGHT_SECONDS);
}

bool penta_piece_is_flying(const PentaFlights *flights, const App *app, int piece)
{
    double progress = progress_of(flights, app, piece);
    return progress > 0 && progress < 1;
}

PentaGame penta_flights_ground(const PentaFlights *flights, const App *app, const PentaGame *game)
{
    PentaGame ground = *game;
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (penta_piece_is_flying(flights, app, piece))
            penta_return_to_tray(&ground, piece);
        else if (progress_of(flights, app, piece) < 1)
            ground.pieces[piece] = flights->from[piece];
    }
    return ground;
}

/* Shows `to` flipped and turned back towards the position `from`, all the way when `left` is 1. */
static Canvas unwound(const Canvas *canvas, int from, PieceSprite to, double left)
{
    for (int flips = 0; flips < 2 && from >= 0; flips++) {
        for (int turns = 0; turns < 4; turns++) {
            if (from == to.position) {
                Canvas flipped = canvas_scaled(canvas, cos(flips * left * TAU / 2), 1);
                return canvas_turned(&flipped, (turns == 3 ? 1 : -turns) * left * TAU / 4);
            }
            from = penta_kind_position_after(to.kinds, to.shape, from, PENTA_TURN_RIGHT);
        }
        from = penta_kind_position_after(to.kinds, to.shape, from, PENTA_FLIP_SIDEWAYS);
    }
    return *canvas;
}

static void draw_flight(const PentaFlights *flights, const App *app, const PentaPlay *play,
                        const PentaLayout *layout, const Canvas *canvas, int piece)
{
    const PentaPiece *origin = &flights->from[piece];
    PieceSprite from = origin->on_field ? penta_frame_sprite(&layout->field, origin)
                                        : penta_layout_tray_sprite(layout, play, piece);
    PieceSprite to = penta_frame_sprite(&layout->field, &penta_play_game(play)->pieces[piece]);
    Point start = rect_centre(penta_sprite_box(from));
    Point end = rect_centre(penta_sprite_box(to));
    double left = (1 + cos(progress_of(flights, app, piece) * TAU / 2)) / 2;
    double scale = 1 + (from.cell / to.cell - 1) * left;
    Canvas moved = canvas_moved(
        canvas, (Point){end.x + (start.x - end.x) * left, end.y + (start.y - end.y) * left});
    Canvas sized = canvas_scaled(&moved, scale, scale);
    Canvas turned = unwound(&sized, from.position, to, left);
    to.corner = (Point){to.corner.x - end.x, to.corner.y - end.y};
    penta_draw_piece(&turned, to);
}

void penta_flights_draw(const PentaFlights *flights, const App *app, const PentaPlay *play,
                        const PentaLayout *layout, const Canvas *canvas)
{
    for (int piece = 0; piece < penta_play_game(play)->piece_count; piece++)
        if (penta_piece_is_flying(flights, app, piece))
            draw_flight(flights, app, play, layout, canvas, piece);
}
