/* A problem with its geometry taken out: choose options so that each cell is in exactly one, and no
 * kind is used more often than it has copies. Both ways of searching work on this. */
#pragma once

#include <stddef.h>

#include "pentamino/solver/setup/site.h"

enum { COVER_ANY_NUMBER = INT16_MAX };

typedef struct {
    int16_t copies; /* COVER_ANY_NUMBER if the cells would run out first */
    bool needed;    /* every copy must be used */
} CoverKind;

/* One way to lay a piece. */
typedef struct {
    uint32_t start; /* of its cells in the cover's `cells`, where they ascend */
    uint16_t kind;
    uint8_t size;
    uint8_t uses; /* how many copies it takes: 1, but for symmetric_cover() */
} Option;

/* An item is a cell or a kind: kind k is item cell_count + k. */
typedef struct {
    int cell_count;
    int kind_count;
    CoverKind kinds[SUPPLY_MAX_KINDS];
    /* The site's, or NULL unless every option's cells hang together by them. */
    const int16_t *neighbours;
    int option_count;
    Option *options; /* in the order of their first cells */
    int16_t *cells;
    size_t cells_used, cell_capacity, option_capacity;
} Cover;

/* Has an option for each way in which a piece fits the site. */
Cover cover_of(const Site *site, const Supply *supply);
/* With the same cells and kinds, and no options. */
Cover cover_like(const Cover *cover);
void cover_add(Cover *cover, int kind, int uses, const int16_t *cells, int size);
void cover_free(Cover *cover);
bool option_has_item(const Cover *cover, const Option *option, int item);
/* Where each of the cells goes, in ascending order. */
void cells_mapped(const int16_t *cells, int size, const int16_t *map, int16_t *mapped);
/* Like strcmp(). */
int cells_compare(const int16_t *a, const int16_t *b, int size);

static inline const int16_t *option_cells(const Cover *cover, const Option *option)
{
    return cover->cells + option->start;
}
