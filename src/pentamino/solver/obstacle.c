#include "pentamino/solver/obstacle.h"

#include <stdio.h>

#include "base/platform.h"
#include "pentamino/shapes.h"

void penta_obstacle_text(PentaObstacle obstacle, Cell origin, Buffer *out)
{
    int number = obstacle.number;
    char letter = PENTA_LETTERS[obstacle.shape];
    int x = obstacle.cell.x - origin.x + 1;
    int y = obstacle.cell.y - origin.y + 1;
    char place[40];
    snprintf(place, sizeof place, obstacle.layer ? "%d,%d,%d" : "%d,%d", x, y, obstacle.layer);
    switch (obstacle.kind) {
    case PENTA_NO_OBSTACLE:
        break;
    case PENTA_NO_FIGURE:
        buffer_add_text(out, _("No cell is marked, so there is no figure to fill."));
        break;
    case PENTA_TOO_MANY_CELLS:
        buffer_printf(out,
                      P_("The figure has %d cell, and all twelve pieces cover only 60.",
                         "The figure has %d cells, and all twelve pieces cover only 60.", number),
                      number);
        break;
    case PENTA_NOT_FIVES:
        buffer_printf(out,
                      P_("The figure has %d cell, which is not a multiple of five.",
                         "The figure has %d cells, which is not a multiple of five.", number),
                      number);
        break;
    case PENTA_PIECE_STICKS_OUT:
        buffer_printf(out, _("Piece %s sticks out of the figure."),
                      obstacle.name[0] ? obstacle.name : (char[]){letter, '\0'});
        break;
    case PENTA_PIECE_NOT_ALLOWED:
        buffer_printf(out, _("Piece %c is on the figure, but is not one of those allowed."),
                      letter);
        break;
    case PENTA_TOO_FEW_PIECES:
        buffer_printf(out,
                      P_("The figure needs %d more piece than it may use.",
                         "The figure needs %d more pieces than it may use.", number),
                      number);
        break;
    case PENTA_REGION_NOT_FIVES:
        buffer_printf(out,
                      P_("The region at %d,%d has %d cell, which is not a multiple of five.",
                         "The region at %d,%d has %d cells, which is not a multiple of five.",
                         number),
                      x, y, number);
        break;
    case PENTA_CELL_OUT_OF_REACH:
        buffer_printf(out, _("No piece reaches cell %s."), place);
        break;
    case PENTA_PIECE_FITS_NOWHERE:
        buffer_printf(out, _("Piece %s is needed, but fits nowhere."),
                      obstacle.name[0] ? obstacle.name : (char[]){letter, '\0'});
        break;
    case PENTA_EVERY_WAY_WAS_TRIED:
        buffer_add_text(out, _("Every way was tried, and none fills the figure."));
        break;
    case PENTA_TOO_MANY_HOLES:
        buffer_printf(out, _("There are more holes than free cells (%d)."), number);
        break;
    case PENTA_TOO_LITTLE_AREA:
        buffer_printf(out,
                      P_("There is %d cell to cover, and the pieces cover only %d.",
                         "There are %d cells to cover, and the pieces cover only %d.", number),
                      number, obstacle.other);
        break;
    case PENTA_NO_SUCH_AREA:
        buffer_printf(out,
                      P_("No choice of the pieces covers exactly %d cell.",
                         "No choice of the pieces covers exactly %d cells.", number),
                      number);
        break;
    case PENTA_REGION_OF_NO_SUCH_AREA:
        buffer_printf(
            out,
            P_("The region at %s has %d cell, and no choice of the pieces covers that many.",
               "The region at %s has %d cells, and no choice of the pieces covers that many.",
               number),
            place, number);
        break;
    case PENTA_WRONG_COLOURS:
        buffer_printf(out,
                      _("Coloured like a chessboard, the free cells are %d dark and %d light, and "
                        "the pieces cannot cover those numbers."),
                      number, obstacle.other);
        break;
    }
}

bool penta_obstacle_has_cell(PentaObstacle obstacle)
{
    return obstacle.layer == 0 &&
           (obstacle.kind == PENTA_REGION_NOT_FIVES || obstacle.kind == PENTA_CELL_OUT_OF_REACH ||
            obstacle.kind == PENTA_REGION_OF_NO_SUCH_AREA);
}

void penta_obstacle_text_by_cross(PentaObstacle obstacle, Buffer *out)
{
    int cells = obstacle.number;
    if (!penta_obstacle_has_cell(obstacle))
        penta_obstacle_text(obstacle, (Cell){0, 0}, out);
    else if (obstacle.kind == PENTA_CELL_OUT_OF_REACH)
        buffer_add_text(out, _("No piece reaches the cell with the red cross."));
    else if (obstacle.kind == PENTA_REGION_NOT_FIVES)
        buffer_printf(
            out,
            P_("The region with the red cross has %d cell, which is not a multiple of five.",
               "The region with the red cross has %d cells, which is not a multiple of five.",
               cells),
            cells);
    else
        buffer_printf(out,
                      P_("The region with the red cross has %d cell, and no choice of the pieces "
                         "covers that many.",
                         "The region with the red cross has %d cells, and no choice of the pieces "
                         "covers that many.",
                         cells),
                      cells);
}

void penta_obstacle_advice(PentaObstacle obstacle, Buffer *out)
{
    if (obstacle.holes > 0)
        buffer_printf(out, _("To leave some cells empty, use \"holes: %d\"."), obstacle.holes);
}
