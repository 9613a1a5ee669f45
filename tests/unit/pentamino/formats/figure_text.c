#include "base/text/outcome.h"

#include <string.h>

#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"

static void letters_are_placed_pieces(void **unused)
{
    assert_figure("pieces: u, pL\nname: Wall\n\n##.#.#\n######\nLlLL..\nl.....",
                  "name: Wall\npieces: L P U\n\n##.#.#\n######\nLLLL..\nL.....\n", NULL);
}

static void a_lone_kind_of_mark_means_a_cell_to_fill(void **unused)
{
    assert_figure("XX\nx.", "##\n#.\n", NULL);
    assert_figure("Oo\nO", "##\n#.\n", NULL);
    assert_figure("**\n*", "##\n#.\n", NULL);
    assert_figure("@@\n@", "##\n#.\n", NULL);
    assert_figure("11\n10", "##\n#.\n", NULL);
    assert_figure("██\n█", "##\n#.\n", NULL);
    assert_figure("■■\n■", "##\n#.\n", NULL);
    assert_figure("XXXXX", "#####\n", NULL);
    assert_figure("LLLLL", "#####\n", "does not form its piece");
}

static void a_lone_letter_that_spells_its_piece_is_that_piece(void **unused)
{
    assert_figure("IIIII", "IIIII\n", NULL);
    assert_figure(" X\nXXX\n X", ".X.\nXXX\n.X.\n", "the piece X");
}

static void marks_do_not_mix(void **unused)
{
    assert_figure("##\n#*", "fault 2:2", NULL);
    assert_figure("XO\nXX", "fault 1:1", NULL);
}

static void a_letter_must_form_its_piece(void **unused)
{
    assert_figure("#LLLL", "fault 1:2", NULL);
    assert_figure("#\nLLLLL", "fault 2:1", NULL);
    assert_figure("IIIII#\nIIIII", "fault 1:1", NULL);
}

static void keys_are_checked(void **unused)
{
    assert_figure("pieces: L Q\n#", "fault 1:11", NULL);
    assert_figure("pieces:\n#", "#\n", "No piece is named");
    assert_figure("name: a\nname: b\n#", "fault 2:1", NULL);
    assert_figure("name: a\n", "fault 1:1", NULL);
}

static void skipped_and_doubtful_lines_get_notes(void **unused)
{
    assert_figure("##\n\n##", "##\n..\n##\n", "line 2: A blank line");
    assert_figure("// cat\n##", "##\n", "comment");
    assert_figure("00\n00", ".\n", "empty");
}

static void a_placed_piece_that_is_not_listed_gets_a_note(void **unused)
{
    assert_figure("pieces: P\nLLLL\nL###\n.##.", "pieces: P\n\nLLLL\nL###\n.##.\n",
                  "line 1: The piece L is in the drawing");
}

static void a_name_made_of_piece_letters_is_pointed_out(void **unused)
{
    assert_figure("Lion\n\n##", "fault 1:1", "line 1: These letters were read as a row");
}

static void a_figure_is_centred_whatever_its_margins(void **unused)
{
    Buffer text = {0};
    add_repeated(&text, "........................................\n", 40);
    add_repeated(&text, "..............................###.......\n", 2);
    PentaGame game;
    PentaGame expected = penta_rectangle(3, 2);
    assert_int_equal(penta_text_read((uint8_t *)text.data, text.length, "test", &game, NULL),
                     PENTA_TEXT_READ);
    assert_true(penta_games_equal(&game, &expected));
    buffer_free(&text);
}

static void a_tall_figure_is_turned_with_its_pieces(void **unused)
{
    Buffer text = {0};
    buffer_add_text(&text, "LL\nL\nL\nL\n");
    add_repeated(&text, "#\n", 23);
    check_reading(read_figure, text.data, text.length,
                  "#######################LLLL\n"
                  "..........................L\n",
                  "turned");
    buffer_add_text(&text, "#\n");
    check_reading(read_figure, text.data, text.length, "fault 28:1", NULL);
    buffer_free(&text);
}

static void a_figure_that_fits_neither_way_is_a_fault(void **unused)
{
    assert_figure("############################", "fault 1:28", NULL);
    Buffer text = {0};
    add_repeated(&text, "#########################\n", 25);
    check_reading(read_figure, text.data, text.length, "fault 25:1", NULL);
    buffer_free(&text);
}

static void a_long_name_is_cut_between_characters_with_a_note(void **unused)
{
    Buffer text = {0};
    Buffer expected = {0};
    buffer_add_text(&text, "#\nname: ");
    add_repeated(&text, "я", 200);
    buffer_add_text(&expected, "name: ");
    add_repeated(&expected, "я", 127);
    buffer_add_text(&expected, "\n\n#\n");
    check_reading(read_figure, text.data, text.length, expected.data, "too long");
    buffer_free(&text);
    buffer_free(&expected);
}

static void pieces_off_the_figure_are_left_out_with_notes(void **unused)
{
    PentaGame game = penta_rectangle(2, 2);
    Box box = penta_bounds(&game, false);
    assert_true(penta_place(&game, penta_shape_from_letter('F'), 0, (Cell){0, 0}));
    assert_true(penta_place(&game, penta_shape_from_letter('I'), 0, (Cell){box.x, box.y}));
    Buffer text = {0};
    Findings findings = {0};
    penta_text_write(&game, "test", &text, &findings);
    assert_string_equal(text.data, "##\n##\n");
    assert_int_equal(findings.count, 2);
    assert_non_null(strstr(findings.items[0].message, "parked piece F"));
    assert_non_null(strstr(findings.items[1].message, "I sticks out"));
    buffer_free(&text);
    findings_free(&findings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_placed_pieces),
        cmocka_unit_test(a_lone_kind_of_mark_means_a_cell_to_fill),
        cmocka_unit_test(a_lone_letter_that_spells_its_piece_is_that_piece),
        cmocka_unit_test(marks_do_not_mix),
        cmocka_unit_test(a_letter_must_form_its_piece),
        cmocka_unit_test(keys_are_checked),
        cmocka_unit_test(skipped_and_doubtful_lines_get_notes),
        cmocka_unit_test(a_placed_piece_that_is_not_listed_gets_a_note),
        cmocka_unit_test(a_name_made_of_piece_letters_is_pointed_out),
        cmocka_unit_test(a_figure_is_centred_whatever_its_margins),
        cmocka_unit_test(a_tall_figure_is_turned_with_its_pieces),
        cmocka_unit_test(a_figure_that_fits_neither_way_is_a_fault),
        cmocka_unit_test(a_long_name_is_cut_between_characters_with_a_note),
        cmocka_unit_test(pieces_off_the_figure_are_left_out_with_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
