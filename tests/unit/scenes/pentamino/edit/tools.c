/* Select mode's palette, and figures on the clipboard. */
#include <string.h>

#include "scenes/pentamino/table.h"

#define RING "#####\n#...#\n#...#\n#####\n"

static void draw_on(Harness *table, const char *text)
{
    open_text(table, text);
    harness_keys(table, "S");
}

static Cell corner_of(const Harness *table)
{
    Box box = penta_bounds(game_of(table), true);
    return (Cell){box.x, box.y};
}

static void paste(Harness *table, const char *text)
{
    buffer_clear(&table->clipboard);
    buffer_add_text(&table->clipboard, text);
    harness_keys(table, "Ctrl+V");
}

static void a_rectangle_follows_the_pointer_and_is_one_step(void **state)
{
    Harness *table = *state;
    draw_on(table, "#\n");
    harness_keys(table, "2");
    Point end = on_figure(table, 4, 2);
    carry(table, on_figure(table, 2, 1), (Point){1e9, 1e9});
    mouse(table, POINTER_RELEASE, end, BUTTON_LEFT);
    assert_field(table, "####\n.###\n");
    drag(table, on_figure(table, 2, 2), on_figure(table, 3, 1));
    assert_field(table, "#..#\n...#\n");
    harness_keys(table, "Ctrl+Z Ctrl+Z");
    assert_field(table, "#\n");
}

static void a_rectangle_by_keys_ends_with_enter_and_escape_drops_it(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+Delete 2 Enter Right Right Right Left Down Enter Down Down");
    assert_field(table, "###\n###\n");
    harness_keys(table, "Enter Right Down Escape");
    assert_field(table, "###\n###\n");
    assert_true(game_of(table)->select_mode);
    harness_keys(table, "Ctrl+Z");
    assert_field(table, "");
}

static void fill_marks_or_empties_one_region(void **state)
{
    Harness *table = *state;
    draw_on(table, RING);
    harness_keys(table, "3");
    drag(table, on_figure(table, 2, 2), on_figure(table, 8, 2));
    assert_field(table, "#####\n#####\n#####\n#####\n");
    harness_keys(table, "Left Left Left Left Enter");
    assert_field(table, "");
    harness_keys(table, "Ctrl+Z Ctrl+Z");
    assert_field(table, RING);
}

static void a_move_takes_the_pieces_along_and_stops_at_the_edge(void **state)
{
    Harness *table = *state;
    draw_on(table, "UU#\nU##\nUU#\n");
    Cell start = corner_of(table);
    harness_keys(table, "4");
    drag(table, on_figure(table, 3, 3), (Point){-1e9, -1e9});
    harness_keys(table, "Ctrl+Left Ctrl+Up");
    assert_true(cell_equal(corner_of(table), (Cell){0, 0}));
    harness_keys(table, "Ctrl+Right Enter Down Down Enter");
    assert_true(cell_equal(corner_of(table), (Cell){1, 2}));
    assert_field(table, "UU#\nU##\nUU#\n");
    harness_keys(table, "Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_true(cell_equal(corner_of(table), start));
}

static void turning_and_mirroring_take_the_pieces_along(void **state)
{
    Harness *table = *state;
    draw_on(table, "LLLL#\nL....\n");
    PentaGame start = *game_of(table);
    harness_keys(table, "R");
    assert_field(table, "LL\n.L\n.L\n.L\n.#\n");
    harness_keys(table, "R R R");
    assert_true(penta_games_equal(&start, game_of(table)));
    harness_keys(table, "F");
    assert_field(table, "#LLLL\n....L\n");
    harness_keys(table, "V E");
    assert_field(table, "LL\n.L\n.L\n.L\n.#\n");
    harness_keys(table, "Ctrl+Z");
    assert_field(table, "....L\n#LLLL\n");
}

static void a_turn_at_the_edge_loses_nothing_and_one_without_room_says_so(void **state)
{
    Harness *table = *state;
    draw_on(table, "########################\n");
    harness_keys(table, "Ctrl+Up Ctrl+Up R");
    assert_int_equal(penta_bounds(game_of(table), false).height, 24);
    draw_on(table, "#########################\n");
    harness_keys(table, "R");
    assert_field(table, "#########################\n");
    assert_non_null(strstr(buffer_text(&table->toasts), "needs 25 rows"));
}

static void a_copied_figure_pastes_back_as_one_step(void **state)
{
    Harness *table = *state;
    open_text(table, "name: A <b>\n\nUU#\nU##\nUU#\n");
    harness_keys(table, "Ctrl+C Ctrl+Delete Ctrl+V");
    assert_string_equal(buffer_text(&table->clipboard), "name: A <b>\n\nUU#\nU##\nUU#\n");
    assert_field(table, "UU#\nU##\nUU#\n");
    assert_true(game_of(table)->select_mode);
    assert_null(penta_play_round(penta_play(table->app))->path);
    harness_keys(table, "Ctrl+Z");
    assert_field(table, "");
}

static void copying_names_a_piece_that_is_left_out(void **state)
{
    Harness *table = *state;
    open_text(table, "#\n");
    harness_keys(table, "2 Enter Ctrl+C");
    assert_string_equal(buffer_text(&table->clipboard), "#\n");
    assert_non_null(strstr(buffer_text(&table->toasts), "left out"));
}

static void a_paste_that_is_no_figure_says_why_and_changes_nothing(void **state)
{
    static const char *const BAD[] = {"Dear Sir,\nhello", "\x01\x02", " \n", "##?##\n#####\n",
                                      "############################\n"};
    Harness *table = *state;
    open_text(table, RING);
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        paste(table, BAD[i]);
        assert_string_equal(table->screen.view.card.heading, "Nothing was pasted");
        assert_non_null(strstr(table->screen.view.card.body, "clipboard"));
        harness_keys(table, "Escape");
        assert_field(table, RING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_rectangle_follows_the_pointer_and_is_one_step),
        TABLE_TEST(a_rectangle_by_keys_ends_with_enter_and_escape_drops_it),
        TABLE_TEST(fill_marks_or_empties_one_region),
        TABLE_TEST(a_move_takes_the_pieces_along_and_stops_at_the_edge),
        TABLE_TEST(turning_and_mirroring_take_the_pieces_along),
        TABLE_TEST(a_turn_at_the_edge_loses_nothing_and_one_without_room_says_so),
        TABLE_TEST(a_copied_figure_pastes_back_as_one_step),
        TABLE_TEST(copying_names_a_piece_that_is_left_out),
        TABLE_TEST(a_paste_that_is_no_figure_says_why_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
