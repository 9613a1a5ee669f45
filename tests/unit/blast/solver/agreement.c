/* blast_solve() against the exhaustive search. */
#include "blast/solver/exhaustive.h"
#include "blast/solver/random_levels.h"
#include "blast/solver/strategy/solver_state.h"
#include "unit.h"

/* Returns whether it can be won. */
static bool check_level(const BlastGame *game, int threads)
{
    BlastAnswer answer;
    blast_solve(game, &(BlastSearch){.control.threads = threads}, &answer);
    assert_decided(game, &answer, fewest_blasts(game));
    return answer.result == BLAST_SOLVED;
}

static void small_levels_with_every_element_get_the_exhaustive_answer(void **unused)
{
    enum { LEVELS = 3000 };
    Random random = {1};
    int winnable = 0;
    for (int i = 0; i < LEVELS; i++) {
        BlastGame game = small_level(&random, 5 + i % 5);
        winnable += check_level(&game, 1 + i % 2);
    }
    assert_in_range(winnable, LEVELS / 4, LEVELS * 3 / 4);
}

static void denser_levels_get_the_exhaustive_answer(void **unused)
{
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        BlastGame game = small_level(&random, 13);
        check_level(&game, 1 + i % 2);
    }
}

static void a_search_stopped_at_any_step_claims_nothing_false(void **unused)
{
    Random random = {3};
    int undecided = 0;
    for (int i = 0; i < 150; i++) {
        BlastGame game = small_level(&random, 10);
        int fewest = fewest_blasts(&game);
        for (int steps = 1; steps < 2000; steps += 1 + steps / 3) {
            BlastAnswer answer;
            blast_solve(&game, &(BlastSearch){.steps = steps}, &answer);
            assert_truthful(&game, &answer, fewest);
            undecided += answer.result == BLAST_UNKNOWN;
        }
    }
    assert_true(undecided > 100);
}

/* Levels that are too large for the exhaustive search reach the parts that only the default
 * strategy has. The classic one shares none of their bounds. */
static void both_strategies_prove_the_same_on_larger_levels(void **unused)
{
    Random random = {4};
    int hard = 0;
    for (int i = 0; i < 120; i++) {
        BlastGame game = i % 4 ? mixed_level(&random, 5 + i % 4, 6) : full_level(&random, 6, 6, 4);
        game.bombs = 99;
        BlastAnswer classic;
        BlastAnswer strongest;
        blast_solve(&game, &(BlastSearch){.steps = 600000, .strategy = BLAST_CLASSIC}, &classic);
        if (!classic.optimal)
            continue;
        blast_solve(&game, &(BlastSearch){.control.threads = 1 + i % 2}, &strongest);
        assert_decided(&game, &strongest, classic.blasts);
        hard += strongest.steps > 2 * STEPS_FOR_EASY_LEVELS;
    }
    assert_true(hard > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_levels_with_every_element_get_the_exhaustive_answer),
        cmocka_unit_test(denser_levels_get_the_exhaustive_answer),
        cmocka_unit_test(a_search_stopped_at_any_step_claims_nothing_false),
        cmocka_unit_test(both_strategies_prove_the_same_on_larger_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
