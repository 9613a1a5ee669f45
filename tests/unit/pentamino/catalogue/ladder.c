#include <string.h>

#include "base/platform.h"
#include "base/random.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/seeded.h"
#include "pentamino/solver/solver.h"
#include "unit.h"

static void every_challenge_has_the_solutions_that_it_claims(void **unused)
{
    int count = 0;
    for (PentaChallenge challenge = {0}; penta_ladder_next(&challenge); count++) {
        PentaGame game = penta_ladder_game(&challenge);
        PentaGame solved;
        assert_true(penta_solve(&game, &solved, &(Control){0}).total > 0);
        assert_true(penta_is_solved(&solved));
        PentaCount found = penta_count(&game, &(Control){0});
        assert_int_equal(found.total, challenge.total);
        assert_int_equal(found.distinct, challenge.distinct);
    }
    assert_true(count >= 500);
}

static void each_step_adds_a_piece_and_a_row_and_none_is_repeated(void **unused)
{
    bool seen[PENTA_ALL_SHAPES + 1] = {0};
    PentaChallenge before = {0};
    for (PentaChallenge step = {0}; penta_ladder_next(&step); before = step) {
        PentaGame game = penta_ladder_game(&step);
        assert_int_equal(penta_bounds(&game, false).height, step.pieces);
        assert_int_equal(penta_count_figure(&game), 5 * step.pieces);
        assert_false(seen[step.shapes]);
        seen[step.shapes] = true;
        if (step.set == before.set) {
            assert_int_equal(step.pieces, before.pieces + 1);
            assert_int_equal(step.shapes & before.shapes, before.shapes);
        } else {
            assert_int_equal(step.set, before.set + 1);
        }
    }
    assert_int_equal(before.pieces, 12);
}

static void a_challenge_is_known_by_its_figure_and_pieces(void **unused)
{
    PentaGame game;
    PentaChallenge found = {0};
    assert_true(penta_built_in_game("Ladder-2-4", &game));
    assert_true(penta_ladder_recognise(&game, &found));
    assert_string_equal(found.id, "ladder-2-4");
    game.figure[0][0] = true;
    assert_false(penta_ladder_recognise(&game, &found));
    game = penta_rectangle(5, 12);
    assert_false(penta_ladder_recognise(&game, &found));
}

static uint64_t mix_in(uint64_t hash, const void *bytes, size_t length)
{
    return hash * 31 + hash_bytes(bytes, length);
}

static uint64_t mix_in_figure(uint64_t hash, const PentaGame *game)
{
    bool cells[PENTA_HEIGHT][PENTA_WIDTH];
    for (int y = 0; y < PENTA_HEIGHT; y++)
        memcpy(cells[y], game->figure[y], sizeof cells[y]);
    return mix_in(hash, cells, sizeof cells);
}

static void ids_dates_and_seeds_keep_their_meaning(void **unused)
{
    uint64_t ladder = 0;
    for (PentaChallenge step = {0}; penta_ladder_next(&step) && step.set <= 103;)
        ladder = mix_in(ladder, step.id, strlen(step.id)) + step.shapes;
    uint64_t seeded = 0;
    for (int i = 1; i <= 20; i++) {
        PentaGame games[] = {penta_random_figure(i), penta_daily_figure(20270100 + i)};
        seeded = mix_in_figure(seeded, &games[0]);
        seeded = mix_in_figure(seeded, &games[1]);
    }
    assert_int_equal(ladder, 0xb1ee7d4177257e14);
    assert_int_equal(seeded, 0xb44f714bb72990c5);
}

static bool is_symmetric(const PentaGame *game)
{
    Box box = penta_bounds(game, false);
    bool mirrored = true;
    bool turned = true;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            bool marked = game->figure[box.y + y][box.x + x];
            int across = box.x + box.width - 1 - x;
            mirrored &= marked == game->figure[box.y + y][across];
            turned &= marked == game->figure[box.y + box.height - 1 - y][across];
        }
    }
    return mirrored || turned;
}

static void seeded_figures_are_symmetric_solvable_and_varied(void **unused)
{
    enum { COUNT = 100 };
    uint64_t hashes[COUNT];
    int repeats = 0;
    for (int i = 0; i < COUNT; i++) {
        PentaGame game = penta_random_figure(PENTA_MAX_SEED - i);
        PentaGame solved;
        assert_int_equal(penta_count_figure(&game), 60);
        assert_true(is_symmetric(&game));
        assert_true(penta_solve(&game, &solved, &(Control){0}).total > 0);
        hashes[i] = hash_bytes(game.figure, sizeof game.figure);
        for (int earlier = 0; earlier < i; earlier++)
            repeats += hashes[earlier] == hashes[i];
    }
    assert_in_range(repeats, 0, 5);
}

static void only_real_dates_seeds_and_steps_are_ids(void **unused)
{
    PentaGame game;
    assert_true(penta_built_in_game("daily-2028-02-29", &game));
    assert_string_equal(game.name, "Daily 2028-02-29");
    assert_true(penta_built_in_game("daily", &game));
    const char *wrong[] = {"",         "daily-2027-02-29", "daily-2027-13-01", "daily-2027",
                           "random-0", "random-1000000",   "random-1x",        "ladder-1-8"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(penta_built_in_game(wrong[i], &game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_challenge_has_the_solutions_that_it_claims),
        cmocka_unit_test(each_step_adds_a_piece_and_a_row_and_none_is_repeated),
        cmocka_unit_test(a_challenge_is_known_by_its_figure_and_pieces),
        cmocka_unit_test(ids_dates_and_seeds_keep_their_meaning),
        cmocka_unit_test(seeded_figures_are_symmetric_solvable_and_varied),
        cmocka_unit_test(only_real_dates_seeds_and_steps_are_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
