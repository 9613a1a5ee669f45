/* The actions that make pictures. Without a path, each asks for one. */
#pragma once

#include "scenes/pentamino/print/sheets.h"
#include "ui/files/export.h"

void penta_export_field(App *app, const char *typed);
void penta_export_worksheet(App *app, const char *typed);
void penta_print_worksheet(App *app, const char *unused);
/* For the action "export-sheet". `total` is as for penta_solution_sheet(). */
void penta_export_solutions(App *app, const char *typed, const PentaSolutionList *list,
                            long long total);
