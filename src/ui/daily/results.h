/* What a player has done in a puzzle that changes every day. Dates are as in base/date.h. */
#pragma once

#include "ui/shell/app.h"

/* One constant for each such puzzle. */
typedef struct {
    const char *id;   /* a single word, which starts its keys in the progress file */
    const char *name; /* N_() */
    /* Puts a score into words, such as "3:07" or "12 blasts". The lowest score is the best. */
    void (*format_score)(int score, char text[SHORT_TEXT]);
} DailySeries;

/* These numbers are stored. A day keeps the highest. */
typedef enum {
    DAILY_UNSOLVED,
    DAILY_HELPED,
    DAILY_SOLVED_LATE, /* without help, on another day */
    DAILY_SOLVED_ON_THE_DAY,
} DailyMark;

typedef struct {
    DailyMark mark;
    int score; /* the best without help, from DAILY_SOLVED_LATE up */
} DailyResult;

typedef struct {
    int date; /* the puzzle's */
    int today;
    bool helped;
    int score;
} DailyFinish;

/* The caller then calls app_changed(). */
void daily_record(NumberStore *progress, const DailySeries *series, DailyFinish finish);
DailyResult daily_result(const NumberStore *progress, const DailySeries *series, int date);
/* The days in a row that were solved on the day, up to today. While today's puzzle is still open,
 * up to yesterday. */
int daily_streak(const NumberStore *progress, const DailySeries *series, int today);
/* "3 days in a row", or "" for a streak of 0. */
void daily_format_streak(int streak, char text[SHORT_TEXT]);

/* Appends a few lines for a chat: the puzzle and its date, the score, and the week that ends on
 * that date as a square for each day. They hold nothing of the solution. */
void daily_write_result(const App *app, const DailySeries *series, int date, Buffer *text);
/* Copies those lines and says so. Where there is no clipboard, it shows them. */
void daily_share_result(App *app, const DailySeries *series, int date);
