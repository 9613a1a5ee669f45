#include "pentamino/catalogue/calendar.h"

#include "base/date.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/keys.h"
#include "pentamino/solver/solver.h"
#include "unit.h"

enum { DAYS_IN_LEAP_YEAR = 366 };

/* The month and the day that the pieces leave in sight, as in 229. */
static int date_in_sight(const PentaGame *solved)
{
    PentaCalendar calendar = penta_calendar_in(solved);
    int shown = 0;
    int labels = 0;
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            PentaCalendarLabel label = penta_calendar_label(calendar, (Cell){x, y});
            labels += label.month || label.day;
            if (penta_piece_at(solved, (Cell){x, y}) == PENTA_NO_PIECE)
                shown += label.month * 100 + label.day;
        }
    }
    assert_int_equal(labels, MONTHS_IN_YEAR + LONGEST_MONTH);
    return shown;
}

static void every_date_is_a_figure_of_its_own_and_can_be_solved(void **unused)
{
    uint64_t keys[DAYS_IN_LEAP_YEAR];
    for (int ago = 0; ago < DAYS_IN_LEAP_YEAR; ago++) {
        int date = date_days_before(20281231, ago);
        PentaGame game = penta_calendar_game(date);
        PentaGame solved;
        assert_true(penta_solve(&game, &solved, &(Control){0}).total > 0);
        assert_true(penta_is_solved(&solved));
        assert_int_equal(date_in_sight(&solved), date - 20280000);
        keys[ago] = penta_figure_key(&game);
        for (int other = 0; other < ago; other++)
            assert_true(keys[other] != keys[ago]);
    }
}

static void an_id_names_a_day_that_exists(void **unused)
{
    PentaGame game;
    assert_false(penta_built_in_game("calendar-2027-02-29", &game));
    assert_false(penta_built_in_game("calendars", &game));
    assert_true(penta_built_in_game("calendar-2028-02-29", &game));
    assert_string_equal(game.name, "Calendar 2028-02-29");
    assert_int_equal(penta_calendar_in(&game).date, 20280229);
}

static void another_figure_under_that_name_is_no_calendar(void **unused)
{
    PentaGame game = penta_calendar_game(20280229);
    Cell corner = penta_calendar_in(&game).corner;
    game.figure[corner.y][corner.x + 1] = true;
    assert_int_equal(penta_calendar_in(&game).date, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_date_is_a_figure_of_its_own_and_can_be_solved),
        cmocka_unit_test(an_id_names_a_day_that_exists),
        cmocka_unit_test(another_figure_under_that_name_is_no_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
