#include "pentamino/reshape.h"

#include <string.h>

#include "pentamino/form.h"

/* Takes what lies in one area to another, with a motion on the way if `motion` is not NULL. */
typedef struct {
    Box from;
    Box to;
    const PentaMotion *motion;
} Journey;

CellGrid penta_figure_grid(PentaGame *game)
{
    _Static_assert(sizeof(bool) == 1, "a figure has a byte for each cell");
    return (CellGrid){(uint8_t *)game->figure, PENTA_MAX_SIDE, penta_field(game)};
}

static Box used_area(const PentaGame *game)
{
    Box box = penta_bounds(game, true);
    return (Box){box.x, box.y, box.width, box.height};
}

static Cell destination(Journey journey, Cell cell)
{
    cell = (Cell){cell.x - journey.from.x, cell.y - journey.from.y};
    if (journey.motion)
        cell = penta_cell_after(cell, journey.from.width, journey.from.height, *journey.motion);
    return (Cell){journey.to.x + cell.x, journey.to.y + cell.y};
}

static void carry_piece(PentaGame *game, PentaPiece piece, Journey journey)
{
    PentaForm lying = penta_lying_form(game, &piece);
    for (int i = 0; i < lying.count; i++)
        lying.cells[i] = destination(journey, lying.cells[i]);
    penta_place_on(game, penta_piece_of_shape(game, piece.shape), lying.cells, lying.count);
}

static void carry(PentaGame *game, Journey journey)
{
    const PentaGame before = *game;
    *game = penta_bare(&before);
    memset(game->figure, 0, sizeof game->figure);
    for (int y = journey.from.y; y < journey.from.y + journey.from.height; y++)
        for (int x = journey.from.x; x < journey.from.x + journey.from.width; x++) {
            Cell to = destination(journey, (Cell){x, y});
            game->figure[to.y][to.x] = before.figure[y][x];
        }
    for (int i = 0; i < before.piece_count; i++)
        if (before.pieces[i].on_field)
            carry_piece(game, before.pieces[i], journey);
}

bool penta_shift_figure(PentaGame *game, int right, int down)
{
    Box from = used_area(game);
    Box to = box_moved(from, right, down, penta_field(game));
    if (from.width == 0 || (to.x == from.x && to.y == from.y))
        return false;
    carry(game, (Journey){from, to});
    return true;
}

bool penta_turn_figure(PentaGame *game, PentaMotion motion)
{
    Box from = used_area(game);
    Box to = from;
    if (motion == PENTA_TURN_RIGHT || motion == PENTA_TURN_LEFT) {
        if (from.width > game->height || from.height > game->width)
            return false;
        /* Rounded towards 0, so that the next turn takes the shift back. */
        int shift = (from.width - from.height) / 2;
        to = box_moved((Box){from.x, from.y, from.height, from.width}, shift, -shift,
                       penta_field(game));
    }
    carry(game, (Journey){from, to, &motion});
    return true;
}
