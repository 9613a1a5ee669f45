#include <string.h>

#include "pentamino/pictures.h"

static void assert_reopens_as(const char *before, const char *after)
{
    PentaGame game = game_from_picture(before);
    Findings notes = {0};
    Saved saved = save(&game, &notes);
    PentaGame loaded = load(&saved, NULL);
    assert_picture(&loaded, after);
    if (strcmp(before, after) == 0)
        assert_int_equal(notes.count, 0);
    else
        assert_one_finding(&notes, "different figure");
}

static void assert_reopens_unchanged(const char *picture)
{
    assert_reopens_as(picture, picture);
}

static void a_new_game_is_laid_out_as_the_original_did(void **unused)
{
    PentaGame game = game_from_picture(".#....\n"
                                       ".IIIII\n");
    game.select_mode = true;
    strcpy(game.name, "Ёж");
    Saved expected = {{[1] = 255, [28] = 2, 2, 2, 2, 2, [912] = 255, 255, 0xa8, 0xe6}};
    memset(expected.bytes + 916, ' ', 18);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        record_of(&expected, piece)[20] = record_of(&expected, piece)[21] = 1;
    memcpy(record_of(&expected, I),
           (uint8_t[]){2, 0, 2, 0, 3, 0, 2, 0, 4, 0, 2, 0, 5, 0, 2, 0, 6, 0, 2, 0, 1, 2}, 22);
    Saved saved = save(&game, NULL);
    assert_memory_equal(saved.bytes, expected.bytes, PMN_SIZE);
}

static void with_no_marked_cell_left_every_piece_is_on_the_figure(void **unused)
{
    assert_reopens_as("IIIII.ppp\n"
                      "......pp.\n",
                      "IIIII.PPP\n"
                      "......PP.\n");
}

static void with_sixty_cells_in_all_every_piece_is_on_the_figure(void **unused)
{
    assert_reopens_unchanged("###########.I\n"
                             "###########.I\n"
                             "###########.I\n"
                             "###########.I\n"
                             "###########.I\n");
    assert_reopens_unchanged("###########.i\n"
                             "###########.i\n"
                             "###########.i\n"
                             "###########.i\n"
                             "##########..i\n");
}

static void pieces_join_the_figure_through_other_pieces(void **unused)
{
    assert_reopens_unchanged("IIIIILLLLPPP#\n"
                             ".....L...PP..\n");
}

static void touching_at_a_corner_or_round_the_edge_leaves_a_piece_parked(void **unused)
{
    assert_reopens_unchanged("#.....\n"
                             ".iiiii\n");
    assert_reopens_unchanged("..........................#\n"
                             "iiiii......................\n");
}

static void a_piece_that_touches_or_sticks_out_changes_the_figure_with_a_note(void **unused)
{
    assert_reopens_as("##iiiii\n", "##IIIII\n");
    assert_reopens_as("##IIiii\n", "##IIIII\n");
    assert_reopens_as("##.IIIII\n", "##.iiiii\n");
}

static void losing_the_list_of_pieces_gives_a_note(void **unused)
{
    PentaGame game = game_from_picture("#####\n");
    Findings notes = {0};
    game.named_shapes = PENTA_ALL_SHAPES;
    save(&game, &notes);
    assert_int_equal(notes.count, 0);
    game.named_shapes = 1 << I;
    save(&game, &notes);
    assert_one_finding(&notes, "list of pieces");
}

static void a_file_keeps_its_numbers_and_the_tray_takes_what_is_left(void **unused)
{
    PentaGame game = game_from_picture("IIIII#\n");
    Saved saved = save(&game, NULL);
    memcpy(record_of(&saved, 9), record_of(&saved, I), PMN_PIECE_SIZE);
    record_of(&saved, I)[21] = 1;
    memset(saved.bytes, 10, 5);
    game = load(&saved, NULL);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        assert_int_equal(PENTA_LETTERS[game.pieces[piece].shape], "FXLNPTUVWIYZ"[piece]);

    Findings notes = {0};
    penta_return_to_tray(&game, 9);
    save(&game, &notes);
    assert_one_finding(&notes, "other numbers");
}

static void only_a_piece_that_moves_is_written_afresh(void **unused)
{
    PentaGame game = game_from_picture("IIIII#\n");
    Saved fresh = save(&game, NULL);
    Saved odd = fresh;
    record_of(&odd, I)[0] = 5;
    record_of(&odd, I)[16] = 1;
    record_of(&odd, I)[20] = 77;
    memset(record_of(&odd, X), 0xee, 21);
    game = load(&odd, NULL);

    assert_true(penta_place(&game, I, 0, (Cell){0, 0}));
    penta_return_to_tray(&game, X);
    Saved saved = save(&game, NULL);
    assert_memory_equal(saved.bytes, odd.bytes, PMN_SIZE);

    penta_return_to_tray(&game, I);
    assert_true(penta_place(&game, I, 0, (Cell){0, 0}));
    assert_true(penta_place(&game, X, 0, (Cell){9, 9}));
    penta_return_to_tray(&game, X);
    saved = save(&game, NULL);
    assert_memory_equal(saved.bytes, fresh.bytes, PMN_SIZE);
}

static void any_mode_but_zero_is_on_and_is_kept_until_it_changes(void **unused)
{
    PentaGame game = penta_new_game();
    Saved odd = save(&game, NULL);
    odd.bytes[913] = 1;
    game = load(&odd, NULL);
    assert_true(game.select_mode);
    strcpy(game.name, "Renamed");
    Saved saved = save(&game, NULL);
    assert_memory_equal(saved.bytes + 912, "\0\1Renamed ", 10);
    game.select_mode = false;
    saved = save(&game, NULL);
    assert_memory_equal(saved.bytes + 912, "\0\0", 2);
}

static void only_a_check_notes_a_position_out_of_range(void **unused)
{
    PentaGame game = game_from_picture("IIIII\n");
    Saved saved = save(&game, NULL);
    record_of(&saved, I)[20] = 3;
    record_of(&saved, F)[20] = 99;
    Findings notes = {0};
    game = load(&saved, &notes);
    assert_int_equal(notes.count, 0);
    pmn_note_odd_positions(&game, "a.pmn", &notes);
    assert_one_finding(&notes, "byte 691 is 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_is_laid_out_as_the_original_did),
        cmocka_unit_test(with_no_marked_cell_left_every_piece_is_on_the_figure),
        cmocka_unit_test(with_sixty_cells_in_all_every_piece_is_on_the_figure),
        cmocka_unit_test(pieces_join_the_figure_through_other_pieces),
        cmocka_unit_test(touching_at_a_corner_or_round_the_edge_leaves_a_piece_parked),
        cmocka_unit_test(a_piece_that_touches_or_sticks_out_changes_the_figure_with_a_note),
        cmocka_unit_test(losing_the_list_of_pieces_gives_a_note),
        cmocka_unit_test(a_file_keeps_its_numbers_and_the_tray_takes_what_is_left),
        cmocka_unit_test(only_a_piece_that_moves_is_written_afresh),
        cmocka_unit_test(any_mode_but_zero_is_on_and_is_kept_until_it_changes),
        cmocka_unit_test(only_a_check_notes_a_position_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
