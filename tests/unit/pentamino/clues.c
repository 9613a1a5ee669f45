#include "pentamino/clues.h"

#include <string.h>

#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/formats/figure_text.h"
#include "unit.h"

static PentaGame game_from(const char *text)
{
    PentaGame game;
    assert_int_equal(penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL),
                     PENTA_TEXT_READ);
    return game;
}

static int64_t ways_to_finish(const PentaGame *game)
{
    return penta_count(game, &(Control){0}).total;
}

/* Also checks that one way is left, and that no clue can be spared. */
static PentaGame puzzle_from(const PentaGame *game, uint64_t seed)
{
    PentaClues clues = penta_find_clues(game, seed, &(Control){0});
    assert_int_equal(clues.kind, CLUES_FOUND);
    assert_memory_equal(clues.puzzle.figure, game->figure, sizeof game->figure);
    assert_int_equal(ways_to_finish(&clues.puzzle), 1);
    for (int piece = 0; piece < clues.puzzle.piece_count; piece++) {
        PentaGame without = clues.puzzle;
        if (!without.pieces[piece].on_field)
            continue;
        penta_return_to_tray(&without, piece);
        assert_true(ways_to_finish(&without) > 1);
    }
    return clues.puzzle;
}

typedef struct {
    PentaGame bare;
    bool one_is_enough;
} Trial;

static bool try_each_piece_alone(void *context, const PentaGame *solved)
{
    Trial *trial = context;
    for (int piece = 0; piece < PENTA_PIECES && !trial->one_is_enough; piece++) {
        PentaGame game = trial->bare;
        game.pieces[piece] = solved->pieces[piece];
        trial->one_is_enough = ways_to_finish(&game) == 1;
    }
    return !trial->one_is_enough;
}

static void one_clue_is_found_wherever_one_is_enough(void **unused)
{
    for (PentaEntry step = {0}; penta_course_next(&step) && penta_course_number(&step) <= 40;) {
        Trial trial = {penta_course_game(&step)};
        penta_list(&trial.bare, false, try_each_piece_alone, &trial, &(Control){0});
        PentaGame puzzle = puzzle_from(&trial.bare, 1);
        assert_int_equal(penta_count_on_field(&puzzle) <= 1, trial.one_is_enough);
        assert_int_equal(penta_count_on_field(&puzzle) == 0, step.total == 1);
    }
}

static void the_seed_chooses_among_equal_puzzles(void **unused)
{
    PentaGame game;
    assert_true(penta_built_in_game("ladder-2-7", &game));
    PentaGame first = puzzle_from(&game, 1);
    PentaGame second = puzzle_from(&game, 2);
    assert_int_equal(penta_count_on_field(&first), penta_count_on_field(&second));
    assert_false(penta_games_equal(&first, &second));
}

/* Each 2x2 block of dominoes can be turned unless a clue lies in it. */
static void copies_of_a_piece_can_be_clues(void **unused)
{
    PentaGame game = game_from("pieces: I2*\n####\n####\n####\n####\n");
    PentaGame puzzle = puzzle_from(&game, 1);
    assert_int_equal(penta_count_on_field(&puzzle), 2);
}

static void a_figure_with_too_many_solutions_to_list_still_gets_a_puzzle(void **unused)
{
    PentaGame game = penta_rectangle(8, 8);
    PentaGame dominoes = game_from("pieces: I2*\n##\n");
    penta_use_kinds(&game, &dominoes.kinds);
    PentaGame puzzle = puzzle_from(&game, 1);
    assert_in_range(penta_count_on_field(&puzzle), 4, 16);
}

static void a_figure_with_no_solution_gets_its_reason(void **unused)
{
    PentaGame game = penta_rectangle(3, 3);
    PentaClues clues = penta_find_clues(&game, 1, &(Control){0});
    assert_int_equal(clues.kind, CLUES_IMPOSSIBLE);
    assert_int_equal(clues.obstacle.kind, PENTA_NOT_FIVES);
}

static void a_search_that_is_stopped_claims_nothing(void **unused)
{
    PentaGame game = penta_rectangle(10, 6);
    atomic_bool cancel = true;
    assert_int_equal(penta_find_clues(&game, 1, &(Control){.cancel = &cancel}).kind, CLUES_STOPPED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_clue_is_found_wherever_one_is_enough),
        cmocka_unit_test(the_seed_chooses_among_equal_puzzles),
        cmocka_unit_test(copies_of_a_piece_can_be_clues),
        cmocka_unit_test(a_figure_with_too_many_solutions_to_list_still_gets_a_puzzle),
        cmocka_unit_test(a_figure_with_no_solution_gets_its_reason),
        cmocka_unit_test(a_search_that_is_stopped_claims_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
