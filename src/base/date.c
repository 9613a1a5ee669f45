#include "base/date.h"

#include "base/digits.h"
#include "base/platform.h"
#include "base/text/utf8.h"

static int days_in_month(int year, int month)
{
    static const int DAYS[MONTHS_IN_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && leap);
}

int date_days_before(int date, int days)
{
    int year = date_year(date);
    int month = date_month(date);
    int day = date_day(date) - days;
    while (day < 1) {
        year -= month == 1;
        month = month == 1 ? MONTHS_IN_YEAR : month - 1;
        day += days_in_month(year, month);
    }
    return date_of(year, month, day);
}

DateText date_text(int date)
{
    DateText shown;
    SET_TEXT(shown.text, "%04d-%02d-%02d", date_year(date), date_month(date), date_day(date));
    return shown;
}

static bool take_part(const char **text, int highest, char end, int *number)
{
    return take_digits(text, highest + 1, number) && *number >= 1 && *number <= highest &&
           *(*text)++ == end;
}

bool date_read(const char *text, int *date)
{
    int year = 0;
    int month = 0;
    int day = 0;
    if (!take_part(&text, 9999, '-', &year) || !take_part(&text, MONTHS_IN_YEAR, '-', &month) ||
        !take_part(&text, days_in_month(year, month), '\0', &day))
        return false;
    *date = date_of(year, month, day);
    return true;
}

const char *date_month_name(int month)
{
    static const char *const NAMES[MONTHS_IN_YEAR] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
                                                      N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                                      N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    return _(NAMES[month - 1]);
}
