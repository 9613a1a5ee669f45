#include "pentamino/solver/setup/shares.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

/* Each share copies the options, so a huge cover is split less or not at all. */
enum { MOST_COPIED_OPTIONS = 1 << 20, MOST_SHARES = 64 };

typedef struct {
    const Setup *setup;
    bool whole_classes;
    Shares shares;
    int pending;
} Splitter;

typedef struct {
    int item;
    SymmetrySet group; /* those that leave it alone */
    int64_t cost;
} Pivot;

static SymmetrySet keeping_item(const Setup *setup, SymmetrySet group, int item)
{
    int kind = item - setup->site.count;
    for (SymmetrySet left = group; left; left &= left - 1) {
        const SiteSymmetry *symmetry = &setup->site.symmetries[lowest_bit(left)];
        if (kind < 0 ? symmetry->image[item] != item
                     : symmetry->mirrors && setup->supply.kinds[kind].twin != kind)
            group &= ~bit(lowest_bit(left));
    }
    return group;
}

/* Those that leave the option in place, or none if one of them takes it to a lower one. */
static SymmetrySet keeping_lowest(const Site *site, SymmetrySet group, const int16_t *cells,
                                  int size)
{
    for (SymmetrySet left = group & ~bit(0); left; left &= left - 1) {
        int16_t image[POLYFORM_MAX_CELLS];
        cells_mapped(cells, size, site->symmetries[lowest_bit(left)].image, image);
        int order = cells_compare(image, cells, size);
        if (order < 0)
            return 0;
        if (order > 0)
            group &= ~bit(lowest_bit(left));
    }
    return group;
}

/* The more symmetries the better; then a piece before a cell; then the fewer options. Its group is
 * empty if there is none. */
static Pivot choose_pivot(const Splitter *splitter, const Share *share, const bool *used)
{
    const Cover *cover = &share->cover;
    int items = cover->cell_count + cover->kind_count;
    int options[SUPPLY_MAX_KINDS] = {0};
    for (int i = 0; i < cover->option_count; i++)
        options[cover->options[i].kind]++;
    Pivot best = {.cost = INT64_MAX};
    for (int item = 0; item < items; item++) {
        int kind = item - cover->cell_count;
        if (used[item] || (kind >= 0 && (cover->kinds[kind].copies != 1 || !options[kind])))
            continue;
        SymmetrySet group = keeping_item(splitter->setup, share->unbroken, item);
        if (group == 1 || (splitter->whole_classes && group != share->unbroken))
            continue;
        int64_t breadth = kind < 0 ? INT32_MAX : options[kind];
        int64_t cost = (int64_t)(MOTIONS - count_bits(group)) << 48 | breadth;
        if (cost < best.cost)
            best = (Pivot){item, group, cost};
    }
    return best;
}

/* Of the pivot's options, it has only those whose entry in `keeping` is `wanted`. */
static Cover narrowed(const Cover *cover, int pivot, const SymmetrySet *keeping, SymmetrySet wanted)
{
    Cover narrow = cover_like(cover);
    for (int i = 0; i < cover->option_count; i++) {
        const Option *option = &cover->options[i];
        if ((wanted && keeping[i] == wanted) || !option_has_item(cover, option, pivot))
            cover_add(&narrow, option->kind, 1, option_cells(cover, option), option->size);
    }
    if (pivot >= cover->cell_count)
        narrow.kinds[pivot - cover->cell_count] = (CoverKind){wanted != 0, wanted != 0};
    return narrow;
}

static void keep(Shares *shares, Share share)
{
    shares->items = grow(shares->items, &shares->capacity, (size_t)shares->count + 1, sizeof share);
    int slot = shares->count++;
    for (; slot > 0 && shares->items[slot - 1].weight < share.weight; slot--)
        shares->items[slot] = shares->items[slot - 1];
    shares->items[slot] = share;
}

/* Takes over the share's cover. */
static void split(Splitter *splitter, Share share, bool *used)
{
    const Cover *cover = &share.cover;
    int64_t copies = splitter->shares.count + splitter->pending + 2;
    bool has_room = copies < MOST_SHARES && copies * cover->option_count < MOST_COPIED_OPTIONS;
    Pivot pivot = {0};
    if (share.unbroken != 1 && has_room)
        pivot = choose_pivot(splitter, &share, used);
    if (!pivot.group) {
        keep(&splitter->shares, share);
        return;
    }
    SymmetrySet *keeping = allocate((size_t)cover->option_count, sizeof *keeping);
    for (int i = 0; i < cover->option_count; i++) {
        const Option *option = &cover->options[i];
        if (option_has_item(cover, option, pivot.item))
            keeping[i] = keeping_lowest(&splitter->setup->site, pivot.group,
                                        option_cells(cover, option), option->size);
    }
    used[pivot.item] = true;
    splitter->pending++;
    for (int i = 0; i < cover->option_count; i++) {
        SymmetrySet kept = keeping[i];
        if (!kept)
            continue;
        int weight = share.weight * count_bits(pivot.group) / count_bits(kept);
        Share part = {narrowed(cover, pivot.item, keeping, kept), weight, kept};
        for (int j = i; j < cover->option_count; j++)
            keeping[j] = keeping[j] == kept ? 0 : keeping[j];
        split(splitter, part, used);
    }
    int kind = pivot.item - cover->cell_count;
    if (kind >= 0 && !cover->kinds[kind].needed)
        split(splitter, (Share){narrowed(cover, pivot.item, keeping, 0), share.weight, pivot.group},
              used);
    splitter->pending--;
    used[pivot.item] = false;
    free(keeping);
    cover_free(&share.cover);
}

Shares shares_of(const Setup *setup, bool whole_classes)
{
    const Cover *whole = &setup->cover;
    Splitter splitter = {setup, whole_classes};
    bool *used = allocate((size_t)whole->cell_count + SUPPLY_MAX_KINDS, sizeof *used);
    Share share = {cover_like(whole), 1, site_symmetries(&setup->site)};
    for (int i = 0; i < whole->option_count; i++) {
        const Option *option = &whole->options[i];
        cover_add(&share.cover, option->kind, 1, option_cells(whole, option), option->size);
    }
    split(&splitter, share, used);
    free(used);
    return splitter.shares;
}

void shares_free(Shares *shares)
{
    for (int i = 0; i < shares->count; i++)
        cover_free(&shares->items[i].cover);
    free(shares->items);
}
