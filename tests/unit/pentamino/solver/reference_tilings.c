/* The quick rows of tilings/problems.tsv. bench/tilings.py checks them all. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/solver/first_tiling.h"
#include "pentamino/solver/problem_from_text.h"

#ifdef __SANITIZE_ADDRESS__
#define MOST_PEER_SECONDS 0.03
#else
#define MOST_PEER_SECONDS 0.31
#endif

static void assert_solution_is_whole(TilingProblem *problem)
{
    static Placements solution;
    assert_true(tiling_solve(problem, &solution, &(Control){0}).total > 0);
    int covered = 0;
    for (int i = 0; i < solution.count; i++) {
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(&problem->figure, &solution, i, cells);
        assert_int_equal(problem_place(problem, solution.kind[i], cells, count), PLACING_DONE);
        covered += count;
    }
    assert_int_equal(covered + problem->holes, problem->figure.count);
}

static void assert_problem(const char *folder, const char *name, const char *total,
                           const char *distinct)
{
    static const Control CONTROLS[] = {{1}, {2, .no_avx512 = true}, {1, .portable = true}};
    Buffer path = {0};
    Buffer text = {0};
    buffer_printf(&path, "%s/tilings/%s.txt", folder, name);
    assert_int_equal(platform_read_file(buffer_text(&path), 1 << 20, &text), 0);
    TilingProblem *problem = problem_from_text(buffer_text(&text));
    for (size_t i = 0; i < COUNT_OF(CONTROLS) && *total != '-'; i++) {
        PentaCount count = tiling_count(problem, &CONTROLS[i]);
        if (count.total != strtoll(total, NULL, 10) ||
            count.distinct != strtoll(distinct, NULL, 10))
            fail_msg("%s: %lld and %lld", name, (long long)count.total, (long long)count.distinct);
    }
    if (*total != '0')
        assert_solution_is_whole(problem);
    free(problem);
    buffer_free(&path);
    buffer_free(&text);
}

static void quick_reference_problems_have_their_listed_counts(void **state)
{
    const char *folder = platform_variable("PENTABLAST_SHARED");
    if (!folder) {
        print_message("PENTABLAST_SHARED does not name a folder of reference files\n");
        skip();
    }
    Buffer path = {0};
    buffer_printf(&path, "%s/tilings/problems.tsv", folder);
    FILE *table = fopen(buffer_text(&path), "r");
    assert_non_null(table);
    int checked = 0;
    for (char row[256], name[100], total[30], distinct[30], peer[30];
         fgets(row, sizeof row, table);) {
        assert_int_equal(sscanf(row, "%99s %*s %29s %29s %*s %29s", name, total, distinct, peer),
                         4);
        double seconds = strtod(peer, NULL);
        if (seconds > 0 && seconds < MOST_PEER_SECONDS) {
            assert_problem(folder, name, total, distinct);
            checked++;
        }
    }
    assert_true(checked > 0);
    fclose(table);
    buffer_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_reference_problems_have_their_listed_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
