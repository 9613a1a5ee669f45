#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/solver/attempt.h"

/* A layer is cut into shares whatever the number of threads, so that they cannot change the result.
 */
enum { SHARES = 16, NODES_WORTH_A_THREAD = 256, RANKS = 512 };

typedef struct {
    uint32_t parent; /* in the layer before */
    Move move;
    uint16_t blasts;
} Node;

typedef struct {
    uint64_t hash;
    Node node;
    uint32_t guess; /* 0 for a win */
} Candidate;

typedef struct {
    Candidate *candidates;
    size_t count;
    size_t capacity;
    bool cut_short;
} Share;

typedef struct {
    const Space *space;
    Budget *budget;
    int limit;
    size_t width;
    size_t share_room; /* in candidates */

    int depth;
    Node *layers[BLAST_MAX_CELLS + 1];
    size_t node_count; /* in layers[depth] */
    Column *positions[2];
    Share shares[SHARES];
    atomic_int next_share;

    const Candidate **ranked;
    size_t ranked_capacity;
    uint64_t *seen;
    bool cut_short;
} Beam;

static Column *position_of(const Beam *beam, int depth, size_t node)
{
    return beam->positions[depth % 2] + node * (size_t)(beam->space->board.width + 2);
}

static void expand_node(const Beam *beam, size_t index, Share *share, int64_t *steps)
{
    const Board *board = &beam->space->board;
    Node node = beam->layers[beam->depth][index];
    Column *position = position_of(beam, beam->depth, index);
    if (beam->depth > 0)
        board_play(board, position_of(beam, beam->depth - 1, node.parent), node.move, position);
    Child children[BLAST_MAX_CELLS];
    int hand = board->hand + beam->depth - 2 * node.blasts;
    size_t count =
        (size_t)expand(beam->space, position, hand, beam->limit - node.blasts, children, steps);
    if (share->count + count > beam->share_room) {
        share->cut_short = true;
        return;
    }
    share->candidates =
        grow(share->candidates, &share->capacity, share->count + count, sizeof(Candidate));
    for (const Child *child = children; child < children + count; child++) {
        Node next = {(uint32_t)index, child->move, (uint16_t)(node.blasts + child->cost)};
        share->candidates[share->count++] =
            (Candidate){child->hash, next, child->bound ? child->guess + 1 : 0};
    }
}

static void expand_shares(void *context, int thread)
{
    Beam *beam = context;
    int64_t steps = 0;
    for (int number; (number = beam->next_share++) < SHARES;) {
        /* A copy, since neighbouring shares lie in one cache line. */
        Share share = beam->shares[number];
        share.count = 0;
        size_t end = beam->node_count * (size_t)(number + 1) / SHARES;
        for (size_t i = beam->node_count * (size_t)number / SHARES; i < end && !beam->budget->spent;
             i++) {
            expand_node(beam, i, &share, &steps);
            if (steps >= STEPS_BETWEEN_CHECKS) {
                budget_spend(beam->budget, steps, thread);
                steps = 0;
            }
        }
        beam->shares[number] = share;
    }
    budget_spend(beam->budget, steps, thread);
}

static void record_win(Beam *beam, Node last, Attempt *attempt)
{
    beam->limit = last.blasts - 1;
    attempt->move_count = beam->depth + 1;
    for (int depth = beam->depth; depth >= 0; depth--) {
        attempt->moves[depth] = last.move;
        last = beam->layers[depth][last.parent];
    }
}

/* Takes the wins, and finds the best guess for each number of blasts. */
static size_t survey(Beam *beam, uint32_t *best_guess, Attempt *attempt)
{
    size_t total = 0;
    memset(best_guess, 0xff, (size_t)(beam->depth + 2) * sizeof *best_guess);
    for (const Share *share = beam->shares; share < beam->shares + SHARES; share++) {
        beam->cut_short |= share->cut_short;
        total += share->count;
        for (size_t i = 0; i < share->count; i++) {
            const Candidate *candidate = &share->candidates[i];
            if (candidate->guess == 0 && candidate->node.blasts <= beam->limit)
                record_win(beam, candidate->node, attempt);
            if (candidate->guess < best_guess[candidate->node.blasts])
                best_guess[candidate->node.blasts] = candidate->guess;
        }
    }
    return total;
}

/* A position is ranked among those with as many blasts, so that taking a bomb and saving it both
 * stay in the beam. */
static size_t rank_of(const Candidate *candidate, const uint32_t *best_guess)
{
    uint32_t behind = candidate->guess - best_guess[candidate->node.blasts];
    return behind < RANKS ? behind : RANKS - 1;
}

static void sort_by_rank(Beam *beam, const uint32_t *best_guess, size_t total)
{
    uint32_t starts[RANKS + 1] = {0};
    for (const Share *share = beam->shares; share < beam->shares + SHARES; share++) {
        for (size_t i = 0; i < share->count; i++)
            starts[rank_of(&share->candidates[i], best_guess) + 1]++;
    }
    for (int rank = 0; rank < RANKS; rank++)
        starts[rank + 1] += starts[rank];
    beam->ranked = grow(beam->ranked, &beam->ranked_capacity, total, sizeof(const Candidate *));
    for (const Share *share = beam->shares; share < beam->shares + SHARES; share++) {
        for (size_t i = 0; i < share->count; i++)
            beam->ranked[starts[rank_of(&share->candidates[i], best_guess)]++] =
                &share->candidates[i];
    }
}

static size_t slots_for(size_t count)
{
    return (size_t)bit(highest_bit(count | 1) + 2);
}

static bool is_new(uint64_t *seen, size_t slots, uint64_t hash)
{
    size_t slot = (size_t)(hash >> 32) & (slots - 1);
    while (seen[slot] && seen[slot] != (hash | 1))
        slot = (slot + 1) & (slots - 1);
    bool unseen = !seen[slot];
    seen[slot] = hash | 1;
    return unseen;
}

static void choose_next_layer(Beam *beam, Attempt *attempt)
{
    uint32_t best_guess[BLAST_MAX_CELLS + 2];
    size_t total = survey(beam, best_guess, attempt);
    sort_by_rank(beam, best_guess, total);
    size_t room = total < beam->width ? total : beam->width;
    size_t slots = slots_for(room);
    memset(beam->seen, 0, slots * sizeof *beam->seen);
    Node *layer = beam->layers[++beam->depth] = allocate(room, sizeof(Node));
    beam->node_count = 0;
    for (size_t i = 0; i < total; i++) {
        const Candidate *candidate = beam->ranked[i];
        if (candidate->node.blasts >= beam->limit || !is_new(beam->seen, slots, candidate->hash))
            continue;
        if (beam->node_count == room) {
            beam->cut_short = true;
            break;
        }
        layer[beam->node_count++] = candidate->node;
    }
}

/* A bound on the moves that a position offers, on average over a layer. */
static size_t usual_moves(const Board *board)
{
    int runs = 0;
    for (int x = 1; x <= board->width; x++)
        runs +=
            count_bits(cells_starting_runs(board->start[x]) | cells_of_devices(board->start[x]));
    return (size_t)runs;
}

int beam_widest(const Space *space, const Budget *budget)
{
    const Board *board = &space->board;
    /* Growing arrays may be twice as large as what they hold. */
    size_t per_node = 2 * board_position_size(board) + 4 * sizeof(uint64_t) +
                      (size_t)board->most_moves * sizeof(Node) +
                      2 * usual_moves(board) * (sizeof(Candidate) + sizeof(Candidate *));
    size_t width = (budget->memory - space->tables.size) / per_node;
    return width < 1 << 24 ? max_int((int)width, 1) : 1 << 24;
}

void beam_search(const Space *space, int limit, int width, Budget *budget, Attempt *attempt)
{
    const Board *board = &space->board;
    Beam beam = {
        .space = space, .budget = budget, .limit = limit, .width = (size_t)width, .node_count = 1};
    beam.share_room = (beam.width / SHARES + 1) * usual_moves(board) + (size_t)board->most_moves;
    beam.layers[0] = allocate(1, sizeof(Node));
    beam.seen = allocate(slots_for(beam.width), sizeof *beam.seen);
    for (int i = 0; i < 2; i++)
        beam.positions[i] = allocate(beam.width, board_position_size(board));
    memcpy(beam.positions[0], board->start, board_position_size(board));
    attempt->move_count = 0;
    while (beam.node_count > 0 && !budget->spent) {
        beam.next_share = 0;
        int threads =
            min_int(budget->control->threads, (int)(beam.node_count / NODES_WORTH_A_THREAD));
        platform_run_parallel(min_int(threads, SHARES), expand_shares, &beam);
        if (!budget->spent)
            choose_next_layer(&beam, attempt);
    }
    attempt->exhaustive = beam.node_count == 0 && !beam.cut_short;

    for (int depth = 0; depth <= beam.depth; depth++)
        free(beam.layers[depth]);
    for (int i = 0; i < SHARES; i++)
        free(beam.shares[i].candidates);
    free(beam.positions[0]);
    free(beam.positions[1]);
    free(beam.ranked);
    free(beam.seen);
}
