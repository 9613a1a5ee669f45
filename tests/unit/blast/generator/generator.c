#include "blast/generator/generator.h"

#include "base/memory.h"
#include "blast/analysis/difficulty.h"
#include "blast/analysis/likeness.h"
#include "blast/formats/faults.h"
#include "blast/generator/forms.h"
#include "blast/positions.h"
#include "unit.h"

/* Fails unless the level is sound and its solution wins. */
static BlastGame generated(BlastRecipe recipe)
{
    BlastPuzzle puzzle;
    assert_true(blast_generate(&recipe, NULL, &puzzle));
    BlastLevel level = blast_puzzle_level(&puzzle);
    assert_int_equal(level.map.width, recipe.width);
    assert_int_equal(level.map.height, recipe.height);
    assert_in_range(level.bombs, 1, BLAST_MAX_BOMBS);
    assert_int_equal(blast_level_flaw(&level), 0);
    BlastGame start = blast_level_start(&level);
    BlastGame game = start;
    for (int i = 0; i < level.solution_length; i++)
        assert_int_equal(blast_play(&game, level.solution[i], NULL), BLAST_LEGAL);
    assert_int_equal(blast_state(&game), BLAST_WON);
    blast_level_free(&level);
    return start;
}

static void every_outline_has_a_block_and_is_as_symmetric_as_it_says(void **unused)
{
    Random random = {1};
    for (int i = 0; i < 40 * BLAST_MAX_CELLS; i++) {
        BlastRecipe recipe = {0, BLAST_HARDEST, 1 + i % BLAST_MAX_WIDTH, 1 + i % BLAST_MAX_HEIGHT};
        BlastForm form = blast_pick_form(&recipe, &random);
        assert_true(blast_map_count_blocks(&form.outline) > 0);
        BlastMap mirrored = form.outline;
        blast_map_mirror(&mirrored);
        if (form.symmetric)
            assert_memory_equal(&mirrored, &form.outline, sizeof mirrored);
    }
}

static void the_smallest_thinnest_and_largest_maps_have_levels(void **unused)
{
    const Cell sizes[] = {{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 3}, {5, 5}, {1, 19}, {37, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (int difficulty = BLAST_EASIEST; difficulty <= BLAST_HARDEST; difficulty += 3)
            generated((BlastRecipe){i, difficulty, sizes[i].x, sizes[i].y});
    generated((BlastRecipe){1, BLAST_HARDEST, BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT});
}

static void easy_levels_forgive_and_harder_ones_do_not(void **unused)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        BlastGame easy = generated((BlastRecipe){seed, 1, 11, 8});
        BlastGame hard = generated((BlastRecipe){seed, 6, 11, 8});
        assert_true(blast_random_wins(&easy, 200, 77) > 100);
        assert_true(blast_random_wins(&hard, 200, 77) < 10);
        assert_false(blast_greedy_wins(&hard));
    }
}

/* Every build must agree on these. A change to the generator, or to the order or the cost of the
 * solver's steps, can alter them, and with them the levels of seeds that people have shared. */
static void a_seed_gives_the_same_level_everywhere(void **unused)
{
    BlastGame game = generated((BlastRecipe){1, 2, 7, 5});
    assert_int_equal(game.bombs, 7);
    assert_map(&game.map, "...5...\n"
                          "...2...\n"
                          "..525..\n"
                          ".52255.\n"
                          "2111151\n");
    game = generated((BlastRecipe){2, 8, 7, 6});
    assert_int_equal(game.bombs, 8);
    assert_map(&game.map, ".*1224.\n"
                          "4422114\n"
                          "3331143\n"
                          "44===43\n"
                          "24...24\n"
                          "34...44\n");
    game = generated((BlastRecipe){20240229, 6, 11, 8});
    assert_int_equal(game.bombs, 9);
    assert_map(&game.map, "....333....\n"
                          "..4333332..\n"
                          "44422333222\n"
                          "114224222!1\n"
                          "33424223241\n"
                          "41444131141\n"
                          "..4411211..\n"
                          "....111....\n");
}

static void cancel_at_first_report(void *cancel, double fraction)
{
    assert_true(fraction > 0 && fraction < 1);
    assert_false(atomic_exchange((atomic_bool *)cancel, true));
}

static void a_cancelled_or_impossible_recipe_gives_nothing(void **unused)
{
    atomic_bool cancel = false;
    Control control = {.cancel = &cancel, .progress = cancel_at_first_report, .context = &cancel};
    BlastPuzzle puzzle;
    assert_false(blast_generate(&(BlastRecipe){1, 10, 11, 8}, &control, &puzzle));
    const BlastRecipe wrong[] = {{1, 0, 5, 5},  {1, 11, 5, 5}, {1, 5, 0, 5},
                                 {1, 5, 38, 5}, {1, 5, 5, 0},  {1, 5, 5, 20}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(blast_generate(&wrong[i], NULL, &puzzle));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_outline_has_a_block_and_is_as_symmetric_as_it_says),
        cmocka_unit_test(the_smallest_thinnest_and_largest_maps_have_levels),
        cmocka_unit_test(easy_levels_forgive_and_harder_ones_do_not),
        cmocka_unit_test(a_seed_gives_the_same_level_everywhere),
        cmocka_unit_test(a_cancelled_or_impossible_recipe_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
