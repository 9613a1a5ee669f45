#include "pentamino/solution_list.h"

#include <stdlib.h>
#include <string.h>

#include "pentamino/supply.h"

/* A place is 0 for the tray, or else one more than a number that counts positions, then cells. */
static uint16_t place_of(const PentaPiece *piece)
{
    int cell = piece->corner.y * PENTA_MAX_SIDE + piece->corner.x;
    return (uint16_t)(piece->on_field ? cell * PENTA_MAX_POSITIONS + piece->position + 1 : 0);
}

static void put_in_place(PentaGame *game, int piece, int place)
{
    int cell = (place - 1) / PENTA_MAX_POSITIONS;
    if (place > 0)
        penta_place(game, piece, (place - 1) % PENTA_MAX_POSITIONS,
                    (Cell){cell % PENTA_MAX_SIDE, cell / PENTA_MAX_SIDE});
}

/* The place of each of the tray's pieces, and then the shape and place of each copy. */
PentaSolution penta_solution_of(const PentaGame *solved)
{
    PentaSolution solution = {0};
    uint16_t *next = solution.places;
    for (int i = 0; i < solved->piece_count; i++) {
        if (i >= penta_kinds_count(&solved->kinds))
            *next++ = solved->pieces[i].shape;
        *next++ = place_of(&solved->pieces[i]);
    }
    return solution;
}

PentaGame penta_solution_list_game(const PentaSolutionList *list, size_t index)
{
    PentaGame game = list->figure;
    const uint16_t *next = list->places + index * list->width;
    const uint16_t *end = next + list->width;
    for (int i = 0; i < list->figure.piece_count; i++)
        put_in_place(&game, i, *next++);
    for (; next < end; next += 2)
        put_in_place(&game, next[0], next[1]);
    return game;
}

PentaSolutionList penta_solution_list_new(const PentaGame *game, bool distinct)
{
    PentaSolutionList list = {penta_bare(game), distinct};
    list.figure.select_mode = false;
    int copies = min_int(penta_most_copies(game), PENTA_MAX_COPIES);
    list.width = (size_t)list.figure.piece_count + 2 * (size_t)copies;
    return list;
}

void penta_solution_list_append(PentaSolutionList *list, const uint16_t *places, size_t count)
{
    if (count == 0)
        return;
    size_t size = list->width * sizeof *places;
    list->places = grow(list->places, &list->capacity, list->count + count, size);
    memcpy(list->places + list->count * list->width, places, count * size);
    list->count += count;
}

void penta_solution_list_add(PentaSolutionList *list, const PentaSolution *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        penta_solution_list_append(list, items[i].places, 1);
}

void penta_solution_list_free(PentaSolutionList *list)
{
    free(list->places);
    *list = (PentaSolutionList){0};
}

/* For each cell its cover, and then for each cell the kind of its piece. */
size_t penta_solid_solution_width(const TilingProblem *solid)
{
    return 2 * (size_t)solid->figure.count;
}

void penta_solution_list_add_solid(PentaSolutionList *list, const Placements *solution)
{
    size_t cells = list->width / 2;
    uint16_t places[2 * FIGURE_MAX_CELLS];
    for (size_t i = 0; i < cells; i++) {
        places[i] = solution->cover[i];
        places[cells + i] = places[i] ? solution->kind[places[i] - 1] : 0;
    }
    penta_solution_list_append(list, places, 1);
}

Placements penta_solution_list_solid(const PentaSolutionList *list, size_t index)
{
    size_t cells = list->width / 2;
    const uint16_t *places = list->places + index * list->width;
    Placements solution = {0};
    for (size_t i = 0; i < cells; i++) {
        solution.cover[i] = places[i];
        solution.count = max_int(solution.count, places[i]);
        if (places[i])
            solution.kind[places[i] - 1] = (uint8_t)places[cells + i];
    }
    return solution;
}
