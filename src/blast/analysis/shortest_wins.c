/* Walks only the positions that lie on a shortest win. The solver tells which those are. */
#include "blast/analysis/shortest_wins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "blast/analysis/difficulty.h"

enum {
    PLACE = 1000000000,
    TABLE_BYTES = 128 << 20,
    STEPS_TO_ASK = 300, /* what starting the solver costs */
    STEPS_TO_MOVE = 20,
};

typedef enum { NOT_ASKED, ON_A_SHORTEST_WIN, COUNTED } Progress;

typedef struct {
    Progress progress;
    BlastCount wins;
} Entry;

typedef struct {
    BlastPositionTable *table;
    const BlastInquiry *inquiry;
    int last_blast; /* the number of the blast that must win */
    int64_t steps_left;
    BlastAnswer answer;
    BlastMoves moves;
} Walk;

/* False if the sum is too large. */
static bool add(BlastCount *sum, const BlastCount *more)
{
    uint32_t carry = 0;
    for (size_t i = 0; i < COUNT_OF(sum->places); i++) {
        uint32_t place = sum->places[i] + more->places[i] + carry;
        carry = place >= PLACE;
        sum->places[i] = carry ? place - PLACE : place;
    }
    return !carry;
}

static BlastResult can_win_in_time(Walk *walk, const BlastGame *game)
{
    int blasts = walk->last_blast - game->blasts;
    if (walk->steps_left <= 0 || blast_inquiry_is_over(walk->inquiry))
        return BLAST_UNKNOWN;
    /* Bombs that such a win cannot use would only widen the search. */
    BlastGame tight = {game->map, min_int(game->bombs, blasts), 0};
    bool any_will_do = tight.bombs + blast_map_count(&game->map, BLAST_BOMB) <= blasts;
    BlastAnswer *answer = &walk->answer;
    blast_inquiry_ask(walk->inquiry, &tight, any_will_do ? BLAST_ASK_ANY_WIN : BLAST_ASK_FEWEST,
                      walk->steps_left, answer);
    walk->steps_left -= STEPS_TO_ASK + answer->steps;
    if (answer->result == BLAST_UNSOLVABLE || answer->lower_bound > blasts)
        return BLAST_UNSOLVABLE;
    return answer->result == BLAST_SOLVED && answer->blasts <= blasts ? BLAST_SOLVED
                                                                      : BLAST_UNKNOWN;
}

static BlastCountState add_wins_from(Walk *walk, const BlastGame *game, BlastCount *sum);

/* A win may be hundreds of moves deep, so the lists of moves stay off the stack. */
static BlastCountState add_wins_after_each_move(Walk *walk, const BlastGame *game, BlastCount *sum)
{
    blast_list_moves(game, &walk->moves);
    size_t count = (size_t)walk->moves.count;
    Cell *moves = allocate(count, sizeof *moves);
    memcpy(moves, walk->moves.cells, count * sizeof *moves);
    BlastGame *next = allocate(1, sizeof *next);
    BlastCountState state = BLAST_COUNTED;
    for (size_t i = 0; i < count && state == BLAST_COUNTED; i++) {
        *next = *game;
        blast_play(next, moves[i], NULL);
        walk->steps_left -= STEPS_TO_MOVE;
        state = add_wins_from(walk, next, sum);
    }
    free(next);
    free(moves);
    return state;
}

static BlastCountState add_wins_from(Walk *walk, const BlastGame *game, BlastCount *sum)
{
    Entry entry = {COUNTED, {{1}}};
    if (blast_state(game) == BLAST_WON)
        return add(sum, &entry.wins) ? BLAST_COUNTED : BLAST_UNCOUNTABLE;
    if (game->blasts >= walk->last_blast)
        return BLAST_COUNTED;
    int position = blast_table_enter(walk->table, game);
    if (position < 0)
        return BLAST_UNCOUNTABLE;
    entry = *(Entry *)blast_table_value(walk->table, position);
    if (entry.progress == NOT_ASKED) {
        BlastResult result = can_win_in_time(walk, game);
        if (result == BLAST_UNKNOWN)
            return BLAST_COUNTING;
        entry.progress = result == BLAST_SOLVED ? ON_A_SHORTEST_WIN : COUNTED;
        *(Entry *)blast_table_value(walk->table, position) = entry;
    }
    if (entry.progress == ON_A_SHORTEST_WIN) {
        BlastCountState state = add_wins_after_each_move(walk, game, &entry.wins);
        if (state != BLAST_COUNTED)
            return state;
        entry.progress = COUNTED;
        *(Entry *)blast_table_value(walk->table, position) = entry;
    }
    return add(sum, &entry.wins) ? BLAST_COUNTED : BLAST_UNCOUNTABLE;
}

BlastCountState blast_count_shortest_wins(BlastWinCounter *counter, const BlastInquiry *inquiry,
                                          const BlastGame *game, int fewest, int64_t steps,
                                          BlastCount *count)
{
    int position_bytes = game->map.width * game->map.height + (int)sizeof(Entry);
    if (!counter->table)
        counter->table = blast_table_open(&game->map, sizeof(Entry), TABLE_BYTES / position_bytes);
    Walk walk = {counter->table, inquiry, game->blasts + fewest, steps};
    BlastCount sum = {0};
    BlastCountState state = add_wins_after_each_move(&walk, game, &sum);
    if (state == BLAST_COUNTED)
        *count = sum;
    return state;
}

void blast_win_counter_free(BlastWinCounter *counter)
{
    blast_table_close(counter->table);
    counter->table = NULL;
}

void blast_count_write(const BlastCount *count, Buffer *text)
{
    size_t top = COUNT_OF(count->places) - 1;
    while (top > 0 && count->places[top] == 0)
        top--;
    buffer_printf(text, "%u", count->places[top]);
    while (top-- > 0)
        buffer_printf(text, "%09u", count->places[top]);
}
