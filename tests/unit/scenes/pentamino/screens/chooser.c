/* Choosing the pieces, and drawing one. */
#include <string.h>

#include "pentamino/formats/figure_text_write.h"
#include "pentamino/supply.h"
#include "scenes/pentamino/choose/choice_art.h"
#include "scenes/pentamino/table.h"
#include "ui/shell/viewport.h"

#define FOUR_BY_FIVE "#####\n#####\n#####\n#####\n"

static void start_choosing(Harness *table, const char *figure)
{
    open_text(table, figure);
    harness_keys(table, "S");
    assert_true(harness_act(table, "choose-pieces", NULL));
}

static void click_piece(Harness *table, const char *name)
{
    const PentaPieceChoice *choice = &penta_scene(table->app)->chooser.choice;
    int index = piece_set_find(&choice->offered, name);
    Rect area = table->app->area;
    for (int y = 0; y < area.height; y += 20) {
        for (int x = 0; x < area.width; x += 20) {
            if (index >= 0 && penta_choice_slot_at(choice, table->app, (Point){x, y}) == index) {
                harness_click(table, (Point){x, y});
                return;
            }
        }
    }
    fail_msg("%s is not on offer", name);
}

static void assert_keys(Harness *table, const char *expected)
{
    Buffer text = {0};
    penta_text_write(game_of(table), "", &text, NULL);
    buffer_text(&text);
    text.data[strcspn(text.data, "#")] = '\0';
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

static void a_set_replaces_the_pieces_and_the_twelve_are_classic_again(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE);
    PentaGame before = *game_of(table);
    harness_keys(table, "6");
    assert_int_equal(penta_supply(game_of(table)).pieces, 35);
    harness_keys(table, "4");
    assert_keys(table, "pieces: tetrominoes\n\n");
    harness_finish_jobs(table);
    assert_non_null(strstr(table->screen.view.note, "chessboard"));
    harness_keys(table, "5");
    assert_true(penta_games_equal(game_of(table), &before));
}

static void single_pieces_switch_and_the_spare_ones_are_counted(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE FOUR_BY_FIVE "#####\n");
    click_piece(table, "X");
    assert_true(penta_is_classic(game_of(table)));
    assert_string_equal(table->screen.view.status, "Use 9 of these 11 pieces");
    harness_keys(table, "Escape S");
    assert_non_null(strstr(table->screen.view.status, "Use 9 of these 11 pieces"));
    harness_keys(table, "Shift+S");
    click_piece(table, "O4");
    assert_string_equal(table->screen.view.status, "Not all of these pieces are needed");
}

static void copies_are_set_and_each_change_is_a_step_to_undo(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE);
    harness_keys(table, "5");
    assert_int_equal(table->screen.view.status_tone, TONE_BAD);
    assert_int_equal(penta_supply(game_of(table)).pieces, 12);
    click_piece(table, "P");
    harness_keys(table, "Plus Plus");
    assert_keys(table, "pieces: P*3\n\n");
    harness_keys(table, "A");
    assert_keys(table, "pieces: P*\n\n");
    harness_keys(table, "Minus");
    assert_keys(table, "pieces: P*4\n\n");
    harness_keys(table, "Ctrl+Z Ctrl+Z");
    assert_string_equal(harness_stat(table, "Copies"), "P × 3");
}

static void no_flipping_gives_a_set_its_mirror_images(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE);
    harness_keys(table, "F");
    assert_int_equal(penta_supply(game_of(table)).pieces, 18);
    harness_keys(table, "F");
    assert_true(penta_is_classic(game_of(table)));
    harness_keys(table, "4");
    click_piece(table, "T4");
    harness_keys(table, "F");
    assert_true(game_of(table)->one_sided);
    assert_int_equal(penta_supply(game_of(table)).pieces, 4);
}

static void holes_start_at_as_many_as_the_pieces_leave(void **state)
{
    Harness *table = *state;
    start_choosing(table, "pieces: I L P\n" FOUR_BY_FIVE);
    harness_keys(table, "]");
    assert_int_equal(game_of(table)->holes, 5);
    harness_keys(table, "] [");
    assert_int_equal(game_of(table)->holes, 5);
    harness_keys(table, "[");
    assert_true(penta_is_classic(game_of(table)));
}

static void a_drawn_piece_is_new_unless_one_has_its_shape(void **state)
{
    Harness *table = *state;
    start_choosing(table, "pieces: I\n" FOUR_BY_FIVE);
    harness_keys(table, "D");
    assert_false(harness_act(table, "add-sketch", NULL));
    harness_keys(table, "Enter Right Enter A");
    assert_non_null(strstr(buffer_text(&table->toasts), "That is piece I2."));
    harness_keys(table, "D Enter Right Right Enter A");
    assert_int_equal(penta_kinds_count(&game_of(table)->kinds), 3);
    assert_int_equal(penta_kind_form(&game_of(table)->kinds, 2, 0).width, 3);
    click_piece(table, "A");
    harness_keys(table, "Escape Shift+S");
    assert_int_equal(penta_kinds_count(&game_of(table)->kinds), 2);
    click_piece(table, "A");
    harness_restart(table);
    assert_string_equal(penta_piece_name(game_of(table), 2).text, "A");
}

static void placed_pieces_stay_while_they_are_chosen(void **state)
{
    Harness *table = *state;
    start_choosing(table, "IIIII\nLLLL#\nL####\n");
    click_piece(table, "O4");
    click_piece(table, "I");
    assert_field(table, "#####\nLLLL#\nL####\n");
}

static void keys_do_not_reach_the_hidden_field_and_another_game_ends_it(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE);
    PentaGame before = *game_of(table);
    harness_keys(table, "R Ctrl+Delete S");
    assert_true(penta_games_equal(game_of(table), &before));
    open_text(table, "#####\n");
    assert_string_equal(table->screen.view.title, "Pentamino");
}

static void the_slots_fit_a_finger_on_a_phone_or_else_zooming_is_offered(void **state)
{
    Harness *table = *state;
    start_choosing(table, FOUR_BY_FIVE);
    shell_set_touch(table->app, true);
    const Point stages[] = {{360, 350}, {400, 315}, {300, 280}};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        shell_resize(table->app, stages[i].x, stages[i].y);
        harness_look(table);
        assert_int_equal(table->screen.view.cramped, stages[i].x < 360);
    }
}

static void the_chooser_does_not_take_over_the_drawings_zoom(void **state)
{
    Harness *table = *state;
    harness_keys(table, "S");
    Viewport viewport = viewport_new(table->app);
    viewport_screen(&viewport, &table->screen);
    viewport_zoom(&viewport, 3, (Point){0});
    harness_act(table, "choose-pieces", NULL);
    viewport_screen(&viewport, &table->screen);
    assert_true(viewport.zoom == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_set_replaces_the_pieces_and_the_twelve_are_classic_again),
        TABLE_TEST(single_pieces_switch_and_the_spare_ones_are_counted),
        TABLE_TEST(copies_are_set_and_each_change_is_a_step_to_undo),
        TABLE_TEST(no_flipping_gives_a_set_its_mirror_images),
        TABLE_TEST(holes_start_at_as_many_as_the_pieces_leave),
        TABLE_TEST(a_drawn_piece_is_new_unless_one_has_its_shape),
        TABLE_TEST(placed_pieces_stay_while_they_are_chosen),
        TABLE_TEST(the_slots_fit_a_finger_on_a_phone_or_else_zooming_is_offered),
        TABLE_TEST(the_chooser_does_not_take_over_the_drawings_zoom),
        TABLE_TEST(keys_do_not_reach_the_hidden_field_and_another_game_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
