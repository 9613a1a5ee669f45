#include "pentamino/solver/tree/images.h"

#include <string.h>

static const Option *option_of_step(const Walk *walk, int step)
{
    return &walk->cover->options[walk->steps[step].option];
}

static int kind_of_step(const Image *image, const Setup *setup, int step)
{
    int kind = option_of_step(image->walk, step)->kind;
    return image->symmetry->mirrors ? setup->supply.kinds[kind].twin : kind;
}

void image_make(Image *image, const Walk *walk, const SiteSymmetry *symmetry)
{
    image->walk = walk;
    image->symmetry = symmetry;
    for (int step = 0; step < walk->depth; step++) {
        const Option *option = option_of_step(walk, step);
        for (int i = 0; i < option->size; i++)
            image->step_at[symmetry->image[option_cells(walk->cover, option)[i]]] = (int16_t)step;
    }
}

bool image_has(const Image *image, const Setup *setup, int index)
{
    const Option *option = &image->walk->cover->options[index];
    const int16_t *cells = option_cells(image->walk->cover, option);
    int step = image->step_at[cells[0]];
    for (int i = 1; i < option->size; i++)
        if (image->step_at[cells[i]] != step)
            return false;
    return kind_of_step(image, setup, step) == option->kind;
}

static int next_piece(const Setup *setup, int kind, int *used)
{
    int piece = setup->supply.kinds[kind].piece;
    while (setup->supply.kind_of_piece[piece] != kind ||
           used[piece] >= setup->problem->pieces.kinds[piece].copies)
        piece++;
    used[piece]++;
    return piece;
}

void image_as_placements(const Image *image, const Setup *setup, Placements *solution)
{
    const Placements *placed = &setup->problem->placed;
    size_t cells = (size_t)setup->problem->figure.count;
    int used[PIECE_SET_MAX_KINDS] = {0};
    solution->count = placed->count;
    for (int i = 0; i < placed->count; i++)
        used[solution->kind[i] = placed->kind[i]]++;
    /* For now, each free cell holds its step. */
    memcpy(solution->cover, placed->cover, cells * sizeof *placed->cover);
    for (int cell = 0; cell < setup->site.count; cell++)
        solution->cover[setup->site.in_figure[cell]] = (uint16_t)image->step_at[cell];
    uint16_t cover_of_step[FIGURE_MAX_CELLS];
    memset(cover_of_step, 0, (size_t)image->walk->depth * sizeof *cover_of_step);
    for (size_t i = 0; i < cells; i++) {
        if (placed->cover[i])
            continue;
        int step = solution->cover[i];
        int kind = kind_of_step(image, setup, step);
        if (!cover_of_step[step] && setup->supply.kinds[kind].piece >= 0) {
            solution->kind[solution->count++] = (uint8_t)next_piece(setup, kind, used);
            cover_of_step[step] = (uint16_t)solution->count;
        }
        solution->cover[i] = cover_of_step[step];
    }
}
