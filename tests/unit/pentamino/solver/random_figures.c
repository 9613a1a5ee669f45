/* The solver against the plain one, on seeded random figures. Each test also checks that its
 * figures were of the kind that it is about. */
#include "base/random.h"
#include "pentamino/solver/listing.h"
#include "pentamino/solver/plain.h"

typedef struct {
    int rounds;
    int solvable;
    int symmetric;         /* of the solvable */
    int symmetric_tilings; /* figures with a tiling that is its own image */
} NumberStore;

static void compare(const PentaGame *game, NumberStore *tally)
{
    enum { LONGEST_LISTING = 200 };
    PlainCount plain = plain_count(game);
    Control control = {.threads = 1 + tally->rounds++ % 2};
    assert_counts(game, &control, plain.total, plain.distinct);
    control.portable = true;
    assert_counts(game, &control, plain.total, plain.distinct);
    control.portable = tally->rounds % 3 == 0;
    if (plain.total > 0 && plain.total <= LONGEST_LISTING)
        assert_listings(game, &control, plain.total, plain.distinct);
    tally->solvable += plain.total > 0;
    tally->symmetric += plain.total > 0 && plain.symmetries > 1;
    tally->symmetric_tilings += plain.total != plain.distinct * plain.symmetries;
}

static Cell random_cell(Random *random, Box box)
{
    int x = box.x + random_below(random, box.width);
    return (Cell){x, box.y + random_below(random, box.height)};
}

/* Puts a random piece somewhere in the box, so that it has that standing. */
static bool drop_piece(PentaGame *game, Random *random, Box box, PentaStanding standing)
{
    for (int attempt = 0; attempt < 200; attempt++) {
        int piece = random_below(random, PENTA_PIECES);
        int position = random_below(random, penta_position_count(piece));
        if (game->pieces[piece].on_field ||
            !penta_place(game, piece, position, random_cell(random, box)))
            continue;
        if (penta_standing(game, piece) == standing)
            return true;
        penta_return_to_tray(game, piece);
    }
    return false;
}

/* The figure is what the pieces cover. In a wide box they fall apart into regions. */
static PentaGame heap_of_pieces(Random *random, int pieces, Box box)
{
    PentaGame game = penta_new_game();
    for (int i = 0; i < pieces; i++)
        drop_piece(&game, random, box, PENTA_PARKED);
    for (int y = 0; y < PENTA_HEIGHT; y++)
        for (int x = 0; x < PENTA_WIDTH; x++)
            game.figure[y][x] = penta_piece_at(&game, (Cell){x, y}) != PENTA_NO_PIECE;
    return game;
}

static void lift_pieces(PentaGame *game, unsigned pieces)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (pieces >> piece & 1)
            penta_return_to_tray(game, piece);
}

/* A rectangle with cells taken out in symmetric sets, until a multiple of five is left. */
static PentaGame symmetric_figure(Random *random, int longest_side)
{
    /* Every group of orientations but the trivial one, a bit for each member. */
    static const unsigned GROUPS[] = {0x03, 0x05, 0x09, 0x0f, 0x11, 0x81, 0x99, 0x69, 0xff};
    for (;;) {
        unsigned group = GROUPS[random_below(random, COUNT_OF(GROUPS))];
        int width = 3 + random_below(random, longest_side - 2);
        int height = group > 0x0f ? width : 3 + random_below(random, longest_side - 2);
        PentaGame game = penta_rectangle(width, height);
        Box box = penta_bounds(&game, false);
        for (int holes = random_below(random, 6); holes > 0; holes--) {
            Cell hole = random_cell(random, (Box){0, 0, width, height});
            for (int orientation = 0; orientation < 8; orientation++) {
                Cell image = cell_in_orientation(hole, width, height, orientation);
                if (group >> orientation & 1)
                    game.figure[box.y + image.y][box.x + image.x] = false;
            }
        }
        int cells = penta_count_figure(&game);
        if (cells > 0 && cells <= 30 && cells % PENTA_CELLS == 0)
            return game;
    }
}

static void figures_without_symmetry_agree(void **state)
{
    Random random = {1};
    NumberStore tally = {0};
    while (tally.rounds < 150) {
        PentaGame game = heap_of_pieces(&random, 1 + tally.rounds % 9, (Box){0, 0, 6, 6});
        lift_pieces(&game, PENTA_ALL_SHAPES);
        compare(&game, &tally);
    }
    assert_int_equal(tally.solvable, tally.rounds);
}

static void separate_regions_all_over_the_field_agree(void **state)
{
    Random random = {2};
    NumberStore tally = {0};
    while (tally.rounds < 150) {
        Box box = tally.rounds % 2 ? (Box){0, 0, PENTA_WIDTH, PENTA_HEIGHT} : (Box){15, 14, 12, 10};
        PentaGame game = heap_of_pieces(&random, PENTA_PIECES, box);
        lift_pieces(&game, PENTA_ALL_SHAPES);
        compare(&game, &tally);
    }
    assert_int_equal(tally.solvable, tally.rounds);
}

static void symmetric_figures_agree(void **state)
{
    Random random = {3};
    NumberStore tally = {0};
    while (tally.rounds < 300) {
        PentaGame game = symmetric_figure(&random, 7);
        compare(&game, &tally);
    }
    assert_true(tally.symmetric > 100);
}

static void tiny_figures_whose_tilings_are_symmetric_agree(void **state)
{
    Random random = {4};
    NumberStore tally = {0};
    while (tally.rounds < 400) {
        PentaGame game = symmetric_figure(&random, 5);
        if (penta_count_figure(&game) <= 15)
            compare(&game, &tally);
    }
    assert_true(tally.symmetric_tilings > 30);
}

static void symmetric_figures_with_placed_and_parked_pieces_agree(void **state)
{
    Random random = {5};
    NumberStore tally = {0};
    while (tally.rounds < 600) {
        PentaGame game = symmetric_figure(&random, 6);
        drop_piece(&game, &random, penta_bounds(&game, false), PENTA_ON_FIGURE);
        drop_piece(&game, &random, (Box){0, 0, PENTA_WIDTH, PENTA_HEIGHT}, PENTA_PARKED);
        compare(&game, &tally);
    }
    assert_true(tally.symmetric > 10 && tally.solvable - tally.symmetric > 50);
}

static void half_finished_games_agree(void **state)
{
    Random random = {6};
    NumberStore tally = {0};
    while (tally.rounds < 150) {
        PentaGame game = penta_rectangle(10, 6);
        if (tally.rounds % 5)
            game = heap_of_pieces(&random, PENTA_PIECES, (Box){3, 3, 7, 7});
        else
            assert_true(penta_solve(&game, &game, &(Control){0}).total > 0);
        lift_pieces(&game, (unsigned)random_below(&random, PENTA_ALL_SHAPES));
        compare(&game, &tally);
    }
    assert_int_equal(tally.solvable, tally.rounds);
}

static void named_sets_of_pieces_agree(void **state)
{
    Random random = {7};
    NumberStore tally = {0};
    while (tally.rounds < 500) {
        PentaGame game = symmetric_figure(&random, 6);
        game.named_shapes = (uint16_t)random_below(&random, PENTA_ALL_SHAPES);
        compare(&game, &tally);
    }
    assert_true(tally.symmetric > 50 && tally.rounds - tally.solvable > 50);
}

/* Nearly none has a solution, but they give the cells' numbering the most gaps. */
static void scattered_cells_agree(void **state)
{
    Random random = {8};
    NumberStore tally = {0};
    while (tally.rounds < 100) {
        PentaGame game = penta_new_game();
        while (penta_count_figure(&game) < 60) {
            Cell cell = random_cell(&random, (Box){0, 0, 22, 6});
            game.figure[cell.y][cell.x] = true;
        }
        compare(&game, &tally);
    }
    assert_true(tally.solvable < 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_without_symmetry_agree),
        cmocka_unit_test(separate_regions_all_over_the_field_agree),
        cmocka_unit_test(symmetric_figures_agree),
        cmocka_unit_test(tiny_figures_whose_tilings_are_symmetric_agree),
        cmocka_unit_test(symmetric_figures_with_placed_and_parked_pieces_agree),
        cmocka_unit_test(half_finished_games_agree),
        cmocka_unit_test(named_sets_of_pieces_agree),
        cmocka_unit_test(scattered_cells_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
