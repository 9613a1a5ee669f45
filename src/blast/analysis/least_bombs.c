#include "blast/analysis/least_bombs.h"

#include <string.h>

#include "base/memory.h"
#include "blast/stored_answer.h"

/* Every number of bombs gets a short search before any gets a long one. */
static const double SECONDS_PER_SEARCH[] = {0.2, 2, 10};

enum { SEARCH_MEMORY = 128 << 20 };

typedef struct {
    BlastLeastBombs *known;
    const atomic_bool *cancel;
    void (*report)(void *context, const BlastLeastBombs *known);
    void *context;
} Search;

bool blast_least_bombs_is_proved(const BlastLeastBombs *known)
{
    return known->least == known->too_few + 1;
}

static void learn(BlastLeastBombs *known, int bombs, const BlastAnswer *answer)
{
    BlastAnswer *as_given = &known->as_given;
    if (answer->result == BLAST_UNSOLVABLE) {
        known->too_few = max_int(known->too_few, bombs);
        if (bombs >= known->start.bombs)
            as_given->result = BLAST_UNSOLVABLE;
    }
    if (answer->result != BLAST_SOLVED)
        return;
    int needed = blast_bombs_needed(&known->start.map, answer);
    if (known->least == BLAST_BOMBS_UNKNOWN || needed < known->least) {
        known->least = needed;
        known->with_least = *answer;
    }
    if (needed > known->start.bombs)
        return;
    if (as_given->result != BLAST_SOLVED || answer->blasts < as_given->blasts) {
        *as_given = *answer;
        as_given->optimal = false;
    }
    /* What is best with fewer bombs may not be best with as many as the level has. */
    as_given->optimal |= answer->optimal && bombs >= known->start.bombs;
}

void blast_least_bombs_start(BlastLeastBombs *known, const BlastLevel *level)
{
    *known = (BlastLeastBombs){.start = blast_level_start(level),
                               .least = BLAST_BOMBS_UNKNOWN,
                               .too_few = BLAST_BOMBS_UNKNOWN};
    BlastAnswer stored;
    if (blast_stored_answer(level, &stored))
        learn(known, level->bombs, &stored);
}

static BlastResult solve_with(const Search *search, int bombs, double seconds)
{
    if (atomic_load(search->cancel))
        return BLAST_UNKNOWN;
    BlastSearch limits = {.control = {.seconds = seconds, .cancel = search->cancel},
                          .memory = SEARCH_MEMORY};
    BlastGame game = search->known->start;
    game.bombs = bombs;
    BlastAnswer answer;
    blast_solve(&game, &limits, &answer);
    learn(search->known, bombs, &answer);
    search->report(search->context, search->known);
    return answer.result;
}

void blast_least_bombs_search(BlastLeastBombs *known, const atomic_bool *cancel,
                              void (*report)(void *context, const BlastLeastBombs *known),
                              void *context)
{
    Search search = {known, cancel, report, context};
    for (size_t i = 0; i < COUNT_OF(SECONDS_PER_SEARCH); i++) {
        if (known->as_given.result != BLAST_UNSOLVABLE && !known->as_given.optimal)
            solve_with(&search, known->start.bombs, SECONDS_PER_SEARCH[i]);
        while (!blast_least_bombs_is_proved(known) && known->too_few < BLAST_MAX_BOMBS) {
            int bombs = known->least == BLAST_BOMBS_UNKNOWN ? BLAST_MAX_BOMBS : known->least - 1;
            if (solve_with(&search, bombs, SECONDS_PER_SEARCH[i]) != BLAST_SOLVED)
                break;
        }
    }
}
