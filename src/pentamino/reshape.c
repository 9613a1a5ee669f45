#include "pentamino/reshape.h"

#include <string.h>

#include "pentamino/form.h"
#include "pentamino/hint.h"

/* Takes what lies in one area to another, with a motion on the way if `motion` is not NULL. */
typedef struct {
    Box from;
    Box to;
    const PentaMotion *motion;
} Journey;

CellGrid penta_figure_grid(PentaGame *game)
{
    _Static_assert(sizeof(bool) == 1, "a figure has a byte for each cell");
    return (CellGrid){(uint8_t *)game->figure, PENTA_WIDTH, PENTA_FIELD_AREA};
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

static void carry_piece(PentaGame *game, int index, PentaPiece piece, Journey journey)
{
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&piece, cells);
    for (int i = 0; i < PENTA_CELLS; i++)
        cells[i] = destination(journey, cells[i]);
    penta_recognise(cells, &piece.shape, &piece.position, &piece.corner);
    penta_place(game, index, piece.position, piece.corner);
}

static void carry(PentaGame *game, Journey journey)
{
    const PentaGame before = *game;
    *game = penta_without(&before, PENTA_ALL_SHAPES);
    memset(game->figure, 0, sizeof game->figure);
    for (int y = journey.from.y; y < journey.from.y + journey.from.height; y++)
        for (int x = journey.from.x; x < journey.from.x + journey.from.width; x++) {
            Cell to = destination(journey, (Cell){x, y});
            game->figure[to.y][to.x] = before.figure[y][x];
        }
    for (int i = 0; i < PENTA_PIECES; i++)
        if (before.pieces[i].on_field)
            carry_piece(game, i, before.pieces[i], journey);
}

bool penta_shift_figure(PentaGame *game, int right, int down)
{
    Box from = used_area(game);
    Box to = box_moved(from, right, down, PENTA_FIELD_AREA);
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
        if (from.width > PENTA_HEIGHT)
            return false;
        /* Rounded towards 0, so that the next turn takes the shift back. */
        int shift = (from.width - from.height) / 2;
        to = box_moved((Box){from.x, from.y, from.height, from.width}, shift, -shift,
                       PENTA_FIELD_AREA);
    }
    carry(game, (Journey){from, to, &motion});
    return true;
}
