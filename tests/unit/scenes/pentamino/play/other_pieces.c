/* Playing with other pieces than the twelve, with copies, free holes and no flipping. */
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/pentamino_app.h"
#include "scenes/pentamino/picture/glyph_layout.h"
#include "scenes/pentamino/progress/best_times.h"
#include "scenes/pentamino/table.h"
#include "ui/sharing.h"

#define DOMINOES "pieces: I2*3\n###\n###\n"

static void press(Harness *table, const char *keys)
{
    harness_keys(table, keys);
    harness_finish_jobs(table);
}

static Point top_of_slot(const Harness *table, int piece)
{
    PentaLayout layout = layout_of(table);
    PieceSprite sprite = penta_layout_tray_sprite(&layout, penta_play(table->app), piece);
    return (Point){sprite.corner.x + sprite.cell / 2, sprite.corner.y + sprite.cell / 2};
}

static void open_rectangle(Harness *table, const char *keys, int width, int height)
{
    Buffer text = {0};
    buffer_add_text(&text, keys);
    for (int i = 1; i <= width * height; i++)
        buffer_add_text(&text, i % width ? "#" : "#\n");
    write_file(harness_path(table, "figure.txt"), buffer_text(&text));
    harness_act(table, "open", harness_path(table, "figure.txt"));
    buffer_free(&text);
}

static void copies_come_from_one_slot_until_it_is_empty(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: I2*2\n###\n###\n");
    assert_true(layout_of(table).slots[1].width == 0);
    for (int x = 1; x <= 3; x++)
        drag(table, top_of_slot(table, 0), on_figure(table, x, 1));
    assert_field(table, "II#\nII#\n");
    assert_string_equal(harness_stat(table, "Pieces"), "2/2");
    drag(table, on_figure(table, 1, 1), top_of_slot(table, 0));
    assert_int_equal(penta_copies_left(game_of(table), 0), 1);
    harness_restart(table);
    assert_field(table, "#I#\n#I#\n");
    harness_act(table, "undo", NULL);
    assert_field(table, "II#\nII#\n");
}

static void a_figure_is_solved_with_exactly_its_holes_left(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: I2*\nholes: 2\n###\n###\n");
    drag(table, top_of_slot(table, 0), on_figure(table, 1, 1));
    assert_string_equal(harness_stat(table, "Left"), "2");
    drag(table, top_of_slot(table, 0), on_figure(table, 3, 1));
    assert_true(penta_is_solved(game_of(table)));
    assert_int_not_equal(penta_best_time(table->app->progress, penta_figure_key(game_of(table))),
                         PENTA_UNSOLVED);
    drag(table, top_of_slot(table, 0), on_figure(table, 2, 1));
    assert_false(penta_is_solved(game_of(table)));
    assert_non_null(strstr(table->screen.view.status, "Too few cells"));
}

static void one_sided_pieces_turn_but_do_not_flip(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: L4 L4'\nflip: no\n####\n####\n");
    harness_keys(table, "1 F");
    assert_int_equal(penta_play(table->app)->held.position, 0);
    for (const char *const *tool = table->screen.view.floating; *tool; tool++)
        assert_null(strstr(*tool, "flip"));
    harness_keys(table, "R");
    assert_int_equal(penta_play(table->app)->held.position, 1);
    press(table, "Escape C");
    assert_null(strstr(table->screen.view.note, "ways to finish"));
}

static void a_hint_names_the_copy_that_must_go_back(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: I2*3\nplaced: I2 2,1 3,1\nplaced: I2 5,1 6,1\n######\n");
    press(table, "H");
    const PentaHintSearch *hints = &penta_scene(table->app)->hints;
    assert_int_equal(hints->unwanted_count, 1);
    assert_true(hints->unwanted[1]);
    assert_non_null(strstr(table->screen.view.status, "Piece I2 must go back"));
}

static void a_count_that_is_too_large_says_at_least(void **state)
{
    Harness *table = *state;
    open_text(table, DOMINOES);
    press(table, "C");
    assert_non_null(strstr(table->screen.view.note, "3 ways to finish"));
    open_rectangle(table, "pieces: I2*\n", 4, 40);
    harness_finish_jobs(table);
    assert_null(strstr(table->screen.view.note, "At least"));
    open_rectangle(table, "pieces: I2*\n", 6, 40);
    harness_finish_jobs(table);
    assert_non_null(strstr(table->screen.view.note, "At least"));
}

static void the_largest_field_is_played_and_a_larger_is_refused(void **state)
{
    Harness *table = *state;
    open_rectangle(table, "pieces: O4*\n", 40, 40);
    press(table, "Shift+H");
    assert_int_equal(penta_count_on_field(game_of(table)), 400);
    harness_restart(table);
    assert_true(penta_is_solved(game_of(table)));
    open_rectangle(table, "pieces: I2*\n", 41, 2);
    assert_told(table, "at most 40 by 40");
    open_rectangle(table, "pieces: I1*\n", 40, 40);
    assert_told(table, "at most 800 pieces");
    assert_true(penta_is_solved(game_of(table)));
}

static void a_link_with_too_many_pieces_holds_the_bare_figure(void **state)
{
    Harness *table = *state;
    open_rectangle(table, "pieces: O4*\n", 30, 30);
    press(table, "Shift+H");
    PentaGame bare = penta_bare(game_of(table));
    harness_act(table, "open-link", share(table));
    assert_non_null(strstr(buffer_text(&table->toasts), "only the figure"));
    assert_true(penta_games_equal(game_of(table), &bare));
}

static void a_pmn_file_is_refused_and_text_is_offered(void **state)
{
    Harness *table = *state;
    open_text(table, DOMINOES);
    PentaGame game = *game_of(table);
    harness_act(table, "save-as", harness_path(table, "dominoes.pmn"));
    assert_non_null(strstr(table->screen.view.card.body, "other pieces"));
    assert_true(harness_act(table, "save-text", NULL));
    assert_true(platform_file_time(harness_path(table, "dominoes.pmn")) < 0);
    harness_act(table, "open", harness_path(table, "dominoes.txt"));
    assert_true(penta_games_equal(game_of(table), &game));
}

static uint64_t key_of(Harness *table, const char *text)
{
    open_text(table, text);
    return penta_figure_key(game_of(table));
}

static void results_are_kept_by_shapes_and_rules_not_by_names(void **state)
{
    Harness *table = *state;
    uint64_t key = key_of(table, DOMINOES);
    assert_int_equal(key_of(table, "piece: D ##\npieces: D*2 I2\n##\n##\n##\n"), key);
    assert_int_not_equal(key_of(table, "pieces: I2*4\n###\n###\n"), key);
    assert_int_not_equal(key_of(table, "holes: 2\n" DOMINOES), key);
    assert_int_not_equal(key_of(table, "pieces: I3*2\n###\n###\n"), key);
}

static void assert_same_position(const PentaGame *a, const PentaGame *b)
{
    assert_int_equal(penta_figure_key(a), penta_figure_key(b));
    assert_int_equal(penta_solution_key(a), penta_solution_key(b));
}

static void hinted_games_survive_a_restart_a_link_and_paper(void **state)
{
    static const char *const IDS[] = {"chessboard", "y-5x10", "one-sided-tetrominoes", "mixed-8x10",
                                      "hexomino-square"};
    Harness *table = *state;
    for (size_t i = 0; i < COUNT_OF(IDS); i++) {
        char id[SHORT_TEXT];
        SET_TEXT(id, "@classic-%s", IDS[i]);
        harness_act(table, "open", id);
        press(table, "H H H");
        assert_int_equal(penta_count_on_field(game_of(table)), 3);
        PentaGame hinted = *game_of(table);
        press(table, "Shift+H");
        assert_true(penta_is_solved(game_of(table)));
        assert_true(harness_draw(table) > 0);
        harness_restart(table);
        harness_act(table, "undo", NULL);
        assert_true(penta_games_equal(game_of(table), &hinted));
        harness_act(table, "open-link", share(table));
        assert_same_position(game_of(table), &hinted);
        for (int sheet = 0; sheet < 2; sheet++) {
            SET_TEXT(id, "%zu-%d.svg", i, sheet);
            harness_act(table, sheet ? "export-worksheet" : "export", harness_path(table, id));
            assert_true(platform_file_time(harness_path(table, id)) >= 0);
        }
    }
}

static void a_small_terminal_shows_the_page_of_the_tray_with_the_held_piece(void **state)
{
    Harness *table = *state;
    const Box sight = {0, 2, 80, 19};
    harness_act(table, "open", "@classic-hexomino-triangle");
    for (int piece = 0; piece < 35; piece++) {
        harness_keys(table, "N");
        Box slot = penta_glyph_layout(penta_play(table->app), sight).slots[piece];
        assert_true(slot.width > 0 && box_contains(sight, (Cell){slot.x, slot.y}));
        assert_true(box_contains(sight, (Cell){slot.x + slot.width - 1, slot.y + slot.height - 1}));
    }
}

static void a_piece_keeps_its_colour_in_any_set(void **state)
{
    Harness *table = *state;
    open_text(table, "piece: A ###/#.#/###\npieces: H7 T4 A Y\n####\n");
    PentaKinds first = game_of(table)->kinds;
    open_text(table, "piece: A ###/#.#/###\npieces: I2 H7 T4 A Y\n####\n");
    for (int shape = 0; shape < first.listed; shape++)
        assert_int_equal(penta_kind_colour(&first, shape),
                         penta_kind_colour(&game_of(table)->kinds, shape + 1));
}

static void a_stored_session_with_other_pieces_opens(void **unused)
{
    Harness table;
    harness_prepare(&table, &PENTAMINO_APP);
    harness_install_state(&table, TEST_DATA "/state/pentamino-session-other-pieces",
                          "pentamino-session-1");
    harness_start(&table);
    assert_field(&table, "AA#I\nA##I\n");
    assert_int_equal(game_of(&table)->holes, 1);
    assert_true(game_of(&table)->one_sided);
    assert_int_equal(penta_copies_left(game_of(&table), 1), 2);
    harness_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(copies_come_from_one_slot_until_it_is_empty),
        TABLE_TEST(a_figure_is_solved_with_exactly_its_holes_left),
        TABLE_TEST(one_sided_pieces_turn_but_do_not_flip),
        TABLE_TEST(a_hint_names_the_copy_that_must_go_back),
        TABLE_TEST(a_count_that_is_too_large_says_at_least),
        TABLE_TEST(the_largest_field_is_played_and_a_larger_is_refused),
        TABLE_TEST(a_link_with_too_many_pieces_holds_the_bare_figure),
        TABLE_TEST(a_pmn_file_is_refused_and_text_is_offered),
        TABLE_TEST(results_are_kept_by_shapes_and_rules_not_by_names),
        TABLE_TEST(hinted_games_survive_a_restart_a_link_and_paper),
        TABLE_TEST(a_small_terminal_shows_the_page_of_the_tray_with_the_held_piece),
        TABLE_TEST(a_piece_keeps_its_colour_in_any_set),
        cmocka_unit_test(a_stored_session_with_other_pieces_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
