#include "pentamino/pictures.h"

static void assert_form(int shape, int position, const char *picture)
{
    PentaGame game = penta_new_game();
    assert_true(penta_place(&game, shape, position, (Cell){0, 0}));
    assert_picture(&game, picture);
}

static void each_letter_names_its_usual_shape(void **unused)
{
    PentaGame game = game_from_picture("FIIIIIZUUU\n"
                                       "FFFYZZZUXU\n"
                                       "LFYYZNWXXX\n"
                                       "LPPYTNWWXV\n"
                                       "LPPYTNNWWV\n"
                                       "LLPTTTNVVV\n");
    assert_true(penta_is_solved(&game));
    assert_int_equal(penta_shape_from_letter('z'), Z);
    assert_int_equal(penta_shape_from_letter('A'), -1);
    assert_int_equal(penta_shape_from_letter(0), -1);
    assert_int_equal(penta_shape_from_letter(0x100 + 'F'), -1);
}

static void shapes_lie_flat_in_the_tray(void **unused)
{
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        PentaForm form = penta_form(shape, 0);
        assert_in_range(form.height, 1, min_int(3, form.width));
    }
}

static void positions_turn_clockwise_then_flip_and_turn_again(void **unused)
{
    assert_form(Z, 0, "zz.\n.z.\n.zz\n");
    assert_form(Z, 1, "..z\nzzz\nz..\n");
    assert_form(Z, 2, ".zz\n.z.\nzz.\n");
    assert_form(Z, 3, "z..\nzzz\n..z\n");
    assert_form(L, 0, "...l\nllll\n");
    assert_form(L, 1, "l.\nl.\nl.\nll\n");
    assert_form(L, 4, "l...\nllll\n");
    assert_form(L, 5, "ll\nl.\nl.\nl.\n");
}

typedef struct {
    int shape;
    int position;
    Cell corner;
} Found;

static void all_63_forms_differ_and_are_recognised_in_any_order(void **unused)
{
    static const int COUNTS[] = {8, 2, 8, 8, 8, 4, 4, 4, 4, 1, 8, 4};
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        assert_int_equal(penta_position_count(shape), COUNTS[shape]);
        for (int position = 0; position < COUNTS[shape]; position++) {
            PentaPiece piece = penta_piece_lying(shape, position, (Cell){7, -3});
            Cell cells[PENTA_CELLS];
            penta_piece_cells(&piece, cells);
            Cell mixed[] = {cells[3], cells[0], cells[4], cells[2], cells[1]};
            Found found;
            assert_true(penta_recognise(mixed, &found.shape, &found.position, &found.corner));
            PentaPiece same = penta_piece_lying(found.shape, found.position, found.corner);
            assert_true(penta_pieces_equal(&same, &piece));
        }
    }
}

static void motions_undo_each_other(void **unused)
{
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        for (int start = 0; start < penta_position_count(shape); start++) {
            int right = penta_position_after(shape, start, PENTA_TURN_RIGHT);
            int flipped = penta_position_after(shape, start, PENTA_FLIP_SIDEWAYS);
            assert_int_equal(penta_position_after(shape, right, PENTA_TURN_LEFT), start);
            assert_int_equal(penta_position_after(shape, flipped, PENTA_FLIP_SIDEWAYS), start);
            assert_int_equal(penta_position_after(shape, flipped, PENTA_FLIP_UPSIDE_DOWN),
                             penta_position_after(shape, right, PENTA_TURN_RIGHT));
        }
    }
    assert_int_equal(penta_position_after(L, 0, PENTA_TURN_RIGHT), 1);
    assert_int_equal(penta_position_after(L, 0, PENTA_FLIP_SIDEWAYS), 4);
}

static void loose_or_repeated_cells_are_no_pentomino(void **unused)
{
    Cell by_a_corner[] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 1}};
    Cell repeated[] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 0}};
    Found found;
    assert_false(penta_recognise(by_a_corner, &found.shape, &found.position, &found.corner));
    assert_false(penta_recognise(repeated, &found.shape, &found.position, &found.corner));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_letter_names_its_usual_shape),
        cmocka_unit_test(shapes_lie_flat_in_the_tray),
        cmocka_unit_test(positions_turn_clockwise_then_flip_and_turn_again),
        cmocka_unit_test(all_63_forms_differ_and_are_recognised_in_any_order),
        cmocka_unit_test(motions_undo_each_other),
        cmocka_unit_test(loose_or_repeated_cells_are_no_pentomino),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
