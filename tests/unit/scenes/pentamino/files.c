#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "base/platform.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/pmn_layout.h"
#include "scenes/pentamino/pentamino_app.h"
#include "scenes/pentamino/table.h"

static void assert_same_bytes(const char *path, const char *other)
{
    Buffer a = {0};
    Buffer b = {0};
    assert_int_equal(platform_read_file(path, PMN_SIZE, &a), 0);
    assert_int_equal(platform_read_file(other, PMN_SIZE, &b), 0);
    assert_int_equal(a.length, b.length);
    assert_memory_equal(a.data, b.data, a.length);
    buffer_free(&a);
    buffer_free(&b);
}

static void assert_file_has(const char *path, const char *part)
{
    Buffer text = {0};
    assert_int_equal(platform_read_file(path, PMN_SIZE, &text), 0);
    assert_non_null(strstr(buffer_text(&text), part));
    buffer_free(&text);
}

static void rename_to(Harness *table, const char *name)
{
    harness_keys(table, "F2");
    shell_press_card_button(table->app, 0, name);
    harness_look(table);
}

static void a_save_is_the_same_bytes_after_moves_undone_and_a_restart(void **state)
{
    static const char *const FILES[] = {SAMPLES "OTHER-NUMBERS.PMN", SAMPLES "half-done.pmn",
                                        SAMPLES "marked.pmn", SAMPLES "parked.pmn"};
    Harness *table = *state;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        harness_act(table, "open", FILES[i]);
        assert_true(harness_act(table, "clear", NULL));
        harness_restart(table);
        harness_keys(table, "Ctrl+Z");
        harness_act(table, "save-as", harness_path(table, "copy.pmn"));
        assert_same_bytes(FILES[i], harness_path(table, "copy.pmn"));
    }
}

static void save_asks_once_and_adds_the_ending(void **state)
{
    Harness *table = *state;
    harness_keys(table, "Ctrl+S");
    assert_string_equal(table->file_suggestion, "Rectangle 6x10.pmn");
    harness_act(table, table->file_action, harness_path(table, "mine"));
    assert_string_equal(table->screen.view.subtitle, "mine.pmn");
    harness_keys(table, "1 Enter Ctrl+S Ctrl+Z");
    harness_act(table, "open", harness_path(table, "mine.pmn"));
    assert_string_equal(harness_stat(table, "Pieces"), "1/12");
}

static void an_added_ending_never_overwrites_without_asking(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "mine.pmn"), "precious");
    harness_act(table, "save-as", harness_path(table, "mine"));
    assert_int_equal(table->screen.view.card.kind, CARD_DIALOG);
    harness_keys(table, "Enter");
    assert_file_has(harness_path(table, "mine.pmn"), "precious");
    harness_act(table, "save-as", harness_path(table, "mine"));
    shell_press_card_button(table->app, 1, NULL);
    harness_act(table, "open", harness_path(table, "mine.pmn"));
    assert_string_equal(table->screen.view.subtitle, "mine.pmn");
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);
}

static void save_after_undoing_an_open_goes_to_the_earlier_file(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "second.txt"), "name: Second\n\n#####\n");
    open_text(table, "name: First\n\n#####\n");
    harness_keys(table, "2 Enter");
    harness_act(table, "open", harness_path(table, "second.txt"));
    harness_restart(table);
    harness_keys(table, "Ctrl+Z Ctrl+S");
    assert_file_has(harness_path(table, "figure.txt"), "IIIII");
    assert_file_has(harness_path(table, "second.txt"), "name: Second\n\n#####\n");
    assert_null(table->file_action);
    harness_keys(table, "Ctrl+Z Ctrl+Z Ctrl+S");
    assert_string_equal(table->file_action, "save-as");
}

static void save_does_not_turn_a_spreadsheet_into_text(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "sheet.csv"), "1,1,1,1,1\n0,0,0,0,0\n");
    harness_act(table, "open", harness_path(table, "sheet.csv"));
    assert_field(table, "#####\n");
    harness_keys(table, "Ctrl+S");
    assert_string_equal(table->file_action, "save-as");
}

static void a_failed_open_or_save_is_reported_and_changes_nothing(void **state)
{
    Harness *table = *state;
    harness_act(table, "open", SAMPLES "bad-cell.pmn");
    assert_non_null(strstr(table->screen.view.card.body, "bad-cell.pmn"));
    harness_keys(table, "Enter");
    harness_act(table, "save-as", harness_path(table, "no/such/folder.pmn"));
    assert_non_null(strstr(table->screen.view.card.body, "folder.pmn"));
    assert_string_equal(table->screen.view.subtitle, "");
    assert_false(history_can_undo(&penta_play(table->app)->timeline.history));
}

static void a_name_is_kept_whole_and_the_player_told_what_a_save_would_cut(void **state)
{
    Harness *table = *state;
    rename_to(table, "  Крепость <b> ");
    assert_string_equal(table->screen.view.name, "Крепость <b>");
    assert_string_equal(buffer_text(&table->toasts), "");
    rename_to(table, "A name of well over twenty letters");
    assert_string_equal(table->screen.view.name, "A name of well over twenty letters");
    assert_non_null(strstr(buffer_text(&table->toasts), "“A name of well over”"));
    buffer_clear(&table->toasts);
    harness_act(table, "save-as", harness_path(table, "long.pmn"));
    assert_non_null(strstr(table->screen.view.card.body, "“A name of well over”"));
    assert_true(platform_file_time(harness_path(table, "long.pmn")) < 0);
    assert_true(harness_act(table, "save-anyway", NULL));
    assert_true(platform_file_time(harness_path(table, "long.pmn")) > 0);
    harness_keys(table, "Ctrl+S");
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);

    char endless[400] = "";
    memset(endless, 'a', sizeof endless - 1);
    rename_to(table, endless);
    assert_string_equal(table->screen.view.card.heading, "The name is too long");
    harness_keys(table, "Enter Ctrl+Z");
    assert_string_equal(table->screen.view.name, "Крепость <b>");
}

static void assert_asks(const Harness *table, const char *words)
{
    assert_non_null(strstr(table->screen.view.card.body, words));
}

static void set_time(const char *path)
{
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{1000}, {1000}}, 0), 0);
}

static void a_change_is_known_by_content_and_after_a_restart(void **state)
{
    Harness *table = *state;
    open_text(table, "#####\n");
    set_time(harness_path(table, "figure.txt"));
    harness_restart(table);
    harness_keys(table, "2 Enter Ctrl+R 2 Enter Ctrl+S Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+S");
    assert_int_equal(table->screen.view.card.kind, CARD_NONE);
    write_file(harness_path(table, "figure.txt"), "####.\n");
    set_time(harness_path(table, "figure.txt"));
    harness_restart(table);
    harness_keys(table, "Ctrl+S");
    assert_asks(table, "Another program has changed");
    write_file(harness_path(table, "figure.txt"), "again");
    harness_keys(table, "Right Enter");
    assert_file_has(harness_path(table, "figure.txt"), "again");
    assert_true(harness_act(table, "save-anyway", NULL));
    assert_file_has(harness_path(table, "figure.txt"), "#####");
}

static void comments_and_unknown_keys_are_named_before_they_go(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "figure.txt"), "// one\nauthor: Ann\n#####\n// last");
    harness_act(table, "open", harness_path(table, "figure.txt"));
    harness_act(table, "dismiss", NULL);
    harness_keys(table, "Ctrl+S");
    assert_asks(table, "comments on lines 1, 4 are");
    assert_asks(table, "key on line 2 is");
    harness_keys(table, "Escape");
    assert_file_has(harness_path(table, "figure.txt"), "// last");
}

static void opening_another_game_ends_the_question(void **state)
{
    Harness *table = *state;
    open_text(table, "// mine\n#####\n");
    harness_keys(table, "Ctrl+S");
    assert_asks(table, "comment");
    harness_act(table, "open", SAMPLES "half-done.pmn");
    assert_false(harness_act(table, "save-anyway", NULL));
}

static void save_with_a_piece_sticking_out(Harness *table)
{
    open_text(table, "#####\n");
    penta_timeline_place(&penta_play(table->app)->timeline, 0, 0, (Cell){11, 11});
    assert_int_equal(penta_standing(game_of(table), 0), PENTA_STICKS_OUT);
    harness_act(table, "save-as", harness_path(table, "mine.pmn"));
    assert_asks(table, "A .pmn file does not record which covered cells");
    assert_true(platform_file_time(harness_path(table, "mine.pmn")) < 0);
}

static void assert_figure_cells(const Harness *table, const char *name, int cells)
{
    PentaGame game = penta_new_game();
    assert_true(penta_open(harness_path(table, name), &game, NULL, NULL));
    assert_int_equal(penta_count_figure(&game), cells);
}

static void stray_pieces_can_be_returned_so_that_the_figure_is_kept(void **state)
{
    Harness *table = *state;
    save_with_a_piece_sticking_out(table);
    harness_keys(table, "Enter");
    assert_figure_cells(table, "mine.pmn", 5);
    harness_keys(table, "Ctrl+Z");
    assert_true(game_of(table)->pieces[0].on_field);
}

static void text_is_offered_and_overwrites_nothing_unasked(void **state)
{
    Harness *table = *state;
    write_file(harness_path(table, "mine.txt"), "precious");
    save_with_a_piece_sticking_out(table);
    harness_keys(table, "Right Enter");
    assert_asks(table, "already a file");
    harness_act(table, "save-anyway", NULL);
    assert_figure_cells(table, "mine.txt", 5);
    assert_string_equal(table->screen.view.subtitle, "mine.txt");
}

static void a_list_of_pieces_is_not_dropped_unasked(void **state)
{
    Harness *table = *state;
    open_text(table, "pieces: I\n#####\n");
    harness_act(table, "save-as", harness_path(table, "mine.pmn"));
    assert_asks(table, "list of pieces");
    harness_keys(table, "Enter");
    assert_file_has(harness_path(table, "mine.txt"), "pieces: I");
}

static void a_stored_round_keeps_the_stamp_of_its_file(void **unused)
{
    Harness table;
    harness_prepare(&table, &PENTAMINO_APP);
    harness_install_state(&table, TEST_DATA "/state/pentamino-session-stamped",
                          "pentamino-session-1");
    harness_start(&table);
    assert_int_equal(penta_play_round(penta_play(table.app))->stamp, 0x85450055c18750c3);
    harness_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_save_is_the_same_bytes_after_moves_undone_and_a_restart),
        TABLE_TEST(save_asks_once_and_adds_the_ending),
        TABLE_TEST(an_added_ending_never_overwrites_without_asking),
        TABLE_TEST(save_after_undoing_an_open_goes_to_the_earlier_file),
        TABLE_TEST(save_does_not_turn_a_spreadsheet_into_text),
        TABLE_TEST(a_failed_open_or_save_is_reported_and_changes_nothing),
        TABLE_TEST(a_name_is_kept_whole_and_the_player_told_what_a_save_would_cut),
        TABLE_TEST(a_change_is_known_by_content_and_after_a_restart),
        TABLE_TEST(comments_and_unknown_keys_are_named_before_they_go),
        TABLE_TEST(opening_another_game_ends_the_question),
        TABLE_TEST(stray_pieces_can_be_returned_so_that_the_figure_is_kept),
        TABLE_TEST(text_is_offered_and_overwrites_nothing_unasked),
        TABLE_TEST(a_list_of_pieces_is_not_dropped_unasked),
        cmocka_unit_test(a_stored_round_keeps_the_stamp_of_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
