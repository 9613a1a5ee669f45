/* Part of the field as rows of '.', '#' and piece letters. */
#pragma once

#include "cli/output.h"
#include "pentamino/formats/game_file.h"

/* The whole field for a .pmn file, in which places matter; otherwise just the figure. */
Box pentamino_shown_box(const PentaGame *game, PentaFormat format);
json_t *pentamino_json_rows(const PentaGame *game, Box box);
void pentamino_print_rows(const CliCall *call, const PentaGame *game, Box box);
