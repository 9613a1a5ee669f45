#include <string.h>

#include "pentamino/formats/figure_text.h"
#include "pentamino/keys.h"
#include "pentamino/solution_list.h"
#include "unit.h"

#define FIRST "LLLLV\nPPPLV\nPPVVV\n"

static PentaGame game_from(const char *text)
{
    PentaGame game;
    assert_int_equal(penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL),
                     PENTA_TEXT_READ);
    return game;
}

static bool add_to_list(void *list, const PentaGame *solved)
{
    PentaSolution solution = penta_solution_of(solved);
    penta_solution_list_add(list, &solution, 1);
    return true;
}

static void keys_tell_apart_just_the_solutions_that_the_solver_calls_distinct(void **state)
{
    PentaGame square = penta_rectangle(5, 5);
    PentaSolutionList list = penta_solution_list_new(&square, false);
    PentaCount count = penta_list(&square, false, add_to_list, &list, &(Control){0});
    uint64_t keys[856];
    assert_int_equal(list.count, COUNT_OF(keys));
    int different = 0;
    for (size_t i = 0; i < list.count; i++) {
        PentaGame game = penta_solution_list_game(&list, i);
        keys[i] = penta_solution_key(&game);
        size_t first = 0;
        while (keys[first] != keys[i])
            first++;
        different += first == i;
    }
    assert_int_equal(different, count.distinct);
    penta_solution_list_free(&list);
}

static void stored_keys_never_change(void **state)
{
    PentaGame game = game_from(FIRST);
    assert_int_equal(penta_figure_key(&game), 0x21991ac52f866137U);
    assert_int_equal(penta_solution_key(&game), 0x2646d989edbcabbdU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_tell_apart_just_the_solutions_that_the_solver_calls_distinct),
        cmocka_unit_test(stored_keys_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
