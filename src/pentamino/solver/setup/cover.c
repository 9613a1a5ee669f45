#include "pentamino/solver/setup/cover.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    Polyform shape;
    int kind;
} Orientation;

Cover cover_like(const Cover *cover)
{
    Cover like = {cover->cell_count, cover->kind_count, .neighbours = cover->neighbours};
    memcpy(like.kinds, cover->kinds, sizeof like.kinds);
    return like;
}

void cover_add(Cover *cover, int kind, int uses, const int16_t *cells, int size)
{
    cover->options = grow(cover->options, &cover->option_capacity, (size_t)cover->option_count + 1,
                          sizeof *cover->options);
    cover->cells =
        grow(cover->cells, &cover->cell_capacity, cover->cells_used + (size_t)size, sizeof *cells);
    cover->options[cover->option_count++] =
        (Option){(uint32_t)cover->cells_used, (uint16_t)kind, (uint8_t)size, (uint8_t)uses};
    for (int i = 0; i < size; i++)
        cover->cells[cover->cells_used++] = cells[i];
}

void cover_free(Cover *cover)
{
    free(cover->options);
    free(cover->cells);
}

static void add_if_it_fits(Cover *cover, const Site *site, int first, const Orientation *laid)
{
    const Polyform *shape = &laid->shape;
    int x = site->cells[first].x - shape->cells[0].x;
    int y = site->cells[first].y - shape->cells[0].y;
    int z = site->cells[first].z - shape->cells[0].z;
    int16_t cells[POLYFORM_MAX_CELLS];
    for (int i = 0; i < shape->count; i++) {
        Cube cell = shape->cells[i];
        cells[i] = (int16_t)site_cell_at(site, x + cell.x, y + cell.y, z + cell.z);
        if (cells[i] == NO_CELL)
            return;
    }
    cover_add(cover, laid->kind, 1, cells, shape->count);
}

static CoverKind limit_of(const Supply *supply, const SupplyKind *kind)
{
    bool is_hole = kind->piece < 0;
    int room = (supply->free_cells - supply->holes) / kind->shape.count;
    if (!is_hole && kind->copies == room && room > 1)
        return (CoverKind){COVER_ANY_NUMBER};
    return (CoverKind){(int16_t)kind->copies, is_hole || supply->exact};
}

Cover cover_of(const Site *site, const Supply *supply)
{
    Cover cover = {site->count, supply->count,
                   .neighbours = supply->connected ? site->neighbours : NULL};
    Orientation *all = allocate((size_t)supply->count * POLYFORM_MAX_ORIENTATIONS, sizeof *all);
    int count = 0;
    for (int kind = 0; kind < supply->count; kind++) {
        cover.kinds[kind] = limit_of(supply, &supply->kinds[kind]);
        /* If the figure was reflected on its way to the site, so are the pieces. */
        Polyform shape = polyform_moved(&supply->kinds[kind].shape,
                                        motion_reflects(site->motion) ? MOTION_MIRROR : 0);
        Polyform shapes[POLYFORM_MAX_ORIENTATIONS];
        int ways = polyform_orientations(&shape, supply->turning, shapes);
        for (int i = 0; i < ways && cover.kinds[kind].copies > 0; i++)
            all[count++] = (Orientation){shapes[i], kind};
    }
    for (int first = 0; first < site->count; first++)
        for (int i = 0; i < count; i++)
            add_if_it_fits(&cover, site, first, &all[i]);
    free(all);
    return cover;
}

bool option_has_item(const Cover *cover, const Option *option, int item)
{
    if (item >= cover->cell_count)
        return option->kind == item - cover->cell_count;
    for (int i = 0; i < option->size; i++)
        if (option_cells(cover, option)[i] == item)
            return true;
    return false;
}

void cells_mapped(const int16_t *cells, int size, const int16_t *map, int16_t *mapped)
{
    for (int i = 0; i < size; i++) {
        int slot = i;
        for (; slot > 0 && map[cells[i]] < mapped[slot - 1]; slot--)
            mapped[slot] = mapped[slot - 1];
        mapped[slot] = map[cells[i]];
    }
}

int cells_compare(const int16_t *a, const int16_t *b, int size)
{
    for (int i = 0; i < size; i++)
        if (a[i] != b[i])
            return a[i] - b[i];
    return 0;
}
