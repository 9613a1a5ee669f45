#include "pentamino/catalogue/classics.h"

#include <stdlib.h>
#include <string.h>

#include "pentamino/solver/first_tiling.h"
#include "unit.h"

static void every_classic_is_clean_text_under_an_id_of_its_own(void **state)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    int count = 0;
    for (PentaClassic classic = {0}; penta_classic_next(&classic); count++) {
        Findings findings = {0};
        penta_text_read_figure((const uint8_t *)classic.text, classic.text_length, classic.id, NULL,
                               figure, &findings);
        if (findings.count > 0)
            fail_msg("%s", findings.items[0].message);
        assert_string_equal(classic.name, figure->game.name);
        assert_int_equal(classic.note[strlen(classic.note) - 1], '.');
        PentaClassic found;
        assert_true(penta_classic_find(classic.id, &found));
        assert_ptr_equal(found.text, classic.text);
    }
    assert_true(count >= 30);
    assert_false(penta_classic_find("classic-", &(PentaClassic){0}));
    free(figure);
}

static void every_classic_can_be_solved(void **state)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    Placements *solution = allocate(1, sizeof *solution);
    for (PentaClassic classic = {0}; penta_classic_next(&classic);) {
        penta_classic_figure(&classic, figure);
        if (tiling_solve(&figure->problem, solution, &(Control){0}).total == 0 ||
            placements_cells_left(&figure->problem, solution) != 0)
            fail_msg("@%s was not solved.", classic.id);
    }
    free(solution);
    free(figure);
}

/* The long counts are among the benchmark's problems. */
static void the_quick_counts_are_as_stored(void **state)
{
    static const char LONG[] = "classic-chessboard-square classic-y-15x15 classic-y-cube "
                               "classic-3x4x5";
    PentaFigure *figure = allocate(1, sizeof *figure);
    for (PentaClassic classic = {0}; penta_classic_next(&classic);) {
        if (classic.distinct == PENTA_NOT_COUNTED || strstr(LONG, classic.id))
            continue;
        penta_classic_figure(&classic, figure);
        int64_t distinct = tiling_count(&figure->problem, &(Control){0}).distinct;
        if (distinct != classic.distinct)
            fail_msg("@%s has distinct=%lld.", classic.id, (long long)distinct);
    }
    free(figure);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_is_clean_text_under_an_id_of_its_own),
        cmocka_unit_test(every_classic_can_be_solved),
        cmocka_unit_test(the_quick_counts_are_as_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
