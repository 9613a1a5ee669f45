#include "pentamino/solver/tree/walk.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/cell.h"
#include "base/memory.h"
#include "pentamino/solver/tree/endgame_avx2.h"
#include "pentamino/solver/tree/endgame_avx512.h"
#include "pentamino/solver/tree/endgame_portable.h"

/* Added to the count of a cell that is covered. */
enum { COVERED = 1 << 30 };

static int *counts_now(const Walk *walk)
{
    return walk->counts + (size_t)walk->depth * (size_t)walk->items;
}

static int item_of(const Cover *cover, const Option *option, int index)
{
    return index < option->size ? option_cells(cover, option)[index]
                                : cover->cell_count + option->kind;
}

/* Once to measure the columns, while `columns` is NULL, and once to fill them. */
static void lay_out_columns(Walk *walk, int *ends)
{
    const Cover *cover = walk->cover;
    int *words_begun = allocate((size_t)walk->items, sizeof *words_begun);
    for (int index = 0; index < cover->option_count; index++) {
        const Option *option = &cover->options[index];
        for (int i = 0; i <= option->size; i++) {
            int item = item_of(cover, option, i);
            ends[item] += words_begun[item] <= index / 64;
            words_begun[item] = index / 64 + 1;
            if (walk->columns) {
                OptionWord *word = &walk->columns[ends[item] - 1];
                *word = (OptionWord){word->bits | bit(index % 64), index / 64};
                walk->counts[item]++;
            }
        }
    }
    free(words_begun);
}

static EndgameKernel best_kernel(const Control *control)
{
#ifdef __x86_64__
    if (control_allows_avx512(control))
        return endgame_avx512;
    if (control_allows_avx2(control))
        return endgame_avx2;
#endif
    return endgame_portable;
}

static bool is_limited(int copies)
{
    return copies > 0 && copies != COVER_ANY_NUMBER;
}

void walk_start(Walk *walk, const Cover *cover, Effort *effort)
{
    int items = cover->cell_count + cover->kind_count;
    *walk = (Walk){cover,
                   effort,
                   items,
                   .column_start = allocate((size_t)items + 1, sizeof(int)),
                   .live = allocate((size_t)cover->option_count / 64 + 1, sizeof(uint64_t)),
                   .counts = allocate((size_t)items + 1, sizeof(int)),
                   .counts_capacity = (size_t)items + 1,
                   .open_items = cover->cell_count,
                   .open_cells = cover->cell_count,
                   .steps = allocate((size_t)cover->cell_count, sizeof(WalkStep)),
                   .has_endgame = true,
                   .kernel = best_kernel(effort->control),
                   .item_bits = allocate((size_t)items, sizeof(uint64_t))};
    int *ends = allocate((size_t)items, sizeof *ends);
    lay_out_columns(walk, ends);
    for (int item = 0; item < items; item++) {
        walk->column_start[item + 1] = walk->column_start[item] + ends[item];
        ends[item] = walk->column_start[item];
    }
    walk->columns = allocate((size_t)walk->column_start[items], sizeof *walk->columns);
    lay_out_columns(walk, ends);
    free(ends);
    for (int i = 0; i < cover->option_count; i++) {
        const Option *option = &cover->options[i];
        walk->live[i / 64] |= bit(i % 64);
        walk->has_endgame &= option->uses == 1 || !is_limited(cover->kinds[option->kind].copies);
    }
    for (int kind = 0; kind < cover->kind_count; kind++) {
        walk->left[kind] = cover->kinds[kind].copies;
        walk->open_items += is_limited(walk->left[kind]);
    }
}

void walk_free(Walk *walk)
{
    free(walk->columns);
    free(walk->column_start);
    free(walk->live);
    free(walk->counts);
    free(walk->steps);
    free(walk->trail);
    free(walk->choices);
    free(walk->endgame_room);
    free(walk->item_bits);
}

int walk_scarcest(const Walk *walk)
{
    const Cover *cover = walk->cover;
    const int *counts = counts_now(walk);
    int fewest = COVERED;
    for (int cell = 0; cell < cover->cell_count; cell++)
        fewest = min_int(fewest, counts[cell]);
    int scarcest = WALK_SOLVED;
    for (int kind = 0; kind < cover->kind_count; kind++) {
        int item = cover->cell_count + kind;
        if (cover->kinds[kind].needed && walk->left[kind] > 0 && counts[item] < fewest &&
            (walk->left[kind] == 1 || counts[item] == 0)) {
            fewest = counts[item];
            scarcest = item;
        }
    }
    if (fewest == 0)
        return WALK_DEAD_END;
    for (int cell = 0; scarcest < 0 && walk->open_cells > 0; cell++)
        if (counts[cell] == fewest)
            return cell;
    return scarcest;
}

int walk_push_choices(Walk *walk, int item)
{
    size_t before = walk->choice_count;
    walk->choices = grow(walk->choices, &walk->choice_capacity,
                         before + (size_t)counts_now(walk)[item], sizeof *walk->choices);
    for (int i = walk->column_start[item]; i < walk->column_start[item + 1]; i++) {
        OptionWord column = walk->columns[i];
        for (uint64_t bits = column.bits & walk->live[column.word]; bits; bits &= bits - 1) {
            int index = column.word * 64 + lowest_bit(bits);
            const Option *option = &walk->cover->options[index];
            if (option->uses <= walk->left[option->kind])
                walk->choices[walk->choice_count++] = index;
        }
    }
    return (int)(walk->choice_count - before);
}

/* Moves the item's live options to the trail. */
static void rule_out(Walk *walk, int item)
{
    const OptionWord *column = walk->columns + walk->column_start[item];
    const OptionWord *end = walk->columns + walk->column_start[item + 1];
    size_t most = walk->trail_length + (size_t)(end - column);
    if (most > walk->trail_capacity)
        walk->trail = grow(walk->trail, &walk->trail_capacity, most, sizeof *walk->trail);
    size_t length = walk->trail_length;
    for (; column < end; column++) {
        uint64_t bits = column->bits & walk->live[column->word];
        walk->live[column->word] ^= bits;
        walk->trail[length] = (OptionWord){bits, column->word};
        length += bits != 0;
    }
    walk->trail_length = length;
}

void walk_take(Walk *walk, int index)
{
    const Cover *cover = walk->cover;
    const Option *taken = &cover->options[index];
    size_t items = (size_t)walk->items;
    size_t first = walk->trail_length;
    walk->steps[walk->depth++] = (WalkStep){index, first};
    walk->counts = grow(walk->counts, &walk->counts_capacity, ((size_t)walk->depth + 1) * items,
                        sizeof *walk->counts);
    int *counts = counts_now(walk);
    memcpy(counts, counts - items, items * sizeof *counts);
    for (int i = 0; i < taken->size; i++) {
        rule_out(walk, option_cells(cover, taken)[i]);
        counts[option_cells(cover, taken)[i]] += COVERED;
    }
    walk->open_cells -= taken->size;
    walk->open_items -= taken->size;
    int16_t *left = &walk->left[taken->kind];
    if (*left != COVER_ANY_NUMBER && (*left = (int16_t)(*left - taken->uses)) == 0) {
        rule_out(walk, cover->cell_count + taken->kind);
        walk->open_items--;
    }
    int *kind_counts = counts + cover->cell_count;
    for (size_t i = first; i < walk->trail_length; i++) {
        const Option *options = cover->options + (size_t)walk->trail[i].word * 64;
        for (uint64_t bits = walk->trail[i].bits; bits; bits &= bits - 1) {
            Option option = options[lowest_bit(bits)];
            const int16_t *cells = option_cells(cover, &option);
            for (int j = 0; j < option.size; j++)
                counts[cells[j]]--;
            kind_counts[option.kind]--;
        }
    }
}

void walk_back(Walk *walk)
{
    WalkStep step = walk->steps[--walk->depth];
    const Option *taken = &walk->cover->options[step.option];
    for (size_t i = step.trail_length; i < walk->trail_length; i++)
        walk->live[walk->trail[i].word] |= walk->trail[i].bits;
    walk->trail_length = step.trail_length;
    int16_t *left = &walk->left[taken->kind];
    walk->open_cells += taken->size;
    walk->open_items += taken->size + (*left == 0);
    if (*left != COVER_ANY_NUMBER)
        *left = (int16_t)(*left + taken->uses);
}

static void give_items_bits(Walk *walk)
{
    const Cover *cover = walk->cover;
    const int *counts = counts_now(walk);
    Endgame *game = &walk->endgame;
    game->open = game->plenty = 0;
    int used = 0;
    for (int cell = 0; cell < cover->cell_count; cell++)
        if (counts[cell] < COVERED)
            game->open |= walk->item_bits[cell] = bit(used++);
    for (int kind = 0; kind < cover->kind_count; kind++) {
        uint64_t own = is_limited(walk->left[kind]) ? bit(used) : 0;
        walk->item_bits[cover->cell_count + kind] = own;
        game->open |= cover->kinds[kind].needed ? own : 0;
        game->plenty |= walk->left[kind] > 1 ? own : 0;
        if (own)
            game->left[used++] = walk->left[kind];
    }
}

CappedCount walk_play_out(Walk *walk, CappedCount enough)
{
    const Cover *cover = walk->cover;
    Endgame *game = &walk->endgame;
    give_items_bits(walk);
    size_t live = 0;
    for (int kind = 0; kind < cover->kind_count; kind++)
        live += (size_t)counts_now(walk)[cover->cell_count + kind];
    size_t room = (live + (size_t)2 * ENDGAME_PADDING) * (ENDGAME_ITEMS + 2);
    if (room > walk->endgame_capacity) {
        /* Little of it is ever touched, so it must not be copied. */
        free(walk->endgame_room);
        walk->endgame_room = grow(NULL, &walk->endgame_capacity, room, sizeof *game->options);
        game->options = endgame_aligned(walk->endgame_room);
    }
    game->option_count = 0;
    for (int word = 0; word <= cover->option_count / 64; word++) {
        for (uint64_t bits = walk->live[word]; bits; bits &= bits - 1) {
            const Option *option = &cover->options[word * 64 + lowest_bit(bits)];
            uint64_t items = walk->item_bits[cover->cell_count + option->kind];
            for (int i = 0; i < option->size; i++)
                items |= walk->item_bits[option_cells(cover, option)[i]];
            game->options[game->option_count++] = items;
        }
    }
    game->effort = walk->effort;
    game->enough = enough;
    game->found = 0;
    game->done = false;
    walk->kernel(game);
    return game->found;
}
