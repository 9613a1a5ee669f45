/* A figure that a command works on, with the pieces and rules that the options give it. */
#pragma once

#include "base/cell.h"
#include "cli/command.h"
#include "pentamino/formats/figure_file.h"

extern const CliOption PENTAMINO_PIECES_OPTION;
extern const CliOption PENTAMINO_HOLES_OPTION;
extern const CliOption PENTAMINO_NO_FLIP_OPTION;
#define PENTAMINO_RULE_OPTIONS                                                                     \
    &PENTAMINO_PIECES_OPTION, &PENTAMINO_HOLES_OPTION, &PENTAMINO_NO_FLIP_OPTION

typedef struct {
    PentaFigure figure;
    Box box; /* what `show` draws of each layer */
} PentaminoProblem;

PentaOverrides pentamino_overrides(const CliCall *call);
/* Prints any notes. NULL, with a message, if it cannot be read. The caller frees it. */
PentaminoProblem *pentamino_open(const CliCall *call, const char *source);
/* The same, but a field with no figure is refused too. */
PentaminoProblem *pentamino_open_to_fill(const CliCall *call, const char *source);
