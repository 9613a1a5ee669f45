/* Exporting and printing pictures. Without a path, each export asks for one. */
#pragma once

#include "scenes/pentamino/print/sheets.h"
#include "ui/files/export.h"

void penta_export_field(const PentaGame *game, App *app, const char *typed);
void penta_export_worksheet(const PentaGame *game, App *app, const char *typed);
void penta_print_worksheet(const PentaGame *game, App *app);
/* The list is whole, and not empty. */
/* `solid` is NULL unless the list is of one. */
void penta_export_solutions(const PentaSolutionList *list, const TilingProblem *solid, App *app,
                            const char *typed);
