#include "blast/solver/expand.h"

#include <string.h>

#include "blast/solver/bounds/colour_bounds.h"

/* A position, with its rating in parts, so that a child costs only the columns that change. */
typedef struct {
    const SearchSpace *space;
    const Column *position;
    Joins joins;
    int states[POSITION_WORDS];              /* with tables */
    ColumnSummary summaries[POSITION_WORDS]; /* without */
    Rating before[POSITION_WORDS];           /* the sum of the pairs to the left of each */
    uint64_t hashes_before[POSITION_WORDS];
    uint64_t detonator_columns;
    int detonators;
    uint64_t colour_columns[BLAST_COLOURS]; /* only where there are fans or detonators */

    Cells removed[POSITION_WORDS]; /* all zero between moves */
    Column next[POSITION_WORDS];   /* the position, between moves */
} Parent;

void search_space_build_tables(SearchSpace *space, Budget *budget)
{
    pair_tables_build(&space->tables, &space->board, budget);
    if (space->tables.ready)
        part_sets_build(&space->part_sets, &space->tables, space->board.width);
}

void search_space_free(SearchSpace *space)
{
    pair_tables_free(&space->tables);
    part_sets_free(&space->part_sets);
}

static void study(Parent *parent, const SearchSpace *space, const Column *position)
{
    const Board *board = &space->board;
    const PairTables *tables = &space->tables;
    parent->space = space;
    parent->position = position;
    parent->detonator_columns = 0;
    parent->detonators = 0;
    parent->before[0] = 0;
    parent->hashes_before[0] = 0;
    parent->states[0] = 0;
    parent->summaries[0] = (ColumnSummary){0};
    for (int x = 0; x <= board->width; x++) {
        Column right = position[x + 1];
        if (tables->ready)
            parent->states[x + 1] = *column_states_slot(&tables->columns[x + 1], right);
        else
            parent->summaries[x + 1] = column_summary(right);
        parent->before[x + 1] =
            parent->before[x] +
            (tables->ready ? pair_tables_rate(tables, x, parent->states[x], parent->states[x + 1])
                           : rate_summaries(parent->summaries[x], parent->summaries[x + 1]));
        parent->hashes_before[x + 1] = parent->hashes_before[x] + column_hash(x, position[x]);
        if (cells_of_detonators(right)) {
            parent->detonator_columns |= bit(x + 1);
            parent->detonators += count_cells(cells_of_detonators(right));
        }
    }
    memset(parent->colour_columns, 0, sizeof parent->colour_columns);
    for (int x = 1; x <= board->width && (board->fan_count || parent->detonators); x++)
        note_colours(parent->colour_columns, x, position[x]);
}

/* For `next`, which differs from the position only in `changed`. */
static int bound_of(const Parent *parent, const Column *next, Span changed, Rating rating)
{
    bool fans = parent->space->board.fan_count > 0;
    if (!fans && !parent->detonators)
        return rating_blasts(rating);
    uint64_t detonators = parent->detonator_columns;
    uint64_t colour_columns[BLAST_COLOURS];
    memcpy(colour_columns, parent->colour_columns, sizeof colour_columns);
    for (int x = changed.first; x <= changed.last; x++) {
        note_colours(colour_columns, x, next[x]);
        detonators &= cells_of_detonators(next[x]) ? ~(uint64_t)0 : ~bit(x);
    }
    if (fans)
        return bound_with_fans(colour_columns, detonators);
    return detonators ? bound_with_detonators(colour_columns, detonators) : rating_blasts(rating);
}

/* The pairs that a change in `span` leaves alone. */
static inline Rating rating_outside(const Parent *parent, Span span)
{
    return parent->before[parent->space->board.width + 1] - parent->before[span.last + 1] +
           parent->before[span.first - 1];
}

/* Sets `next` from `removed` by the rules, and rates it. Widens the span if fans blow. */
static Rating play_out(Parent *parent, Span *span)
{
    const Board *board = &parent->space->board;
    for (int x = span->first; x <= span->last; x++)
        parent->next[x] = column_without(parent->position[x], parent->removed[x], board->fixed[x]);
    if (board->fan_count)
        *span = board_blow(board, parent->next, *span);
    Rating rating = rating_outside(parent, *span);
    ColumnSummary left = parent->summaries[span->first - 1];
    for (int x = span->first; x <= span->last; x++) {
        ColumnSummary changed = column_summary(parent->next[x]);
        rating += rate_summaries(left, changed);
        left = changed;
    }
    return rating + rate_summaries(left, parent->summaries[span->last + 1]);
}

/* The same, from the tables. */
static inline Rating look_up(Parent *parent, Span span)
{
    const PairTables *tables = &parent->space->tables;
    Rating rating = rating_outside(parent, span);
    int left = parent->states[span.first - 1];
    for (int x = span.first; x <= span.last; x++) {
        const ColumnStates *column = &tables->columns[x];
        const ColumnState *state = &column->states[parent->states[x]];
        uint64_t parts = 0;
        for (Cells starts = parent->removed[x] & ~(parent->joins.up[x] << CELL_BITS); starts;
             starts &= starts - 1)
            parts |= bit(state->part_at[lowest_bit(starts) / CELL_BITS]);
        int next = column->after[state->outcomes + parts];
        parent->next[x] = column->states[next].column;
        rating += pair_tables_rate(tables, x - 1, left, next);
        left = next;
    }
    return rating + pair_tables_rate(tables, span.last, left, parent->states[span.last + 1]);
}

static inline uint64_t hash_outside(const Parent *parent, Span span)
{
    return parent->hashes_before[parent->space->board.width + 1] -
           parent->hashes_before[span.last + 1] + parent->hashes_before[span.first];
}

/* Plays out the parent's `removed`. False if the child is not worth keeping. */
static inline bool make_child(Parent *parent, Move move, Span span, Child *child, int blasts)
{
    Rating rating = parent->space->tables.ready ? look_up(parent, span) : play_out(parent, &span);
    int bound = bound_of(parent, parent->next, span, rating);
    uint64_t hash = hash_outside(parent, span);
    for (int x = span.first; x <= span.last; x++) {
        hash += column_hash(x, parent->next[x]);
        parent->next[x] = parent->position[x];
        parent->removed[x] = 0;
    }
    bool detonated = cells_of_detonators(parent->position[move.x]) & bit(move.shift);
    *child = (Child){hash, move, !is_pick_up(parent->position, move), child_bound(bound),
                     child_guess(&parent->space->tables, rating, parent->detonators - detonated)};
    return bound + child->cost <= blasts;
}

/* Most groups lie within one column. With tables and no detonator left, each of them is three
 * look-ups and no branch. Returns the end of the children. */
static inline Child *blast_lone_runs(const Parent *parent, int x, Cells starts, Child *child,
                                     int blasts)
{
    const PairTables *tables = &parent->space->tables;
    const ColumnStates *column = &tables->columns[x];
    const ColumnState *state = &column->states[parent->states[x]];
    Rating other_pairs = rating_outside(parent, (Span){x, x});
    uint64_t other_columns = hash_outside(parent, (Span){x, x});
    for (; starts; starts &= starts - 1) {
        int shift = lowest_bit(starts);
        int next = column->after[state->outcomes + bit(state->part_at[shift / CELL_BITS])];
        Rating rating = other_pairs + pair_tables_rate(tables, x - 1, parent->states[x - 1], next) +
                        pair_tables_rate(tables, x, next, parent->states[x + 1]);
        int bound = rating_blasts(rating);
        *child = (Child){other_columns + column_hash(x, column->states[next].column),
                         {(uint8_t)x, (uint8_t)shift},
                         1,
                         child_bound(bound),
                         child_guess(tables, rating, 0)};
        child += bound < blasts;
    }
    return child;
}

static int expand_by_cells(const SearchSpace *space, const Column *position, int hand, int blasts,
                           bool quick, Child *children, int64_t *steps)
{
    const Board *board = &space->board;
    Parent parent;
    Cells untried[POSITION_WORDS];
    study(&parent, space, position);
    board_find_joins(board, position, &parent.joins);
    Move only = {0};
    bool forced = board_find_free_bomb(board, position, &only);
    memset(parent.removed, 0, board_position_size(board));
    memcpy(parent.next, position, board_position_size(board));
    for (int x = 1; x <= board->width; x++) {
        untried[x] = forced     ? 0
                     : hand > 0 ? cells_occupied(position[x])
                                : cells_of_bombs(position[x]);
    }
    if (forced)
        untried[only.x] = bit(only.shift);

    Child *child = children;
    int tried = 0;
    for (int x = 1; x <= board->width && quick; x++) {
        Cells joined =
            whole_runs(parent.joins.right[x - 1] | parent.joins.right[x], parent.joins.up[x]);
        Cells lone = cells_starting_runs(position[x]) & ~joined;
        child = blast_lone_runs(&parent, x, lone, child, blasts);
        tried += count_cells(lone);
        untried[x] = joined | cells_of_bombs(position[x]);
    }
    for (int x = 1; x <= board->width; x++) {
        for (; untried[x]; tried++) {
            Move move = {(uint8_t)x, (uint8_t)lowest_bit(untried[x])};
            Span span;
            if (cells_of_detonators(position[x]) & bit(move.shift)) {
                span = board_detonate(position, &parent.joins, move, parent.removed);
                untried[x] ^= bit(move.shift);
            } else {
                parent.removed[x] = bit(move.shift);
                span = board_flood(&parent.joins, parent.removed, bit(x));
                for (int column = span.first; column <= span.last; column++)
                    untried[column] &= ~parent.removed[column];
            }
            child += make_child(&parent, move, span, child, blasts);
        }
    }
    *steps += tried + board->width / 2;
    return (int)(child - children);
}

static bool lacks_detonators_and_free_bombs(const Board *board, const Column *position)
{
    Cells bombs = 0;
    Cells detonators = 0;
    for (int x = 1; x <= board->width; x++) {
        bombs |= cells_of_bombs(position[x]);
        detonators |= cells_of_detonators(position[x]);
    }
    return !detonators && !(bombs && board_find_free_bomb(board, position, &(Move){0}));
}

int expand(const SearchSpace *space, const Column *position, int hand, int blasts, Child *children,
           int64_t *steps)
{
    int count = TOO_MANY_PARTS;
    bool quick =
        space->tables.ready && hand > 0 && lacks_detonators_and_free_bombs(&space->board, position);
    if (quick && space->part_sets.ready)
        count = part_sets_expand(&space->part_sets, &space->tables, space->board.width, position,
                                 blasts, children, steps);
    return count != TOO_MANY_PARTS
               ? count
               : expand_by_cells(space, position, hand, blasts, quick, children, steps);
}

int lower_bound_of(const SearchSpace *space, const Column *position)
{
    Parent parent;
    study(&parent, space, position);
    return bound_of(&parent, position, (Span){1, 0}, parent.before[space->board.width + 1]);
}
