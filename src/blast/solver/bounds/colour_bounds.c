#include "blast/solver/bounds/colour_bounds.h"

void note_colours(uint64_t colour_columns[BLAST_COLOURS], int x, Column column)
{
    Cells colours = column_colours(column);
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        colour_columns[colour] =
            (colour_columns[colour] & ~bit(x)) | (colours >> colour * CELL_BITS & 1) << x;
}

/* Blocks keep to their columns, so a stretch of columns that hold one colour needs a blast of its
 * own, unless it passes a detonator. Of those that do, one blast can reach only the stretches that
 * pass the same three columns. */
int bound_with_detonators(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators)
{
    uint64_t reach = detonators | detonators << 1 | detonators >> 1;
    uint64_t reached[BLAST_COLOURS * (BLAST_MAX_WIDTH + 1) / 2];
    int reached_count = 0;
    int bound = 0;
    for (int colour = 0; colour < BLAST_COLOURS; colour++) {
        for (uint64_t columns = colour_columns[colour]; columns;) {
            uint64_t stretch = columns & ~(columns + (columns & -columns));
            columns ^= stretch;
            if (stretch & reach)
                reached[reached_count++] = (stretch | stretch << 1 | stretch >> 1) & detonators;
            else
                bound++;
        }
    }
    /* Each is now the detonators that could take it. Count some that share none. */
    uint64_t used = 0;
    for (uint64_t left = detonators; left; left &= left - 1) {
        for (int i = 0; i < reached_count; i++) {
            if (highest_bit(reached[i]) == lowest_bit(left) && !(reached[i] & used)) {
                used |= reached[i];
                bound++;
            }
        }
    }
    return bound;
}

/* Fans can bring any two blocks together. */
int bound_with_fans(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators)
{
    int colours = 0;
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        colours += colour_columns[colour] != 0;
    return detonators ? min_int(colours, 1) : colours;
}
