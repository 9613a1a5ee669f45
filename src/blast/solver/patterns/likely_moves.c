#include "blast/solver/patterns/likely_moves.h"

#include "base/memory.h"
#include "blast/solver/patterns/choices.h"

/* No move is followed that looks this much worse than the best. */
enum { HOPELESS = 3 * NETWORK_PER_BLAST / 2 };
/* So that a step takes about as long here as in the other searches. */
enum { STEPS_A_CHOICE = 5, STEPS_A_COLUMN = 2 };

/* A key is a choice's change and then its number, so that no two are equal. */
enum { CHOICE_NUMBERS = 1024 };
_Static_assert((int)BLAST_MAX_CELLS <= CHOICE_NUMBERS, "a key has no room for a choice's number");

static uint64_t columns_with_blocks(const Board *board, const Column *position)
{
    uint64_t columns = 0;
    for (int x = 1; x <= board->width; x++)
        columns |= (uint64_t)(cells_of_blocks(position[x]) != 0) << x;
    return columns;
}

static bool wins(const Board *board, const Column *position, const Choice *choice,
                 uint64_t block_columns)
{
    if (block_columns & ~(bit(choice->last + 1) - bit(choice->first)))
        return false;
    Column after[POSITION_WORDS];
    board_play(board, position, choice->move, after);
    return !columns_with_blocks(board, after);
}

/* A move that is out of the best one's reach can as well be made after it. Leaving those for later
 * keeps a beam from filling with the same moves in other orders. Returns how many keys it wrote. */
static int find_rivals(const Choices *choices, int *keys)
{
    const Choice *best = &choices->all[choices->best];
    int count = 0;
    for (int i = 0; i < choices->count; i++) {
        const Choice *choice = &choices->all[i];
        keys[count] = choice->change * CHOICE_NUMBERS + i;
        count += (choice->first <= best->last + CHOICE_REACH) &
                 (choice->last >= best->first - CHOICE_REACH) &
                 (choice->change < best->change + HOPELESS);
    }
    return count;
}

/* For so few, this is quicker than a sort, whose branches cannot be foreseen. */
static int rank_of(int key, const int *keys, int count)
{
    int rank = 0;
    for (int i = 0; i < count; i++)
        rank += keys[i] < key;
    return rank;
}

int likely_moves(Patterns *patterns, const Board *board, const Column *position, Turn turn,
                 Child *children, int64_t *steps)
{
    Choices choices;
    choices_list(&choices, patterns, board, position, turn.hand, turn.lean);
    *steps += choices.count * STEPS_A_CHOICE + board->width * STEPS_A_COLUMN;
    if (choices.count == 0)
        return 0;
    int keys[BLAST_MAX_CELLS];
    int count = find_rivals(&choices, keys);
    uint64_t block_columns = columns_with_blocks(board, position);
    for (int i = 0; i < count; i++) {
        int rank = rank_of(keys[i], keys, count);
        if (rank >= turn.most)
            continue;
        const Choice *choice = &choices.all[keys[i] & (CHOICE_NUMBERS - 1)];
        int cost = !is_pick_up(position, choice->move);
        int guess = choices.guess + choice->change - cost * NETWORK_PER_BLAST;
        children[rank] =
            (Child){choice->hash, choice->move, (uint8_t)cost,
                    !wins(board, position, choice, block_columns),
                    (uint32_t)(LIKELY_ZERO + guess / (NETWORK_PER_BLAST / LIKELY_PER_BLAST))};
    }
    return min_int(count, turn.most);
}
