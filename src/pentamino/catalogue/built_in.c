#include "pentamino/catalogue/built_in.h"

#include <string.h>

#include "base/date.h"
#include "base/digits.h"
#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/calendar.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/seeded.h"

static bool take_word(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

/* The word alone means today. */
static bool read_dated(const char *id, const char *word, int *date)
{
    *date = platform_today();
    return take_word(&id, word) && (!*id || (take_word(&id, "-") && date_read(id, date)));
}

static bool read_random(const char *id, int *seed)
{
    return take_word(&id, "random-") && take_digits(&id, PENTA_MAX_SEED + 1, seed) && !*id &&
           *seed >= 1 && *seed <= PENTA_MAX_SEED;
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
    if (read_dated(lower, "daily", &number))
        *game = penta_daily_figure(number);
    else if (read_dated(lower, "calendar", &number))
        *game = penta_calendar_game(number);
    else if (read_random(lower, &number))
        *game = penta_random_figure(number);
    else if (penta_course_find(lower, &entry))
        *game = penta_course_game(&entry);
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
    static const char *const NUMBERED[] = {PENTA_LADDER_NAME, PENTA_RANDOM_NAME, PENTA_DAILY_NAME,
                                           PENTA_CALENDAR_NAME};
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
    SET_TEXT(shown.text, PENTA_COURSE_NAME, numbers[0], "");
    size_t start = strlen(shown.text);
    if (strncmp(shown.text, game->name, start) == 0)
        SET_TEXT(shown.text, _(PENTA_COURSE_NAME), numbers[0], name_translated(game->name + start));
    else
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
