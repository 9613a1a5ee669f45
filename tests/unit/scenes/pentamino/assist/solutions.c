/* Browsing solutions, and the score of those found unaided. */
#include <string.h>

#include "pentamino/formats/figure_text.h"
#include "scenes/pentamino/table.h"

#define THREE_BY_FIVE "#####\n#####\n#####\n"
#define FIRST "LLLLV\nPPPLV\nPPVVV\n"
#define SECOND "LLLLV\nLNNNV\nNNVVV\n"

static PentaGame game_from(const char *text)
{
    PentaGame game;
    assert_int_equal(penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL),
                     PENTA_TEXT_READ);
    return game;
}

static void press(Harness *table, const char *keys)
{
    harness_keys(table, keys);
    harness_finish_jobs(table);
}

/* Puts down each piece as the text has it, as a player would. */
static void fill(Harness *table, const char *text)
{
    PentaGame solved = game_from(text);
    PentaPlay *play = penta_play(table->app);
    for (int i = 0; i < PENTA_PIECES; i++) {
        const PentaPiece *piece = &solved.pieces[i];
        if (piece->on_field)
            penta_timeline_place(&play->timeline, i, piece->position, piece->corner);
        harness_wait(table, 0);
    }
    harness_finish_jobs(table);
    harness_look(table);
    assert_field(table, text);
}

static int score_of(const Harness *table)
{
    return penta_score_count(table->app->progress, game_of(table));
}

static int count_ticked(const Harness *table)
{
    int ticked = 0;
    for (int i = 0; i < PENTA_SOLUTIONS.count(table->app); i++) {
        GalleryItem item = {0};
        PENTA_SOLUTIONS.describe(table->app, i, &item);
        ticked += item.tone == TONE_GOOD;
    }
    return ticked;
}

static void the_gallery_lists_the_bare_figure_distinct_or_all(void **state)
{
    Harness *table = *state;
    press(table, "H");
    press(table, "B");
    assert_ptr_equal(table->screen.gallery, &PENTA_SOLUTIONS);
    assert_string_equal(table->screen.view.subtitle, "2339 distinct");
    assert_true(harness_act(table, "all-solutions", NULL));
    harness_finish_jobs(table);
    assert_string_equal(table->screen.view.subtitle, "9356 in all");
    const PentaSolutionList *list = &penta_scene(table->app)->solutions.list;
    for (size_t i = 0; i < list->count; i += 7) {
        PentaGame game = penta_solution_list_game(list, i);
        assert_true(penta_is_solved(&game));
    }
}

/* Each revision takes the player back to the first solution. */
static void the_end_of_a_search_leaves_the_player_in_their_place(void **state)
{
    Harness *table = *state;
    Screen before = table->screen;
    press(table, "B");
    assert_string_equal(table->screen.view.subtitle, "2339 distinct");
    assert_int_equal(table->screen.gallery_revision, before.gallery_revision + 1);
    assert_int_not_equal(table->screen.gallery_growth, before.gallery_growth);
}

/* The richest figures that we know have fewer, so the list is padded with copies. */
static void the_last_of_100000_solutions_can_be_shown_and_chosen(void **state)
{
    enum { MANY = 100000 };
    Harness *table = *state;
    open_text(table, THREE_BY_FIVE);
    press(table, "B");
    PentaSolutionList *list = &penta_scene(table->app)->solutions.list;
    PentaGame first = game_from(FIRST);
    PentaGame second = game_from(SECOND);
    while (list->count < MANY) {
        PentaSolution copy = penta_solution_of(list->count == MANY - 1 ? &second : &first);
        penta_solution_list_add(list, &copy, 1);
    }
    GalleryItem item = {0};
    PENTA_SOLUTIONS.describe(table->app, MANY - 1, &item);
    assert_string_equal(item.title, "100000");
    shell_choose(table->app, MANY - 1);
    assert_field(table, SECOND);
}

static void choosing_a_solution_is_one_step_and_counts_as_help(void **state)
{
    Harness *table = *state;
    open_text(table, THREE_BY_FIVE);
    press(table, "S B");
    shell_choose(table->app, 3);
    harness_look(table);
    assert_string_equal(table->screen.view.status, "Solved with help");
    assert_int_equal(penta_play(table->app)->view.box.width, 7);
    press(table, "B");
    assert_int_equal(table->screen.gallery_selected, 3);
    press(table, "Escape Ctrl+Z S");
    assert_field(table, THREE_BY_FIVE);
    fill(table, FIRST);
    assert_int_equal(score_of(table), 0);
}

static void a_figure_without_solutions_gives_the_reason(void **state)
{
    Harness *table = *state;
    open_text(table, "######\n");
    press(table, "B");
    assert_int_equal(table->screen.page, PAGE_SCENE);
    assert_non_null(strstr(buffer_text(&table->toasts), "6 cells, which is not a multiple"));
}

static void a_change_of_figure_drops_a_search_under_way(void **state)
{
    Harness *table = *state;
    press(table, "S");
    shell_act(table->app, "solutions", NULL);
    shell_act(table->app, "clear", NULL);
    harness_finish_jobs(table);
    harness_look(table);
    assert_int_equal(table->screen.page, PAGE_SCENE);
}

static void a_solution_is_new_once_however_the_figure_is_turned(void **state)
{
    Harness *table = *state;
    open_text(table, THREE_BY_FIVE);
    fill(table, FIRST);
    assert_non_null(strstr(table->screen.view.card.body, "1 of 7, and this one is new"));
    press(table, "Ctrl+R");
    fill(table, SECOND);
    assert_non_null(strstr(table->screen.view.card.body, "2 of 7, and this one is new"));

    harness_restart(table);
    open_text(table, "###\n###\n###\n###\n###\n");
    fill(table, "LPP\nLPP\nLPV\nLLV\nVVV\n");
    assert_non_null(strstr(table->screen.view.card.body, "2 of 7. You had this one already."));
    press(table, "S Ctrl+Up Ctrl+Left B");
    assert_string_equal(table->screen.view.subtitle, "7 distinct · 2 found by you");
    assert_int_equal(count_ticked(table), 2);
    harness_act(table, "all-solutions", NULL);
    harness_finish_jobs(table);
    assert_int_equal(count_ticked(table), 8);
}

static void the_score_moves_to_the_panel_in_a_small_window(void **state)
{
    Harness *table = *state;
    shell_resize(table->app, 360, 150);
    open_text(table, THREE_BY_FIVE);
    fill(table, FIRST);
    assert_string_equal(table->screen.view.note, "Solutions found: 1 of 7, and this one is new.");
    press(table, "Ctrl+Z");
    assert_string_equal(table->screen.view.note, "");
    press(table, "Ctrl+Y");
    assert_string_equal(table->screen.view.note, "");
}

static void files_hints_undo_and_redo_earn_nothing(void **state)
{
    Harness *table = *state;
    open_text(table, FIRST);
    press(table, "3 Delete Ctrl+Z Ctrl+Y");
    fill(table, FIRST);
    open_text(table, "LLLL#\n###L#\n#####\n");
    press(table, "S F F S");
    fill(table, FIRST);
    open_text(table, THREE_BY_FIVE);
    press(table, "Shift+H");
    press(table, "Ctrl+Z Ctrl+Y Ctrl+Z");
    fill(table, SECOND);
    assert_int_equal(score_of(table), 0);
    press(table, "Ctrl+R");
    fill(table, SECOND);
    assert_int_equal(score_of(table), 1);
}

static void a_figure_with_fewer_pieces_has_its_own_score(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: L P V\n\n" THREE_BY_FIVE);
    fill(table, FIRST);
    assert_non_null(strstr(table->screen.view.card.body, "This is its only solution."));
    open_text(table, THREE_BY_FIVE);
    assert_int_equal(score_of(table), 0);
}

static void filters_keep_the_solutions_on_the_border_or_with_no_crossroads(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", "6x10");
    press(table, "B");
    press(table, "O");
    assert_int_equal(PENTA_SOLUTIONS.count(table->app), 2);
    press(table, "O X");
    assert_int_equal(PENTA_SOLUTIONS.count(table->app), 563);
    harness_keys(table, "Escape");
    open_text(table, "pieces: O4*4\n####\n####\n####\n####\n");
    press(table, "B");
    assert_int_equal(PENTA_SOLUTIONS.count(table->app), 1);
    press(table, "X");
    assert_ptr_equal(table->screen.gallery, &PENTA_SOLUTIONS);
    assert_string_equal(table->screen.view.subtitle, "0 distinct");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(filters_keep_the_solutions_on_the_border_or_with_no_crossroads),
        TABLE_TEST(the_gallery_lists_the_bare_figure_distinct_or_all),
        TABLE_TEST(the_end_of_a_search_leaves_the_player_in_their_place),
        TABLE_TEST(the_last_of_100000_solutions_can_be_shown_and_chosen),
        TABLE_TEST(choosing_a_solution_is_one_step_and_counts_as_help),
        TABLE_TEST(a_figure_without_solutions_gives_the_reason),
        TABLE_TEST(a_change_of_figure_drops_a_search_under_way),
        TABLE_TEST(a_solution_is_new_once_however_the_figure_is_turned),
        TABLE_TEST(the_score_moves_to_the_panel_in_a_small_window),
        TABLE_TEST(files_hints_undo_and_redo_earn_nothing),
        TABLE_TEST(a_figure_with_fewer_pieces_has_its_own_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
