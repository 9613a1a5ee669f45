/* Solids, which open on the page of solutions. */
#include <string.h>

#include "base/platform.h"
#include "scenes/pentamino/table.h"
#include "ui/sharing.h"

#define TWO_SLABS "pieces: O4*2\n##\n##\n--\n##\n##\n"

static int count_listed(Harness *table)
{
    harness_finish_jobs(table);
    assert_ptr_equal(table->screen.gallery, &PENTA_SOLUTIONS);
    return PENTA_SOLUTIONS.count(table->app);
}

static void a_solid_is_browsed_and_the_game_stays(void **state)
{
    Harness *table = *state;
    PentaGame before = *game_of(table);
    harness_act(table, "open", "@classic-soma");
    assert_int_equal(count_listed(table), 240);
    assert_string_equal(table->screen.view.title, "Soma Cube");
    shell_choose(table->app, 238);
    harness_keys(table, "Right Right");
    assert_string_equal(harness_stat(table, "Solution"), "240/240");
    assert_true(harness_draw(table) > 27);
    harness_keys(table, "Escape");
    assert_int_equal(table->screen.gallery_selected, 239);
    harness_keys(table, "Escape");
    assert_int_equal(table->screen.page, PAGE_SCENE);
    assert_true(penta_games_equal(game_of(table), &before));
    assert_false(harness_act(table, "undo", NULL));
}

static void a_solid_comes_by_link_or_paste_and_is_exported(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    follow_link_to(table, TWO_SLABS);
    assert_int_equal(count_listed(table), 1);
    harness_act(table, "all-solutions", NULL);
    assert_int_equal(count_listed(table), 3);
    harness_act(table, "export-sheet", harness_path(table, "slabs.svg"));
    assert_true(platform_file_time(harness_path(table, "slabs.svg")) >= 0);
    harness_keys(table, "Escape B");
    assert_int_equal(count_listed(table), 1);
    harness_keys(table, "Escape");
    harness_act(table, "paste", TWO_SLABS);
    assert_int_equal(count_listed(table), 3);
}

static void a_solid_with_no_solution_says_why(void **state)
{
    Harness *table = *state;
    follow_link_to(table, "pieces: I3*\n##\n##\n--\n##\n##\n");
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.card.heading, "This solid cannot be filled");
    assert_told(table, "8 cells");
}

static void a_terminal_shows_its_layers_side_by_side(void **state)
{
    Harness *table = *state;
    follow_link_to(table, "pieces: L3 I1\n##\n--\n##\n");
    assert_int_equal(count_listed(table), 1);
    GlyphGrid grid = {.sight = {0, 0, 10, 1}};
    PENTA_SOLUTIONS.preview(table->app, 0, &grid);
    int of_the_tromino = 0;
    for (int x = 0; x < grid.width; x++)
        of_the_tromino += glyphs_at(&grid, (Cell){x, 0})->ascii == 'l';
    assert_true(of_the_tromino > 0 && of_the_tromino % 3 == 0);
    glyphs_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_solid_is_browsed_and_the_game_stays),
        TABLE_TEST(a_solid_comes_by_link_or_paste_and_is_exported),
        TABLE_TEST(a_solid_with_no_solution_says_why),
        TABLE_TEST(a_terminal_shows_its_layers_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
