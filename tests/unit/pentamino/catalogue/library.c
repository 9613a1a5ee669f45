#include "pentamino/catalogue/library.h"

#include <stdio.h>
#include <string.h>

#include "pentamino/catalogue/library_size.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/solver/solver.h"
#include "unit.h"

static PentaEntry entry_of(const char *id)
{
    PentaEntry entry;
    if (!penta_library_find(id, &entry))
        fail_msg("There is no @%s.", id);
    return entry;
}

static void every_figure_is_clean_text_with_a_name(void **state)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        Findings findings = {0};
        PentaGame read;
        PentaTextResult result = penta_text_read((const uint8_t *)entry.text, entry.text_length,
                                                 entry.id, &read, &findings);
        if (findings.count > 0)
            fail_msg("%s", findings.items[0].message);
        assert_int_equal(result, PENTA_TEXT_READ);
        PentaGame game = penta_library_game(&entry);
        assert_true(penta_games_equal(&game, &read));
        assert_string_not_equal(entry.name, "");
        assert_string_equal(entry.name, game.name);
        assert_int_equal(penta_count_uncovered(&game), entry.category == PENTA_ENLARGED ? 45 : 60);
    }
}

static void every_figure_can_be_solved(void **state)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        PentaGame solved;
        if (penta_solve(&game, &solved, &(Control){0}).total == 0 || !penta_is_solved(&solved))
            fail_msg("@%s was not solved.", entry.id);
    }
}

static const char *const CATEGORY_IDS[PENTA_CATEGORIES] = {
    "rectangles", "holes", "geometric", "enlarged", "letters", "digits", "animals", "things"};

/* The message is the line to store, which is how a new figure gets its numbers. */
static void every_heading_says_what_the_solver_measures(void **state)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        PentaCount count = penta_count(&game, &(Control){0});
        char heading[128];
        int length = snprintf(heading, sizeof heading, "@%s %s distinct=%lld total=%lld%s",
                              entry.id, CATEGORY_IDS[entry.category], (long long)count.distinct,
                              (long long)count.total, entry.retired ? " retired" : "");
        if (entry.distinct != count.distinct || entry.total != count.total ||
            memcmp(entry.text - length - 1, heading, length) != 0)
            fail_msg("Expected: %s", heading);
    }
}

static void classic_figures_have_their_known_counts(void **state)
{
    assert_int_equal(entry_of("6x10").distinct, 2339);
    assert_int_equal(entry_of("6x10").total, 9356);
    assert_int_equal(entry_of("3x20").difficulty, 4);
    assert_int_equal(entry_of("5x12").distinct, 1010);
    assert_int_equal(entry_of("4x15").distinct, 368);
    assert_int_equal(entry_of("3x20").distinct, 2);
    assert_int_equal(entry_of("centre-hole").distinct, 65);
}

static void fewer_solutions_make_a_figure_harder(void **state)
{
    const int64_t totals[][2] = {{1000, 999999}, {100, 999}, {20, 99}, {5, 19}, {1, 4}};
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        assert_int_equal(penta_difficulty(totals[i][0]), i + 1);
        assert_int_equal(penta_difficulty(totals[i][1]), i + 1);
    }
}

static void ids_are_plain_and_each_finds_its_own_figure(void **state)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        assert_int_equal(strspn(entry.id, "abcdefghijklmnopqrstuvwxyz0123456789-"),
                         strlen(entry.id));
        if (entry_of(entry.id).text != entry.text)
            fail_msg("Two figures are @%s.", entry.id);
    }
}

static void an_unknown_id_finds_nothing(void **state)
{
    PentaEntry entry = entry_of("camel");
    const char *ids[] = {"", "came", "camels", "@camel"};
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_false(penta_library_find(ids[i], &entry));
    assert_string_equal(entry.name, "Camel");
}

static void the_ids_that_scripts_rely_on_all_remain(void **state)
{
    FILE *file = fopen(TEST_DATA "/library-ids.txt", "r");
    assert_non_null(file);
    int count = 0;
    for (char id[PENTA_ID_SIZE]; fscanf(file, "%31s", id) == 1; count++)
        entry_of(id);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(count, count_library_figures());
}

enum { MIRROR_X = 1, MIRROR_Y = 2, SWAP_AXES = 4, SYMMETRIES = 8 };

static bool same_under(const PentaGame *a, const PentaGame *b, int symmetry)
{
    Box from = penta_bounds(a, false);
    Box to = penta_bounds(b, false);
    bool swap = symmetry & SWAP_AXES;
    if (from.width != (swap ? to.height : to.width) || from.height != (swap ? to.width : to.height))
        return false;
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            int u = symmetry & MIRROR_X ? from.width - 1 - x : x;
            int v = symmetry & MIRROR_Y ? from.height - 1 - y : y;
            if (a->figure[from.y + y][from.x + x] !=
                b->figure[to.y + (swap ? u : v)][to.x + (swap ? v : u)])
                return false;
        }
    }
    return true;
}

static bool congruent(const PentaGame *a, const PentaGame *b)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (same_under(a, b, symmetry))
            return true;
    return false;
}

static void no_figure_is_another_turned_or_mirrored(void **state)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        for (PentaEntry later = entry; penta_library_next(&later);) {
            PentaGame other = penta_library_game(&later);
            if (congruent(&game, &other))
                fail_msg("@%s and @%s are the same.", entry.id, later.id);
        }
    }
}

static void an_enlarged_piece_is_made_without_itself(void **state)
{
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        char id[] = "triple-?";
        *strchr(id, '?') = PENTA_LETTERS[shape] - 'A' + 'a';
        PentaEntry entry = entry_of(id);
        PentaGame game = penta_library_game(&entry);
        assert_int_equal(game.named_shapes, PENTA_ALL_SHAPES & ~(1 << shape));
        for (int position = 0; position < penta_position_count(shape); position++) {
            PentaGame enlarged = penta_new_game();
            PentaForm form = penta_form(shape, position);
            for (int i = 0; i < PENTA_CELLS * 9; i++) {
                Cell cell = form.cells[i / 9];
                enlarged.figure[cell.y * 3 + i % 9 / 3][cell.x * 3 + i % 3] = true;
            }
            assert_true(congruent(&game, &enlarged));
        }
    }
}

static void categories_come_in_order_and_are_well_stocked(void **state)
{
    int counts[PENTA_CATEGORIES] = {0};
    PentaCategory last = PENTA_RECTANGLES;
    for (PentaEntry entry = {0}; penta_library_next(&entry); last = entry.category) {
        assert_true(entry.category >= last);
        counts[entry.category] += !entry.retired;
    }
    for (int category = 0; category < PENTA_CATEGORIES; category++)
        assert_true(counts[category] >= 10);
    assert_int_equal(counts[PENTA_ALPHABET], 26);
    assert_true(count_library_figures() - counts[PENTA_ENLARGED] >= 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_is_clean_text_with_a_name),
        cmocka_unit_test(every_figure_can_be_solved),
        cmocka_unit_test(every_heading_says_what_the_solver_measures),
        cmocka_unit_test(classic_figures_have_their_known_counts),
        cmocka_unit_test(fewer_solutions_make_a_figure_harder),
        cmocka_unit_test(ids_are_plain_and_each_finds_its_own_figure),
        cmocka_unit_test(an_unknown_id_finds_nothing),
        cmocka_unit_test(the_ids_that_scripts_rely_on_all_remain),
        cmocka_unit_test(no_figure_is_another_turned_or_mirrored),
        cmocka_unit_test(an_enlarged_piece_is_made_without_itself),
        cmocka_unit_test(categories_come_in_order_and_are_well_stocked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
