/* Days of the Gregorian calendar as numbers such as 20240229, which is how platform_today() gives
 * them. They compare in the order of time. */
#pragma once

#include <stdbool.h>

enum { MONTHS_IN_YEAR = 12, LONGEST_MONTH = 31 };

static inline int date_of(int year, int month, int day)
{
    return year * 10000 + month * 100 + day;
}

static inline int date_year(int date)
{
    return date / 10000;
}

static inline int date_month(int date)
{
    return date / 100 % 100;
}

static inline int date_day(int date)
{
    return date % 100;
}

int date_days_before(int date, int days);

typedef struct {
    char text[16];
} DateText;

/* As "2024-02-29". */
DateText date_text(int date);
/* Reads that form, with or without leading zeros. False unless all of `text` is a day that exists
 * in a year from 1 to 9999. */
bool date_read(const char *text, int *date);
/* Three letters, translated. January is 1. */
const char *date_month_name(int month);
