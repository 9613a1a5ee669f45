/* Steps, cancelling, memory and threads, on levels too large for the exhaustive search. */
#include "blast/solver/exhaustive.h"
#include "blast/solver/random_levels.h"
#include "unit.h"

typedef struct {
    const BlastGame *game;
    atomic_bool cancel;
    int wins;
    int last_blasts;
} Watcher;

static void note_win(void *context, const BlastAnswer *answer)
{
    Watcher *watcher = context;
    assert_wins(watcher->game, answer);
    assert_true(watcher->wins++ == 0 || answer->blasts < watcher->last_blasts);
    watcher->last_blasts = answer->blasts;
}

static void cancel_once_won(void *context, double fraction)
{
    Watcher *watcher = context;
    assert_true(fraction >= 0 && fraction <= 1);
    watcher->cancel = watcher->wins > 0;
}

static void a_step_limit_gives_the_same_answer_each_time(void **unused)
{
    Random random = {1};
    for (int i = 0; i < 6; i++) {
        BlastGame game = i % 2 ? mixed_level(&random, 9, 8) : full_level(&random, 6, 7, 4);
        game.bombs = 99;
        BlastAnswer first;
        BlastAnswer second;
        blast_solve(&game, &(BlastSearch){.steps = 300000}, &first);
        blast_solve(&game, &(BlastSearch){.steps = 300000}, &second);
        assert_wins(&game, &first);
        assert_in_range(first.steps, 1, 330000);
        assert_int_equal(first.steps, second.steps);
        assert_int_equal(first.lower_bound, second.lower_bound);
        assert_int_equal(first.move_count, second.move_count);
        assert_memory_equal(first.moves, second.moves, first.move_count * sizeof(Cell));
    }
}

static void each_win_that_is_reported_is_better_than_the_last(void **unused)
{
    BlastGame game = full_level(&(Random){2}, 12, 10, 4);
    Watcher watcher = {&game};
    BlastAnswer answer;
    blast_solve(&game,
                &(BlastSearch){.control.context = &watcher, .steps = 500000, .improved = note_win},
                &answer);
    assert_true(watcher.wins > 1);
    assert_int_equal(answer.blasts, watcher.last_blasts);
}

static void cancelling_an_endless_search_keeps_its_best_win(void **unused)
{
    BlastGame game = full_level(&(Random){3}, 20, 12, 3);
    for (int threads = 1; threads <= 2; threads++) {
        Watcher watcher = {&game};
        Control control = {threads, 0, &watcher.cancel, cancel_once_won, &watcher};
        BlastAnswer answer;
        blast_solve(&game, &(BlastSearch){control, .improved = note_win}, &answer);
        assert_wins(&game, &answer);
        assert_false(answer.optimal);
        assert_true(answer.lower_bound < answer.blasts);
    }
}

static void a_search_cancelled_before_it_starts_is_undecided(void **unused)
{
    BlastGame game = full_level(&(Random){4}, 20, 12, 3);
    atomic_bool cancel = true;
    BlastAnswer answer;
    blast_solve(&game, &(BlastSearch){.control.cancel = &cancel}, &answer);
    assert_int_equal(answer.result, BLAST_UNKNOWN);
    assert_false(answer.optimal);
}

static void any_solution_will_do_for_the_largest_map(void **unused)
{
    BlastGame game = full_level(&(Random){5}, BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT, 3);
    BlastAnswer answer;
    blast_solve(&game, &(BlastSearch){.any_solution = true, .steps = 20000000}, &answer);
    assert_wins(&game, &answer);
    assert_true(answer.steps < 20000000);
}

static void threads_memory_and_stopping_never_change_what_is_proved(void **unused)
{
    Random random = {6};
    for (int i = 0; i < 6; i++) {
        BlastGame game = full_level(&random, 6, 5, 4);
        BlastAnswer answer;
        blast_solve(&game, &(BlastSearch){0}, &answer);
        int fewest = answer.blasts;
        assert_decided(&game, &answer, fewest);
        for (int64_t steps = answer.steps; steps > 1000; steps = steps * 2 / 3) {
            blast_solve(&game, &(BlastSearch){.control.threads = 2, .steps = steps}, &answer);
            assert_truthful(&game, &answer, fewest);
        }
        BlastSearch cramped = {.control.threads = 2, .memory = 1};
        game.bombs = fewest - i % 2;
        blast_solve(&game, &cramped, &answer);
        assert_decided(&game, &answer, i % 2 ? NO_WIN : fewest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_limit_gives_the_same_answer_each_time),
        cmocka_unit_test(each_win_that_is_reported_is_better_than_the_last),
        cmocka_unit_test(cancelling_an_endless_search_keeps_its_best_win),
        cmocka_unit_test(a_search_cancelled_before_it_starts_is_undecided),
        cmocka_unit_test(any_solution_will_do_for_the_largest_map),
        cmocka_unit_test(threads_memory_and_stopping_never_change_what_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
