/* Show Solution, in the game and in the editor: hands out a solution's moves one at a time. The
 * scene plays each move, and sets the pace. */
#pragma once

#include "blast/map.h"
#include "ui/shell/app.h"

/* Start from {0}. */
typedef struct {
    Cell moves[BLAST_MAX_CELLS];
    int count;
    int played;
    double due_at; /* of the next move */
} BlastShownSolution;

void blast_shown_solution_start(BlastShownSolution *solution, App *app, const Cell *moves,
                                int count, double first_move_at);
void blast_shown_solution_stop(BlastShownSolution *solution);
bool blast_shown_solution_is_running(const BlastShownSolution *solution);
int blast_shown_solution_moves_left(const BlastShownSolution *solution);
/* Only while it is running. */
Cell blast_shown_solution_next_move(const BlastShownSolution *solution);

/* For the scene's `update`. True if a move is due: play it, and then schedule the one after.
 * None is while the scene is covered. */
bool blast_shown_solution_take_due(BlastShownSolution *solution, App *app, Cell *move);
/* Harmless after the last move. */
void blast_shown_solution_schedule(BlastShownSolution *solution, App *app, double next_move_at);
