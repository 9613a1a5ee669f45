#include "pentamino/solution_list.h"

#include <stdlib.h>
#include <string.h>

#include "pentamino/hint.h"

/* A place is 0 for the tray, or else one more than a number that counts positions, then cells. */
PentaSolution penta_solution_of(const PentaGame *solved)
{
    PentaSolution solution = {0};
    for (int i = 0; i < PENTA_PIECES; i++) {
        const PentaPiece *piece = &solved->pieces[i];
        int cell = piece->corner.y * PENTA_WIDTH + piece->corner.x;
        if (piece->on_field)
            solution.places[i] = (uint16_t)(cell * PENTA_MAX_POSITIONS + piece->position + 1);
    }
    return solution;
}

PentaGame penta_solution_list_game(const PentaSolutionList *list, size_t index)
{
    PentaGame game = list->figure;
    for (int i = 0; i < PENTA_PIECES; i++) {
        int place = list->items[index].places[i] - 1;
        int cell = place / PENTA_MAX_POSITIONS;
        if (place >= 0)
            penta_place(&game, i, place % PENTA_MAX_POSITIONS,
                        (Cell){cell % PENTA_WIDTH, cell / PENTA_WIDTH});
    }
    return game;
}

PentaSolutionList penta_solution_list_new(const PentaGame *game, bool distinct)
{
    PentaSolutionList list = {penta_without(game, PENTA_ALL_SHAPES), distinct};
    list.figure.select_mode = false;
    return list;
}

void penta_solution_list_add(PentaSolutionList *list, const PentaSolution *items, size_t count)
{
    if (count == 0)
        return;
    list->items = grow(list->items, &list->capacity, list->count + count, sizeof *items);
    memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
}

void penta_solution_list_free(PentaSolutionList *list)
{
    free(list->items);
    *list = (PentaSolutionList){0};
}
