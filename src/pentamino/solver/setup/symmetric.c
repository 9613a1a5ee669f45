#include "pentamino/solver/setup/symmetric.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

static int number_cycles(const Site *site, const int16_t *image, int16_t *cycle_of)
{
    int count = 0;
    memset(cycle_of, NO_CELL, (size_t)site->count * sizeof *cycle_of);
    for (int first = 0; first < site->count; first++) {
        if (cycle_of[first] != NO_CELL)
            continue;
        for (int cell = first; cycle_of[cell] == NO_CELL; cell = image[cell])
            cycle_of[cell] = (int16_t)count;
        count++;
    }
    return count;
}

static bool overlap(const int16_t *a, const int16_t *b, int size)
{
    for (int i = 0, j = 0; i < size && j < size; a[i] < b[j] ? i++ : j++)
        if (a[i] == b[j])
            return true;
    return false;
}

/* How many pieces it makes with its images. 0 if they overlap, or if one of them is lower and so
 * stands for them all. */
static int count_images(const int16_t *cells, int size, const int16_t *image)
{
    int16_t moved[2][POLYFORM_MAX_CELLS];
    const int16_t *last = cells;
    for (int count = 1;; count++) {
        cells_mapped(last, size, image, moved[count % 2]);
        last = moved[count % 2];
        int order = cells_compare(last, cells, size);
        if (order == 0)
            return count;
        if (order < 0 || overlap(last, cells, size))
            return 0;
    }
}

/* Twins are used equally often, so the first of them keeps the count for both. */
static int counted_as(const Setup *setup, const SiteSymmetry *symmetry, int kind)
{
    int twin = symmetry->mirrors ? setup->supply.kinds[kind].twin : kind;
    return twin < kind ? twin : kind;
}

Cover symmetric_cover(const Setup *setup, int symmetry)
{
    const Cover *whole = &setup->cover;
    const SiteSymmetry *moving = &setup->site.symmetries[symmetry];
    int16_t *cycle_of = allocate((size_t)whole->cell_count, sizeof *cycle_of);
    Cover cover = cover_like(whole);
    cover.cell_count = number_cycles(&setup->site, moving->image, cycle_of);
    cover.neighbours = NULL;
    for (int kind = 0; kind < cover.kind_count; kind++)
        if (counted_as(setup, moving, kind) != kind)
            cover.kinds[kind] = (CoverKind){0};
    /* The lowest image starts at the first cell of a cycle, so the options stay in order. */
    for (const Option *option = whole->options; option < whole->options + whole->option_count;
         option++) {
        int uses = count_images(option_cells(whole, option), option->size, moving->image);
        if (moving->mirrors && setup->supply.kinds[option->kind].twin != option->kind)
            uses /= 2;
        int kind = counted_as(setup, moving, option->kind);
        if (uses == 0 || uses > cover.kinds[kind].copies)
            continue;
        int16_t cycles[POLYFORM_MAX_CELLS];
        cells_mapped(option_cells(whole, option), option->size, cycle_of, cycles);
        int size = 1;
        for (int i = 1; i < option->size; i++)
            if (cycles[i] != cycles[size - 1])
                cycles[size++] = cycles[i];
        cover_add(&cover, kind, uses, cycles, size);
    }
    free(cycle_of);
    return cover;
}

SymmetrySet symmetries_like(const Site *site, int symmetry)
{
    const int16_t *own = site->symmetries[symmetry].image;
    SymmetrySet alike = 0;
    for (int other = 0; other < site->symmetry_count; other++) {
        for (int side = 0; side < site->symmetry_count && !(alike & bit(other)); side++) {
            const int16_t *turn = site->symmetries[side].image;
            int cell = 0;
            while (cell < site->count &&
                   site->symmetries[other].image[turn[cell]] == turn[own[cell]])
                cell++;
            alike |= cell == site->count ? bit(other) : 0;
        }
    }
    return alike;
}
