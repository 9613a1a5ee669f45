#include "blast/element_traits.h"

static const BlastTraits TRAITS[BLAST_ELEMENTS] = {
    [BLAST_EMPTY] = {.byte = 0},
    [1] = {.byte = 1, .cost = 1, .set_off = true, .blown = true},
    [2] = {.byte = 2, .cost = 1, .set_off = true, .blown = true},
    [3] = {.byte = 3, .cost = 1, .set_off = true, .blown = true},
    [4] = {.byte = 4, .cost = 1, .set_off = true, .blown = true},
    [5] = {.byte = 5, .cost = 1, .set_off = true, .blown = true},
    [BLAST_BOMB] = {.byte = 6},
    [BLAST_BRIDGE] = {.byte = 7},
    [BLAST_DETONATOR] = {.byte = 8, .cost = 1},
    [BLAST_FAN_LEFT] = {.byte = BLAST_NO_BYTE},
    [BLAST_FAN_RIGHT] = {.byte = BLAST_NO_BYTE},
};

const BlastTraits *blast_traits(int element)
{
    return &TRAITS[element];
}

int blast_element_from_byte(int byte)
{
    for (int element = 0; element < BLAST_ELEMENTS; element++)
        if (TRAITS[element].byte == byte)
            return element;
    return -1;
}

/* Row by row, the top one first. */
Cell blast_stored_cell(const BlastMap *map, int index)
{
    return (Cell){index % map->width, index / map->width};
}
