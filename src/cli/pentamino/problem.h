/* What solve and count share: a figure to fill, with the pieces that --pieces allows. */
#pragma once

#include "cli/command.h"
#include "pentamino/solver/solver.h"

extern const CliOption PENTAMINO_PIECES_OPTION;

typedef struct {
    PentaGame game;
    Box box; /* what `show` draws of it */
} PentaminoProblem;

/* A bit for each shape that --pieces names, or 0 without it. False after a usage error. */
bool pentamino_read_pieces(const CliCall *call, uint16_t *shapes);
/* Prints any notes. False, with a message, if it cannot be read or has no figure. */
bool pentamino_open_problem(const CliCall *call, const char *source, uint16_t shapes,
                            PentaminoProblem *problem);
/* Names cells as they are in the problem's drawing. The caller frees it. */
char *pentamino_reason(const PentaminoProblem *problem, PentaObstacle obstacle);
