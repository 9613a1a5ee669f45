#include "pentamino/catalogue/built_in.h"

#include <string.h>

#include "base/digits.h"
#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/seeded.h"

static bool take_number_after(const char **text, const char *prefix, int highest, int *number)
{
    if (strncmp(*text, prefix, strlen(prefix)) != 0)
        return false;
    *text += strlen(prefix);
    return take_digits(text, highest + 1, number) && *number >= 1 && *number <= highest;
}

static int days_in_month(int year, int month)
{
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && leap);
}

static bool read_daily(const char *id, int *date)
{
    if (strcmp(id, "daily") == 0) {
        *date = platform_today();
        return true;
    }
    int year = 0;
    int month = 0;
    int day = 0;
    if (!take_number_after(&id, "daily-", 9999, &year) ||
        !take_number_after(&id, "-", 12, &month) ||
        !take_number_after(&id, "-", days_in_month(year, month), &day) || *id)
        return false;
    *date = year * 10000 + month * 100 + day;
    return true;
}

static bool read_random(const char *id, int *seed)
{
    return take_number_after(&id, "random-", PENTA_MAX_SEED, seed) && !*id;
}

bool penta_built_in_game(const char *id, PentaGame *game)
{
    char lower[PENTA_ID_SIZE];
    if (!SET_TEXT(lower, "%s", id))
        return false;
    for (char *letter = lower; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    PentaEntry entry = {0};
    PentaChallenge challenge = {0};
    int number = 0;
    if (read_daily(lower, &number))
        *game = penta_daily_figure(number);
    else if (read_random(lower, &number))
        *game = penta_random_figure(number);
    else if (penta_ladder_find(lower, &challenge))
        *game = penta_ladder_game(&challenge);
    else if (penta_library_find(lower, &entry))
        *game = penta_library_game(&entry);
    else
        return false;
    return true;
}

PentaShownName penta_shown_name(const PentaGame *game)
{
    static const char *const NUMBERED[] = {PENTA_LADDER_NAME, PENTA_RANDOM_NAME, PENTA_DAILY_NAME};
    int numbers[3] = {0};
    const char *text = game->name;
    for (int i = 0; i < 3; i++) {
        text += strcspn(text, "0123456789");
        take_digits(&text, PENTA_MAX_SEED + 1, &numbers[i]);
    }
    PentaShownName shown;
    for (size_t i = 0; i < sizeof NUMBERED / sizeof *NUMBERED; i++) {
        SET_TEXT(shown.text, NUMBERED[i], numbers[0], numbers[1], numbers[2]);
        if (strcmp(shown.text, game->name) == 0) {
            SET_TEXT(shown.text, _(NUMBERED[i]), numbers[0], numbers[1], numbers[2]);
            return shown;
        }
    }
    SET_TEXT(shown.text, "%s", name_translated(game->name));
    return shown;
}

PentaShownName penta_shown_name_or(const PentaGame *game, const char *fallback)
{
    PentaShownName shown = penta_shown_name(game);
    if (!*shown.text)
        SET_TEXT(shown.text, "%s", fallback);
    return shown;
}
