#include "blast/solver/search/beam.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/solver/search/candidates.h"

enum { NODES_WORTH_A_THREAD = 256, LIKELY_MOVES = 10 };
/* A led beam works from the left, so that its positions differ in one place at a time. */
enum { LEAN = NETWORK_PER_BLAST / 16 };

typedef struct {
    Candidates candidates;
    const SearchSpace *space;
    Patterns *patterns;
    Budget *budget;
    int limit;
    int depth;
    Node *layers[BLAST_MAX_CELLS + 1];
    size_t node_count; /* in layers[depth] */
    size_t width;      /* the most that there is room for */
    double started;
    int64_t steps_before;
    Column *positions[2];
    atomic_int next_share;
} Beam;

static Column *position_of(const Beam *beam, int depth, size_t node)
{
    return beam->positions[depth % 2] + node * (size_t)(beam->space->board.width + 2);
}

static void expand_node(Beam *beam, size_t index, int share, int64_t *steps)
{
    const Board *board = &beam->space->board;
    Node node = beam->layers[beam->depth][index];
    Column *position = position_of(beam, beam->depth, index);
    if (beam->depth > 0)
        board_play(board, position_of(beam, beam->depth - 1, node.parent), node.move, position);
    Child children[BLAST_MAX_CELLS];
    int hand = board->hand + beam->depth - 2 * node.blasts;
    Turn turn = {hand, LIKELY_MOVES, LEAN};
    int count =
        beam->patterns
            ? likely_moves(beam->patterns, board, position, turn, children, steps)
            : expand(beam->space, position, hand, beam->limit - node.blasts, children, steps);
    candidates_add(&beam->candidates, share, index, node.blasts, children, (size_t)count);
}

static void expand_shares(void *context, int thread)
{
    Beam *beam = context;
    int64_t steps = 0;
    for (int number; (number = beam->next_share++) < SHARES;) {
        size_t end = beam->node_count * (size_t)(number + 1) / SHARES;
        for (size_t i = beam->node_count * (size_t)number / SHARES; i < end && !beam->budget->spent;
             i++) {
            expand_node(beam, i, number, &steps);
            if (steps >= STEPS_BETWEEN_CHECKS) {
                budget_spend(beam->budget, steps, thread);
                steps = 0;
            }
        }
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

/* A beam that runs out of time or steps finds nothing, so a led one gives each layer an equal share
 * of what is left. `layer_steps` are those of the layer that has just been expanded. */
static size_t affordable_width(const Beam *beam, int64_t layer_steps)
{
    const Budget *budget = beam->budget;
    double now = platform_now();
    double pace = (double)(budget->steps - beam->steps_before) / (now - beam->started);
    double steps_left =
        fmin((budget->deadline - now) * pace, (double)(budget->most_steps - budget->steps));
    /* The last fifth of a game needs little, and a wider beam may well end sooner. */
    double moves_left = fmax(beam->limit + beam->space->board.bombs - beam->depth, 0);
    double shares = fmax(moves_left - beam->limit / 5.0, moves_left / 3) + 2;
    double width = steps_left / shares * (double)beam->node_count / (double)layer_steps;
    return (size_t)fmax(1, fmin(width, (double)beam->width));
}

static void advance(Beam *beam, Attempt *attempt)
{
    int threads = budget_threads(beam->budget, 0);
    int useful_threads = min_int((int)(beam->node_count / NODES_WORTH_A_THREAD), SHARES);
    candidates_clear(&beam->candidates, beam->depth + 1);
    beam->next_share = 0;
    int64_t steps_before = beam->budget->steps;
    platform_run_parallel(min_int(threads, useful_threads), expand_shares, beam);
    if (beam->budget->spent)
        return;
    const Node *win = candidates_best_win(&beam->candidates, min_int(beam->limit, beam->depth + 1));
    if (win)
        record_win(beam, *win, attempt);
    if (beam->patterns)
        beam->candidates.width = affordable_width(beam, beam->budget->steps - steps_before);
    beam->layers[++beam->depth] =
        candidates_choose(&beam->candidates, beam->limit, threads, &beam->node_count);
}

/* A bound on the moves that a position offers, on average over a layer. */
static size_t usual_moves(const Board *board, const Patterns *patterns)
{
    if (patterns)
        return LIKELY_MOVES;
    int runs = 0;
    for (int x = 1; x <= board->width; x++)
        runs += count_bits(cells_starting_parts(board->start[x]));
    return (size_t)runs;
}

int beam_widest(const SearchSpace *space, const Patterns *patterns, const Budget *budget)
{
    const Board *board = &space->board;
    /* Candidates count twice, since the C library may keep what narrower beams freed. */
    size_t per_node = 2 * board_position_size(board) + 4 * sizeof(uint64_t) +
                      (size_t)board->most_moves * sizeof(Node) +
                      2 * usual_moves(board, patterns) * CANDIDATE_BYTES;
    size_t width = (budget->memory - space->tables.size) / per_node;
    return width < 1 << 24 ? max_int((int)width, 1) : 1 << 24;
}

void beam_search(const SearchSpace *space, Patterns *patterns, int limit, int width, Budget *budget,
                 Attempt *attempt)
{
    const Board *board = &space->board;
    Beam beam = {.space = space,
                 .patterns = patterns,
                 .budget = budget,
                 .limit = limit,
                 .node_count = 1,
                 .width = (size_t)width,
                 .started = platform_now(),
                 .steps_before = budget->steps};
    size_t share_room =
        ((size_t)width / SHARES + 1) * usual_moves(board, patterns) + (size_t)board->most_moves;
    candidates_open(&beam.candidates, (size_t)width, share_room);
    beam.layers[0] = allocate(1, sizeof(Node));
    for (int i = 0; i < 2; i++)
        beam.positions[i] = allocate_scratch((size_t)width, board_position_size(board));
    memcpy(beam.positions[0], board->start, board_position_size(board));
    attempt->move_count = 0;
    while (beam.node_count > 0 && !budget->spent)
        advance(&beam, attempt);
    attempt->exhaustive = beam.node_count == 0 && !patterns && !beam.candidates.dropped_some;

    for (int depth = 0; depth <= beam.depth; depth++)
        free(beam.layers[depth]);
    free(beam.positions[0]);
    free(beam.positions[1]);
    candidates_close(&beam.candidates);
}
