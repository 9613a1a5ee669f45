#include "blast/solver/expand.h"

#include <string.h>

/* A position, with its rating in parts, so that a child costs only the columns that change. */
typedef struct {
    const Space *space;
    const Column *position;
    Joins joins;
    int states[POSITION_WORDS];
    Rating before[POSITION_WORDS]; /* the sum of the pairs to the left of each */
    uint64_t hashes_before[POSITION_WORDS];
    uint64_t detonator_columns;
    int detonators;
    uint64_t colour_columns[BLAST_COLOURS]; /* only where there are fans or detonators */

    Cells removed[POSITION_WORDS]; /* all zero between moves */
    Column next[POSITION_WORDS];   /* the position, between moves */
} Parent;

static uint64_t column_hash(int x, Column column)
{
    return scrambled(column + (uint64_t)x * 0x9e3779b97f4a7c15U);
}

static void note_colours(uint64_t colour_columns[BLAST_COLOURS], int x, Column column)
{
    unsigned colours = column_colours(column);
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        colour_columns[colour] =
            (colour_columns[colour] & ~bit(x)) | (uint64_t)(colours >> colour & 1) << x;
}

static void study(Parent *parent, const Space *space, const Column *position)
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
    for (int x = 0; x <= board->width; x++) {
        Column right = position[x + 1];
        if (tables->ready)
            parent->states[x + 1] = *column_states_slot(&tables->columns[x + 1], right);
        parent->before[x + 1] =
            parent->before[x] +
            (tables->ready ? pair_tables_rate(tables, x, parent->states[x], parent->states[x + 1])
                           : rate_pair(position[x], right));
        parent->hashes_before[x + 1] = parent->hashes_before[x] + column_hash(x, position[x]);
        if (cells_of_detonators(right)) {
            parent->detonator_columns |= bit(x + 1);
            parent->detonators += count_bits(cells_of_detonators(right));
        }
    }
    memset(parent->colour_columns, 0, sizeof parent->colour_columns);
    for (int x = 1; x <= board->width && (board->fan_count || parent->detonators); x++)
        note_colours(parent->colour_columns, x, position[x]);
}

/* Blocks keep to their columns, so a stretch of columns that hold one colour needs a blast of its
 * own, unless it passes a detonator. Of those that do, one blast can reach only the stretches that
 * pass the same three columns. */
static int bound_with_detonators(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators)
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
static int bound_with_fans(const uint64_t colour_columns[BLAST_COLOURS], uint64_t detonators)
{
    int colours = 0;
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        colours += colour_columns[colour] != 0;
    return detonators ? min_int(colours, 1) : colours;
}

/* For `next`, which differs from the position only in `changed`. */
static int bound_of(const Parent *parent, const Column *next, Span changed, Rating rating)
{
    bool fans = parent->space->board.fan_count > 0;
    if (!fans && !parent->detonators)
        return (rating_ends(rating) + 1) / 2;
    uint64_t detonators = parent->detonator_columns;
    uint64_t colour_columns[BLAST_COLOURS];
    memcpy(colour_columns, parent->colour_columns, sizeof colour_columns);
    for (int x = changed.first; x <= changed.last; x++) {
        note_colours(colour_columns, x, next[x]);
        detonators &= cells_of_detonators(next[x]) ? ~(uint64_t)0 : ~bit(x);
    }
    if (fans)
        return bound_with_fans(colour_columns, detonators);
    return detonators ? bound_with_detonators(colour_columns, detonators)
                      : (rating_ends(rating) + 1) / 2;
}

static inline Rating rate_next(const Parent *parent, Span changed)
{
    const PairTables *tables = &parent->space->tables;
    Rating rating = parent->before[parent->space->board.width + 1] -
                    parent->before[changed.last + 1] + parent->before[changed.first - 1];
    if (!tables->ready) {
        for (int x = changed.first - 1; x <= changed.last; x++)
            rating += rate_pair(parent->next[x], parent->next[x + 1]);
        return rating;
    }
    int left = parent->states[changed.first - 1];
    for (int x = changed.first; x <= changed.last; x++) {
        int state = *column_states_slot(&tables->columns[x], parent->next[x]);
        rating += pair_tables_rate(tables, x - 1, left, state);
        left = state;
    }
    return rating + pair_tables_rate(tables, changed.last, left, parent->states[changed.last + 1]);
}

/* Plays out the parent's `removed`. False if the child is not worth keeping. */
static inline bool make_child(Parent *parent, Span span, Child *child, int blasts)
{
    const Board *board = &parent->space->board;
    for (int x = span.first; x <= span.last; x++) {
        parent->next[x] = column_without(parent->position[x], parent->removed[x], board->fixed[x]);
        parent->removed[x] = 0;
    }
    if (board->fan_count)
        span = board_blow(board, parent->next, span);
    Rating rating = rate_next(parent, span);
    int bound = bound_of(parent, parent->next, span, rating);
    uint64_t hash = parent->hashes_before[board->width + 1] - parent->hashes_before[span.last + 1] +
                    parent->hashes_before[span.first];
    for (int x = span.first; x <= span.last; x++) {
        hash += column_hash(x, parent->next[x]);
        parent->next[x] = parent->position[x];
    }
    /* A detonator is worth keeping for when it takes more. The offset keeps the guess above 0. */
    bool detonated = cells_of_detonators(parent->position[child->move.x]) & bit(child->move.shift);
    int spent = BLAST_MAX_CELLS - parent->detonators + detonated;
    child->guess = (uint32_t)(rating_guess(rating) + spent * GUESS_PER_BLAST);
    child->bound = (uint8_t)bound;
    child->hash = hash;
    return bound + child->cost <= blasts;
}

/* With no fans, nothing can ever rest on a bomb that tops its segment, so taking it costs nothing
 * now or later. */
static bool find_free_bomb(const Board *board, const Column *position, Move *move)
{
    for (int x = 1; x <= board->width && !board->fan_count; x++) {
        for (Cells bombs = cells_of_bombs(position[x]); bombs; bombs &= bombs - 1) {
            if (!(position[x] & segment_from((bombs & -bombs) << CELL_BITS, board->fixed[x]))) {
                *move = (Move){(uint8_t)x, (uint8_t)lowest_bit(bombs)};
                return true;
            }
        }
    }
    return false;
}

int expand(const Space *space, const Column *position, int hand, int blasts, Child *children,
           int64_t *steps)
{
    const Board *board = &space->board;
    Parent parent;
    Cells untried[POSITION_WORDS];
    study(&parent, space, position);
    board_find_joins(board, position, &parent.joins);
    Move only = {0};
    bool forced = find_free_bomb(board, position, &only);
    for (int x = 0; x <= board->width + 1; x++) {
        parent.removed[x] = 0;
        parent.next[x] = position[x];
        untried[x] = forced     ? 0
                     : hand > 0 ? cells_occupied(position[x])
                                : cells_of_bombs(position[x]);
    }
    if (forced)
        untried[only.x] = bit(only.shift);

    Child *child = children;
    int tried = 0;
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
            child->move = move;
            child->cost = !is_pick_up(position, move);
            child += make_child(&parent, span, child, blasts);
        }
    }
    *steps += tried + board->width / 2;
    return (int)(child - children);
}

int lower_bound_of(const Space *space, const Column *position)
{
    Parent parent;
    study(&parent, space, position);
    return bound_of(&parent, position, (Span){1, 0}, parent.before[space->board.width + 1]);
}
