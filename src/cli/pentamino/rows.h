/* A figure as rows of '.', '#' and a character for each piece, layer by layer. */
#pragma once

#include "base/cell.h"
#include "cli/output.h"
#include "pentamino/formats/figure_text.h"

/* Whether its game has a piece on the field that is no part of its problem, such as a parked one.
 */
bool pentamino_has_stray_piece(const PentaFigure *figure);
/* Around the figure and any pieces beside it. */
Box pentamino_figure_box(const PentaFigure *figure);
/* Of a game on the field. */
json_t *pentamino_json_rows(const PentaGame *game, Box box);
/* Adds "rows", or "layers" for a solid. */
void pentamino_json_add_drawing(json_t *object, const PentaFigure *figure, Box box);
/* The pieces that lie on it, with their cells counted from 1 in `box`. */
json_t *pentamino_json_placements(const TilingProblem *problem, Box box);
/* Adds "pieces", "holes", "flip" and "placements". */
void pentamino_json_add_rules(json_t *object, const TilingProblem *problem, Box box);
void pentamino_print_drawing(const CliCall *call, const PentaFigure *figure, Box box);
