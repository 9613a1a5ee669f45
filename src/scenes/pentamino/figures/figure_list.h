/* Everything that the gallery of figures can show, and which of it a tab or a search picks. */
#pragma once

#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/classics.h"
#include "pentamino/catalogue/ladder.h"
#include "scenes/pentamino/figures/own_figures.h"
#include "scenes/pentamino/progress/days.h"
#include "ui/shell/view.h"
#include "ui/store/kept_games.h"

typedef enum {
    FIGURE_EMPTY,
    FIGURE_DAILY,
    FIGURE_RANDOM,
    FIGURE_LIBRARY,
    FIGURE_OWN,
    FIGURE_COURSE,
    FIGURE_CLASSIC,
    FIGURE_LADDER,
    FIGURE_UNFINISHED,
    FIGURE_CALENDAR,
    FIGURE_SOLID,     /* a classic that opens on the page of solutions; its game has only a name */
    FIGURE_PAST_DAYS, /* no figure: it opens their page */
} PentaFigureKind;

typedef struct {
    PentaFigureKind kind;
    PentaGame game;
    uint64_t key; /* penta_figure_key() */
    PentaShownName name;
    uint64_t unfinished; /* the version of the kept game that it resumes, or 0 */
    PentaGame position;  /* of that game */
    union {
        PentaEntry entry;
        PentaChallenge challenge;
        PentaClassic classic;
        PentaDay day; /* today, for the daily figure, the calendar and their past days */
        int date;     /* when an unfinished game was last kept */
    };
} PentaFigureItem;

/* A tab below PENTA_CATEGORIES is that category of the library. */
enum {
    PENTA_TAB_LIBRARY = PENTA_CATEGORIES,
    PENTA_TAB_COURSE,
    PENTA_TAB_CLASSICS,
    PENTA_TAB_DAILY,
    PENTA_TAB_LADDER,
    PENTA_TAB_OWN,
    PENTA_TAB_UNFINISHED
};

/* Start from {0}. */
typedef struct {
    PentaFigureItem *all;
    size_t count;
    size_t capacity;
    int tab;
    char search[LINE_TEXT]; /* looks through every tab */
    size_t *shown;          /* indexes into `all` */
    int shown_count;
    const Gallery *page; /* that shows it */
} PentaFigureList;

/* Keeps the tab and the search. A retired figure is listed only if `progress` has a result on it.
 */
void penta_figure_list_gather(PentaFigureList *list, const PentaOwnFigures *own,
                              const KeptGames *kept, const NumberStore *progress, int date,
                              int seed);
/* Both set `shown`. Showing a tab ends the search. */
void penta_figure_list_show_tab(PentaFigureList *list, int tab);
void penta_figure_list_search(PentaFigureList *list, const char *text);
/* Among those that are shown. */
const PentaFigureItem *penta_figure_list_at(const PentaFigureList *list, int index);
void penta_figure_list_free(PentaFigureList *list);

/* All translated. The last is "" for a figure with no grade. */
const char *penta_figure_item_title(const PentaFigureItem *figure);
const char *penta_figure_item_section(const PentaFigureItem *figure);
const char *penta_figure_item_difficulty(const PentaFigureItem *figure);
