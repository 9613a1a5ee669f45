#include "pentamino/pictures.h"

static void a_piece_may_not_overlap_another_or_leave_the_field(void **unused)
{
    PentaGame game = game_from_picture("uuu\n"
                                       "u.u\n");
    PentaGame before = game;
    assert_false(penta_place(&game, X, 0, (Cell){0, 0}));
    assert_false(penta_place(&game, I, 0, (Cell){23, 5}));
    assert_false(penta_place(&game, I, 1, (Cell){5, 20}));
    assert_false(penta_place(&game, I, 0, (Cell){-1, 5}));
    assert_true(penta_games_equal(&game, &before));
    assert_true(penta_can_place(&game, I, 0, (Cell){22, 23}));
    assert_true(penta_place(&game, X, 0, (Cell){0, 1}));
    assert_picture(&game, "uuu\n"
                          "uxu\n"
                          "xxx\n"
                          ".x.\n");
}

static void a_piece_or_position_that_does_not_exist_cannot_be_placed(void **unused)
{
    PentaGame game = penta_new_game();
    assert_false(penta_place(&game, PENTA_NO_PIECE, 0, (Cell){5, 5}));
    assert_false(penta_place(&game, PENTA_PIECES, 0, (Cell){5, 5}));
    assert_false(penta_place(&game, X, 1, (Cell){5, 5}));
    assert_false(penta_place(&game, X, -1, (Cell){5, 5}));
}

static void a_piece_is_not_in_its_own_way(void **unused)
{
    PentaGame game = game_from_picture("IIIII#\n");
    assert_true(penta_place(&game, I, 0, (Cell){1, 0}));
    assert_picture(&game, "#IIIII\n");
}

static void a_returned_piece_uncovers_the_figure_and_lies_as_at_first(void **unused)
{
    PentaGame game = game_from_picture("UUU\n"
                                       "U.U\n");
    penta_return_to_tray(&game, U);
    assert_picture(&game, "###\n"
                          "#.#\n");
    assert_true(penta_pieces_equal(&game.pieces[U], &(PentaPiece){.shape = U}));
}

static void a_piece_is_on_the_figure_sticks_out_or_is_parked(void **unused)
{
    PentaGame game = game_from_picture("IIIII.pp\n"
                                       "LLll##pp\n"
                                       "L.....p.\n");
    assert_int_equal(penta_standing(&game, I), PENTA_ON_FIGURE);
    assert_int_equal(penta_standing(&game, L), PENTA_STICKS_OUT);
    assert_int_equal(penta_standing(&game, P), PENTA_PARKED);
    assert_int_equal(penta_standing(&game, F), PENTA_IN_TRAY);
    assert_int_equal(penta_count_figure(&game), 10);
    assert_int_equal(penta_count_uncovered(&game), 2);
    assert_int_equal(penta_bounds(&game, false).width, 6);
    assert_int_equal(penta_bounds(&game, true).width, 8);
}

static bool is_solved(const char *picture)
{
    PentaGame game = game_from_picture(picture);
    return penta_is_solved(&game);
}

static void solved_means_covered_with_nothing_sticking_out(void **unused)
{
    assert_true(is_solved("IIIII\n"));
    assert_true(is_solved("IIIIIppp\n"
                          ".....pp.\n"));
    assert_false(is_solved("IIIII#\n"));
    assert_false(is_solved("IIIIi\n"));
    assert_false(is_solved("iiiii\n"));
    assert_false(is_solved(""));
}

static void only_named_pieces_solve_a_figure_that_names_them(void **unused)
{
    PentaGame game = game_from_picture("IIIIIppp\n"
                                       ".....pp.\n");
    game.named_shapes = 1 << P;
    assert_false(penta_is_solved(&game));
    game.named_shapes = 1 << I | 1 << L;
    assert_true(penta_is_solved(&game));
}

static void a_rectangle_lies_in_the_middle(void **unused)
{
    PentaGame game = penta_rectangle(10, 6);
    Box box = penta_bounds(&game, false);
    assert_memory_equal(&box, &((Box){8, 9, 10, 6}), sizeof box);
    assert_int_equal(penta_count_figure(&game), 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_may_not_overlap_another_or_leave_the_field),
        cmocka_unit_test(a_piece_or_position_that_does_not_exist_cannot_be_placed),
        cmocka_unit_test(a_piece_is_not_in_its_own_way),
        cmocka_unit_test(a_returned_piece_uncovers_the_figure_and_lies_as_at_first),
        cmocka_unit_test(a_piece_is_on_the_figure_sticks_out_or_is_parked),
        cmocka_unit_test(solved_means_covered_with_nothing_sticking_out),
        cmocka_unit_test(only_named_pieces_solve_a_figure_that_names_them),
        cmocka_unit_test(a_rectangle_lies_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
