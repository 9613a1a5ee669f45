/* The solutions of one figure, small enough to keep by the million. */
#pragma once

#include "pentamino/solver/solver.h"

/* Where each piece lies. Plain bytes, so a background job can send it. A list keeps only as many
 * of the numbers as its figure can need. */
typedef struct {
    uint16_t places[PENTA_MAX_KINDS + 2 * PENTA_MAX_COPIES];
} PentaSolution;

typedef struct {
    PentaGame figure; /* with every piece in the tray */
    bool distinct;    /* turned and mirrored copies are left out */
    size_t width;     /* numbers for each solution */
    uint16_t *places;
    size_t count;
    size_t capacity;
} PentaSolutionList;

/* Of a game that was solved from its bare figure. */
PentaSolution penta_solution_of(const PentaGame *solved);

/* Empty, for the game's figure whatever lies on it. */
PentaSolutionList penta_solution_list_new(const PentaGame *game, bool distinct);
void penta_solution_list_add(PentaSolutionList *list, const PentaSolution *items, size_t count);
/* From the `places` of another list for the same figure. */
void penta_solution_list_append(PentaSolutionList *list, const uint16_t *places, size_t count);
/* The figure, filled in that way. */
PentaGame penta_solution_list_game(const PentaSolutionList *list, size_t index);
void penta_solution_list_free(PentaSolutionList *list);

/* A list may hold the solutions of a solid instead, if it has this width. */
size_t penta_solid_solution_width(const TilingProblem *solid);
void penta_solution_list_add_solid(PentaSolutionList *list, const Placements *solution);
Placements penta_solution_list_solid(const PentaSolutionList *list, size_t index);
