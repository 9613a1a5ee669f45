/* Pentamino's pictures for files and printers. Each sheet borrows what it shows. */
#pragma once

#include "pentamino/solution_list.h"
#include "ui/files/picture_file.h"
#include "ui/files/sheet.h"

/* The figure and the pieces on the field. */
Sheet penta_field_sheet(const PentaGame *game, PictureFormat format);

/* More would take long to make, and be too much for viewers. */
int penta_most_solutions_on_sheet(PictureFormat format);
/* The list is not empty, and `total` counts those that it lacks too. If the sheet cannot show them
 * all, it shows the first and says so. */
Sheet penta_solution_sheet(const PentaSolutionList *list, long long total, PictureFormat format);
/* Sets the subtitle. */
void penta_sheet_count_solutions(Sheet *sheet, int shown, long long total, bool distinct);
/* Adds a note if that sheet, saved as `path`, leaves any out. */
void penta_note_solutions_left_out(const Sheet *sheet, long long total, const char *path,
                                   Findings *findings);
