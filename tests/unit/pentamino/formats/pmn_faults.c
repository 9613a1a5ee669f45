#include <string.h>

#include "pentamino/pictures.h"

/* The I is piece 2, in bytes 671-692. */
static Saved sound_file(void)
{
    PentaGame game = game_from_picture("IIIII#\n");
    return save(&game, NULL);
}

static void assert_fault(const Saved *saved, int byte, int value, const char *words)
{
    PentaGame before = game_from_picture("###\n");
    PentaGame game = before;
    Findings findings = {0};
    assert_false(pmn_read(saved->bytes, PMN_SIZE, "a.pmn", &game, &findings));
    assert_true(penta_games_equal(&game, &before));
    assert_int_equal(findings.faults, 1);
    assert_int_equal(findings.items[0].place.byte, byte);
    assert_int_equal(findings.items[0].place.value, value);
    assert_one_finding(&findings, words);
}

static void assert_byte_is_refused(int byte, int value, const char *words)
{
    Saved saved = sound_file();
    saved.bytes[byte - 1] = value;
    assert_fault(&saved, byte, value, words);
}

static void a_short_file_names_the_first_missing_byte(void **unused)
{
    Saved saved = sound_file();
    for (int length = 0; length < PMN_SIZE; length++) {
        PentaGame game;
        Findings findings = {0};
        assert_false(pmn_read(saved.bytes, length, "a.pmn", &game, &findings));
        assert_int_equal(findings.items[0].place.byte, length + 1);
        assert_false(findings.items[0].place.has_value);
        assert_one_finding(&findings, "934");
    }
}

static void a_cell_from_13_to_254_is_a_fault(void **unused)
{
    assert_byte_is_refused(1, 13, "cell 1,1; expected 0 (empty), 1 to 12");
    assert_byte_is_refused(648, 254, "cell 27,24");
}

static void a_bad_status_is_blamed_rather_than_the_cells_of_its_piece(void **unused)
{
    assert_byte_is_refused(692, 0, "status of piece 2");
    assert_byte_is_refused(912, 3, "status of piece 12");
}

static void a_coordinate_outside_the_field_names_the_wrong_half(void **unused)
{
    assert_byte_is_refused(671, 0, "x = 0; expected 1 to 27");
    assert_byte_is_refused(675, 28, "x = 28; expected 1 to 27");
    assert_byte_is_refused(677, 25, "y = 25; expected 1 to 24");
    assert_byte_is_refused(672, 1, "x = 257");
    assert_byte_is_refused(674, 255, "y = -255");
}

static void five_cells_must_be_a_pentomino(void **unused)
{
    Saved saved = sound_file();
    record_of(&saved, I)[16] = 9;
    assert_fault(&saved, 671, 1, "not a pentomino");
}

static void the_second_piece_of_a_shape_is_blamed(void **unused)
{
    Saved saved = sound_file();
    memcpy(record_of(&saved, L), record_of(&saved, I), PMN_PIECE_SIZE);
    for (int i = 0; i < PENTA_CELLS; i++) {
        record_of(&saved, L)[4 * i + 2] = 2;
        saved.bytes[PENTA_WIDTH + i] = 3;
    }
    assert_fault(&saved, 693, 1, "same shape (I) as piece 2");
}

static void the_grid_must_agree_with_the_table(void **unused)
{
    assert_byte_is_refused(3, 0, "puts piece 2 on cell 3,1");
    assert_byte_is_refused(3, 255, "puts piece 2 on cell 3,1");
    assert_byte_is_refused(30, 2, "does not put piece 2 on cell 3,2");
    assert_byte_is_refused(30, 7, "does not put piece 7 on cell 3,2");
}

static void of_several_wrong_bytes_the_first_is_named(void **unused)
{
    Saved saved = sound_file();
    record_of(&saved, Z)[21] = 9;
    saved.bytes[100] = 50;
    assert_fault(&saved, 101, 50, "cell 20,4");
    saved.bytes[1] = 0;
    assert_fault(&saved, 2, 0, "puts piece 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_file_names_the_first_missing_byte),
        cmocka_unit_test(a_cell_from_13_to_254_is_a_fault),
        cmocka_unit_test(a_bad_status_is_blamed_rather_than_the_cells_of_its_piece),
        cmocka_unit_test(a_coordinate_outside_the_field_names_the_wrong_half),
        cmocka_unit_test(five_cells_must_be_a_pentomino),
        cmocka_unit_test(the_second_piece_of_a_shape_is_blamed),
        cmocka_unit_test(the_grid_must_agree_with_the_table),
        cmocka_unit_test(of_several_wrong_bytes_the_first_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
