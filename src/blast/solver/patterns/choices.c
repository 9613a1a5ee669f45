#include "blast/solver/patterns/choices.h"

#include <limits.h>

#include "base/memory.h"
#include "blast/solver/child.h"
#include "blast/solver/processor.h"

/* No move is looked for where the lean alone would make it look this much worse than the best. */
enum { OUT_OF_SIGHT = NETWORK_PER_BLAST / 4 };
/* More fill the network's batches better, but go further past the best move. */
enum { CHOICES_RATED_AT_ONCE = 12 };

typedef struct {
    Patterns *patterns;
    const Board *board;
    const Column *position;
    int lean;
    Joins joins;
    uint64_t hash;
    uint64_t hashes[POSITION_WORDS];
    int guesses_before[POSITION_WORDS];
    Cells removed[POSITION_WORDS]; /* all zero between moves */
    Column next[POSITION_WORDS];   /* these two are the position's, between moves */
    uint64_t next_hashes[POSITION_WORDS];
    Choices *choices;
    int rated; /* of those; the best is among them */
    int best_score;
    int question_count;
    Question questions[MOST_QUESTIONS];
} Parent;

static inline void ask_about(Parent *parent, int first, int last)
{
    Question *question = parent->questions + parent->question_count;
    parent->question_count += last - first + 1;
    for (int x = first; x <= last; x++)
        *question++ =
            question_about(parent->patterns, x, &parent->next[x], &parent->next_hashes[x]);
}

/* Sets `sums[i]` to the sum of the guesses for the questions before number i. */
static inline void answer(Parent *parent, int *sums)
{
    sums[0] = 0;
    patterns_answer(parent->patterns, parent->board, parent->questions, parent->question_count,
                    sums + 1);
    for (int i = 0, sum = 0, count = parent->question_count; i < count; i++)
        sums[i + 1] = sum += sums[i + 1];
    parent->question_count = 0;
}

static inline void set_up_column(Parent *parent, int x, uint64_t hash)
{
    parent->removed[x] = 0;
    parent->next[x] = parent->position[x];
    parent->next_hashes[x] = parent->hashes[x] = hash;
}

static inline void study(Parent *parent)
{
    int width = parent->board->width;
    uint64_t hash = 0;
    set_up_column(parent, 0, 0);
    for (int x = 1; x <= width; x++) {
        set_up_column(parent, x, column_hash(x, parent->position[x]));
        hash += parent->hashes[x];
    }
    set_up_column(parent, width + 1, 0);
    parent->hash = hash;
    ask_about(parent, 1, width);
    board_find_joins(parent->board, parent->position, &parent->joins);
    answer(parent, parent->guesses_before + 1);
}

/* Rates the choices that were added since the last time, and notes the best. */
static inline void rate_choices(Parent *parent)
{
    int sums[MOST_QUESTIONS + 1];
    answer(parent, sums);
    int best = parent->choices->best;
    int best_score = parent->best_score;
    for (int i = parent->rated, start = 0; i < parent->choices->count; i++) {
        Choice *choice = &parent->choices->all[i];
        choice->change += sums[choice->questions_end] - sums[start];
        start = choice->questions_end;
        int score = choice->change + parent->lean * choice->first;
        best = score < best_score ? i : best;
        best_score = min_int(best_score, score);
    }
    parent->rated = parent->choices->count;
    parent->choices->best = best;
    parent->best_score = best_score;
}

/* The move takes `removed`, which is cleared. */
static ALWAYS_INLINE void add_choice(Parent *parent, Move move, Span span, int cost)
{
    if (parent->question_count + BLAST_MAX_WIDTH > MOST_QUESTIONS)
        rate_choices(parent);
    uint64_t hash = parent->hash;
    for (int x = span.first; x <= span.last; x++) {
        parent->next[x] =
            column_without(parent->position[x], parent->removed[x], parent->board->fixed[x]);
        parent->next_hashes[x] = column_hash(x, parent->next[x]);
        hash += parent->next_hashes[x] - parent->hashes[x];
    }
    int first = max_int(span.first - 1, 1);
    int last = min_int(span.last + 1, parent->board->width);
    ask_about(parent, first, last);
    for (int x = span.first; x <= span.last; x++) {
        parent->next[x] = parent->position[x];
        parent->next_hashes[x] = parent->hashes[x];
        parent->removed[x] = 0;
    }
    int change = cost + parent->guesses_before[first] - parent->guesses_before[last + 1];
    parent->choices->all[parent->choices->count++] = (Choice){
        hash, change, move, (uint8_t)span.first, (uint8_t)span.last, parent->question_count};
}

/* Each of `cells` is the bottom of a part that goes alone. */
static inline void add_each_alone(Parent *parent, int x, Cells cells, int cost)
{
    for (; cells; cells &= cells - 1) {
        parent->removed[x] = runs_upwards(cells & -cells, parent->joins.up[x]);
        add_choice(parent, (Move){(uint8_t)x, (uint8_t)lowest_bit(cells)}, (Span){x, x}, cost);
    }
}

/* Those that start in column x. Groups do not overlap, so `listed` can hold them all. */
static inline void add_groups(Parent *parent, int x, Cells *listed)
{
    for (Cells seeds; (seeds = parent->joins.right[x] & ~listed[x]);) {
        parent->removed[x] = seeds & -seeds;
        Span span = board_flood(&parent->joins, parent->removed, bit(x));
        for (int other = span.first; other <= span.last; other++)
            listed[other] |= parent->removed[other];
        add_choice(parent, (Move){(uint8_t)x, (uint8_t)lowest_bit(seeds)}, span, NETWORK_PER_BLAST);
    }
    add_each_alone(parent, x, cells_starting_runs(parent->position[x]) & ~listed[x],
                   NETWORK_PER_BLAST);
}

static inline void add_detonations(Parent *parent, int x)
{
    for (Cells cells = cells_of_detonators(parent->position[x]); cells; cells &= cells - 1) {
        Move move = {(uint8_t)x, (uint8_t)lowest_bit(cells)};
        Span span = board_detonate(parent->position, &parent->joins, move, parent->removed);
        add_choice(parent, move, span, NETWORK_PER_BLAST);
    }
}

/* Whether moves from column x on are too far right to beat the best, or to be its rivals. */
static inline bool is_past_the_best(const Parent *parent, int x)
{
    if (parent->choices->best < 0)
        return false;
    const Choice *best = &parent->choices->all[parent->choices->best];
    return x > best->last + CHOICE_REACH && parent->lean * (x - best->first) > OUT_OF_SIGHT;
}

static inline void add_blasts(Parent *parent)
{
    Cells listed[POSITION_WORDS] = {0};
    int end = 1;
    for (; end <= parent->board->width && !is_past_the_best(parent, end); end++) {
        add_groups(parent, end, listed);
        if (parent->choices->count - parent->rated >= CHOICES_RATED_AT_ONCE)
            rate_choices(parent);
    }
    for (int x = 1; x < end; x++)
        add_detonations(parent, x);
}

static inline void add_choices(Parent *parent, int hand)
{
    Move forced;
    if (parent->board->bombs && board_find_free_bomb(parent->board, parent->position, &forced)) {
        add_each_alone(parent, forced.x, bit(forced.shift), 0);
        return;
    }
    for (int x = 1; x <= parent->board->width && parent->board->bombs; x++)
        add_each_alone(parent, x, cells_of_bombs(parent->position[x]), 0);
    if (hand > 0)
        add_blasts(parent);
}

void choices_list(Choices *choices, Patterns *patterns, const Board *board, const Column *position,
                  int hand, int lean)
{
    /* Field by field, since clearing its arrays would take longer than the rest. */
    Parent parent;
    parent.patterns = patterns;
    parent.board = board;
    parent.position = position;
    parent.lean = lean;
    parent.choices = choices;
    parent.rated = 0;
    parent.best_score = INT_MAX;
    parent.question_count = 0;
    choices->count = 0;
    choices->best = -1;
    study(&parent);
    add_choices(&parent, hand);
    rate_choices(&parent);
    choices->guess = parent.guesses_before[board->width + 1];
}
