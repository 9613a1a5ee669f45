/* Known counts, in every orientation, with one and two threads, on both paths. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/solver/listing.h"
#include "pentamino/solver/plain.h"

enum { ORIENTATIONS = 8, SETTINGS = ORIENTATIONS * 2 * 2 };

/* Sanitized code is several times slower, so there the figures share the settings out. */
#ifdef __SANITIZE_ADDRESS__
enum { STRIDE = 17, LONGEST_LISTING = 100 };
#else
enum { STRIDE = 1, LONGEST_LISTING = 30000 };
#endif

static PentaGame oriented(const PentaGame *game, int orientation)
{
    PentaGame image = penta_new_game();
    Box box = penta_bounds(game, false);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            Cell cell = cell_in_orientation((Cell){x, y}, box.width, box.height, orientation);
            assert_true(penta_field_contains(cell));
            image.figure[cell.y][cell.x] = game->figure[box.y + y][box.x + x];
        }
    }
    return image;
}

/* A symmetric figure is the very same game in several orientations. */
static bool repeats_an_orientation(const PentaGame *game, int orientation)
{
    PentaGame image = oriented(game, orientation);
    for (int earlier = 0; earlier < orientation; earlier++) {
        PentaGame other = oriented(game, earlier);
        if (penta_games_equal(&image, &other))
            return true;
    }
    return false;
}

static void assert_figure(const PentaGame *game, int number, int64_t total, int64_t distinct)
{
    for (int setting = number % STRIDE; setting < SETTINGS; setting += STRIDE) {
        if (STRIDE == 1 && repeats_an_orientation(game, setting / 4))
            continue;
        PentaGame image = oriented(game, setting / 4);
        Control control = {.threads = 1 + setting % 2, .portable = setting & 2};
        assert_counts(&image, &control, total, distinct);
    }
    if (total <= LONGEST_LISTING)
        assert_listings(game, &(Control){0}, total, distinct);
}

static void the_classic_rectangles_have_their_known_counts(void **state)
{
    static const int DISTINCT_BY_HEIGHT[] = {[3] = 2, 368, 1010, 2339};
    for (int height = 3; height <= 6; height++) {
        PentaGame game = penta_rectangle(60 / height, height);
        int64_t distinct = DISTINCT_BY_HEIGHT[height];
        assert_figure(&game, height, 4 * distinct, distinct);
    }
}

static void the_chessboard_without_its_centre_has_65_solutions(void **state)
{
    PentaGame game = penta_rectangle(8, 8);
    Box box = penta_bounds(&game, false);
    for (int i = 0; i < 4; i++)
        game.figure[box.y + 3 + i / 2][box.x + 3 + i % 2] = false;
    assert_figure(&game, 0, 520, 65);
}

static void the_plain_solver_agrees_with_a_known_count(void **state)
{
    PentaGame game = penta_rectangle(20, 3);
    PlainCount count = plain_count(&game);
    assert_int_equal(count.total, 8);
    assert_int_equal(count.distinct, 2);
}

/* The columns are the name, the cells, distinct and total. */
static void assert_row(const char *folder, char *row, int number)
{
    char *end = strchr(row, '\t');
    assert_non_null(end);
    *end++ = '\0';
    long cells = strtol(end, &end, 10);
    long distinct = strtol(end, &end, 10);
    long total = strtol(end, &end, 10);
    Buffer path = {0};
    buffer_printf(&path, "%s/figures/%s.txt", folder, row);
    PentaGame game;
    Findings findings = {0};
    assert_true(penta_open(buffer_text(&path), &game, NULL, &findings));
    assert_int_equal(penta_count_figure(&game), cells);
    assert_figure(&game, number, total, distinct);
    findings_free(&findings);
    buffer_free(&path);
}

static void every_reference_figure_has_its_listed_counts(void **state)
{
    const char *folder = platform_variable("PENTABLAST_SHARED");
    if (!folder) {
        print_message("PENTABLAST_SHARED does not name a folder of reference files\n");
        skip();
    }
    Buffer path = {0};
    buffer_printf(&path, "%s/figures/counts.tsv", folder);
    FILE *table = fopen(buffer_text(&path), "r");
    assert_non_null(table);
    char row[256];
    int rows = 0;
    for (; fgets(row, sizeof row, table); rows++)
        if (rows > 0)
            assert_row(folder, row, rows);
    assert_true(rows > 1);
    fclose(table);
    buffer_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_rectangles_have_their_known_counts),
        cmocka_unit_test(the_chessboard_without_its_centre_has_65_solutions),
        cmocka_unit_test(the_plain_solver_agrees_with_a_known_count),
        cmocka_unit_test(every_reference_figure_has_its_listed_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
