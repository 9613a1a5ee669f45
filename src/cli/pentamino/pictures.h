/* Saving figures and solutions, with .svg as one more format. Each function that returns a bool is
 * false, with the reason, if nothing was or could be saved. */
#pragma once

#include "base/buffer.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/solution_list.h"

/* The solutions that go into one file. Set the first two fields, and leave the rest zero. */
typedef struct {
    const char *path;
    bool distinct;
    long long count;
    PentaFigure *first;
    Buffer text;    /* of every solution so far */
    Findings notes; /* on what the text leaves out */
    /* Those that a sheet can show: of a classic figure, or else of any other. */
    PentaSolutionList games;
    Placements *tilings;
    int tiling_count;
    size_t tiling_capacity;
} PentaminoFile;

/* Whether the ending names a format. */
bool pentamino_check_ending(const char *path, Findings *findings);
bool pentamino_save(const PentaFigure *figure, const char *path, Findings *findings);

void pentamino_file_add(PentaminoFile *file, const PentaFigure *solved);
/* It has at least one solution. */
bool pentamino_file_save(const PentaminoFile *file, Findings *findings);
void pentamino_file_free(PentaminoFile *file);
