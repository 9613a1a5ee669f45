#include "pentamino/hint.h"

#include <string.h>

#include "base/random.h"
#include "pentamino/formats/figure_text.h"
#include "unit.h"

static PentaGame game_from(const char *text)
{
    PentaGame game = penta_new_game();
    assert_true(penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL));
    return game;
}

static PentaHint hint_for(const PentaGame *game, const char *newest_first)
{
    int order[PENTA_PIECES];
    int count = 0;
    for (const char *letter = newest_first; *letter; letter++)
        order[count++] = penta_shape_from_letter(*letter);
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        if (!strchr(newest_first, PENTA_LETTERS[shape]))
            order[count++] = shape;
    return penta_hint(game, order, &(Control){0});
}

static void assert_unwanted(const char *text, const char *newest_first, const char *letters)
{
    PentaGame game = game_from(text);
    PentaHint hint = hint_for(&game, newest_first);
    char named[PENTA_PIECES + 1] = "";
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (hint.unwanted[piece])
            named[strlen(named)] = PENTA_LETTERS[piece];
    assert_int_equal(hint.kind, HINT_TAKE_BACK);
    assert_string_equal(named, letters);
}

static void a_hint_places_a_piece_of_a_solution(void **unused)
{
    PentaGame game = game_from("UU#..\nU###.\nUU#..\nIIIII\n");
    PentaHint hint = hint_for(&game, "");
    assert_int_equal(hint.kind, HINT_PLACE);
    assert_int_equal(PENTA_LETTERS[hint.piece], 'X');
    assert_true(penta_is_solved(&hint.solved));
    assert_int_equal(hint_for(&hint.solved, "").kind, HINT_NONE);
}

static void the_culprit_goes_back_even_if_it_is_not_the_newest(void **unused)
{
    assert_unwanted("IIIII.#X###\n"
                    "......XXX##\n"
                    "......#X###\n",
                    "IX", "X");
}

static void two_pieces_go_back_when_neither_is_enough(void **unused)
{
    assert_unwanted("#X###.#T###.IIIII\n"
                    "XXX##.#TTT#......\n"
                    "#X###.#T###......\n",
                    "IXT", "TX");
}

static void a_figure_that_cannot_be_filled_blames_no_piece(void **unused)
{
    PentaGame game = game_from("IIIII##\n");
    PentaHint hint = hint_for(&game, "I");
    assert_int_equal(hint.kind, HINT_IMPOSSIBLE);
    assert_int_equal(hint.obstacle.kind, PENTA_NOT_FIVES);
}

static void a_stopped_search_gives_no_hint(void **unused)
{
    PentaGame game = penta_rectangle(10, 6);
    atomic_bool cancel = true;
    const int ORDER[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    assert_int_equal(penta_hint(&game, ORDER, &(Control){.cancel = &cancel}).kind, HINT_NONE);
}

static bool finishes_without(const PentaGame *game, unsigned pieces)
{
    PentaGame rest = *game;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (pieces >> piece & 1)
            penta_return_to_tray(&rest, piece);
    return penta_count(&rest, &(Control){0}).total > 0;
}

static PentaGame scatter(Random *random)
{
    PentaGame game = penta_rectangle(5, 5);
    Box box = penta_bounds(&game, false);
    for (int tries = 0; tries < 5; tries++) {
        int piece = random_below(random, PENTA_PIECES);
        penta_place(&game, piece, random_below(random, penta_position_count(piece)),
                    (Cell){box.x + random_below(random, 4), box.y + random_below(random, 4)});
    }
    return game;
}

static void what_goes_back_is_enough_no_more_and_the_newest_that_will_do(void **unused)
{
    Random random = {3};
    int with_a_choice = 0;
    int with_several = 0;
    for (int round = 0; round < 300; round++) {
        PentaGame game = scatter(&random);
        PentaHint hint = hint_for(&game, "ZYXWVUTPNLIF");
        assert_int_equal(hint.kind == HINT_PLACE, finishes_without(&game, 0));
        if (hint.kind == HINT_PLACE)
            continue;
        unsigned unwanted = 0;
        for (int piece = 0; piece < PENTA_PIECES; piece++)
            unwanted |= (unsigned)hint.unwanted[piece] << piece;
        assert_true(finishes_without(&game, unwanted));
        int singles = 0;
        for (int piece = PENTA_PIECES - 1; piece >= 0; piece--) {
            unsigned one = 1U << piece;
            if (unwanted & one)
                assert_false(finishes_without(&game, unwanted & ~one));
            if (finishes_without(&game, one) && singles++ == 0)
                assert_int_equal(unwanted, one);
        }
        with_a_choice += singles > 1;
        with_several += singles == 0;
    }
    assert_true(with_a_choice > 0 && with_several > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_places_a_piece_of_a_solution),
        cmocka_unit_test(the_culprit_goes_back_even_if_it_is_not_the_newest),
        cmocka_unit_test(two_pieces_go_back_when_neither_is_enough),
        cmocka_unit_test(a_figure_that_cannot_be_filled_blames_no_piece),
        cmocka_unit_test(a_stopped_search_gives_no_hint),
        cmocka_unit_test(what_goes_back_is_enough_no_more_and_the_newest_that_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
