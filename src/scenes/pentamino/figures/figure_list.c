#include "scenes/pentamino/figures/figure_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/seeded.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/play/single_round.h"
#include "scenes/pentamino/progress/best_times.h"

static void add(PentaFigureList *list, PentaFigureItem figure)
{
    figure.key = penta_figure_key(&figure.game);
    figure.name = penta_shown_name(&figure.game);
    list->all = grow(list->all, &list->capacity, list->count + 1, sizeof figure);
    list->all[list->count++] = figure;
}

const PentaFigureItem *penta_figure_list_at(const PentaFigureList *list, int index)
{
    return &list->all[list->shown[index]];
}

void penta_figure_list_free(PentaFigureList *list)
{
    free(list->all);
    free(list->shown);
    *list = (PentaFigureList){0};
}

static bool is_classic(const PentaFigureItem *figure)
{
    return figure->kind == FIGURE_CLASSIC || figure->kind == FIGURE_SOLID;
}

const char *penta_figure_item_title(const PentaFigureItem *figure)
{
    if (figure->kind == FIGURE_EMPTY)
        return _("Empty field");
    if (figure->kind == FIGURE_DAILY)
        return _("Daily figure");
    if (figure->kind == FIGURE_CALENDAR)
        return _("Calendar");
    if (figure->kind == FIGURE_PAST_DAYS)
        return _("Past Days");
    if (figure->kind == FIGURE_COURSE)
        return name_translated(figure->entry.name);
    if (figure->kind == FIGURE_RANDOM)
        return _("Random figure");
    return *figure->name.text ? figure->name.text : _("Unnamed");
}

const char *penta_figure_item_section(const PentaFigureItem *figure)
{
    if (figure->kind == FIGURE_EMPTY)
        return _("Draw your own");
    if (figure->kind == FIGURE_LIBRARY)
        return figure->entry.retired ? _("Earlier drawing")
                                     : penta_category_name(figure->entry.category);
    if (figure->kind == FIGURE_COURSE)
        return _("Course");
    if (is_classic(figure))
        return _("Classics");
    if (figure->kind == FIGURE_PAST_DAYS)
        return _(penta_series(figure->day.series)->name);
    if (figure->kind == FIGURE_OWN)
        return _("My Figures");
    if (figure->kind == FIGURE_UNFINISHED)
        return _("Unfinished");
    return figure->kind == FIGURE_LADDER ? "" : figure->name.text;
}

const char *penta_figure_item_difficulty(const PentaFigureItem *figure)
{
    static const char *const GRADES[PENTA_MAX_DIFFICULTY] = {
        N_("Gentle"), N_("Moderate"), N_("Tricky"), N_("Hard"), N_("Fiendish")};
    return figure->kind == FIGURE_LIBRARY ? _(GRADES[figure->entry.difficulty - 1]) : "";
}

/* Latin and Cyrillic, whatever the locale. Russians often type ё without its dots. */
static int32_t lower_case(int32_t letter)
{
    enum { TIMES = 0xd7, CAPITAL_YO = 0x401, SMALL_YO = 0x451, SMALL_YE = 0x435 };
    if (letter == TIMES)
        return 'x';
    if ((letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde) ||
        (letter >= 0x410 && letter <= 0x42f))
        return letter + 0x20;
    /* In Latin Extended-A, where Polish has its letters, each capital precedes its small letter. */
    if ((letter >= 0x139 && letter <= 0x148) || (letter >= 0x179 && letter <= 0x17e))
        return letter + letter % 2;
    if (letter >= 0x100 && letter <= 0x177)
        return letter | 1;
    if (letter == CAPITAL_YO || letter == SMALL_YO)
        return SMALL_YE;
    return letter >= 0x400 && letter <= 0x40f ? letter + 0x50 : letter;
}

/* Each word follows a space. */
static void add_words(Buffer *words, const char *text)
{
    buffer_add_char(words, ' ');
    for (const char *end = text + strlen(text); text < end;) {
        int32_t letter = utf8_next(&text, end);
        utf8_add(words, letter == UTF8_INVALID || letter == '@' ? ' ' : lower_case(letter));
    }
}

typedef enum { MATCH_NONE, MATCH_BEGINNINGS, MATCH_WHOLE_WORDS, MATCH_TITLE } Match;

/* Each word that is wanted must at least begin one of the figure's. */
static Match match(const PentaFigureItem *figure, const char *wanted)
{
    Buffer words = {0};
    Buffer word = {0};
    add_words(&words, penta_figure_item_title(figure));
    Match grade = strcmp(buffer_text(&words), wanted) == 0 ? MATCH_TITLE : MATCH_WHOLE_WORDS;
    add_words(&words, penta_figure_item_section(figure));
    add_words(&words, penta_figure_item_difficulty(figure));
    if (figure->kind == FIGURE_LIBRARY || figure->kind == FIGURE_COURSE)
        add_words(&words, figure->entry.id);
    if (figure->kind == FIGURE_LADDER)
        add_words(&words, figure->challenge.id);
    if (is_classic(figure))
        add_words(&words, figure->classic.id);
    buffer_add_char(&words, ' ');
    while (grade != MATCH_NONE && *wanted) {
        buffer_clear(&word);
        buffer_add(&word, wanted, 1 + strcspn(wanted + 1, " "));
        wanted += word.length;
        bool begins = strstr(buffer_text(&words), buffer_text(&word)) != NULL;
        buffer_add_char(&word, ' ');
        bool blank = word.length == 2;
        if (!blank && !strstr(buffer_text(&words), buffer_text(&word)))
            grade = begins ? MATCH_BEGINNINGS : MATCH_NONE;
    }
    buffer_free(&word);
    buffer_free(&words);
    return grade;
}

static bool is_on_tab(const PentaFigureItem *figure, int tab)
{
    if (tab == PENTA_TAB_COURSE)
        return figure->kind == FIGURE_COURSE;
    if (tab == PENTA_TAB_CLASSICS)
        return is_classic(figure);
    if (tab == PENTA_TAB_DAILY)
        return figure->kind == FIGURE_DAILY || figure->kind == FIGURE_CALENDAR ||
               figure->kind == FIGURE_PAST_DAYS;
    if (tab == PENTA_TAB_LADDER)
        return figure->kind == FIGURE_LADDER;
    if (tab == PENTA_TAB_UNFINISHED)
        return figure->kind == FIGURE_UNFINISHED;
    if (tab == PENTA_TAB_OWN)
        return figure->kind == FIGURE_OWN || figure->kind == FIGURE_EMPTY;
    if (tab == PENTA_TAB_LIBRARY)
        return figure->kind <= FIGURE_LIBRARY;
    return figure->kind == FIGURE_LIBRARY && (int)figure->entry.category == tab;
}

static void filter(PentaFigureList *list)
{
    Buffer wanted = {0};
    add_words(&wanted, list->search);
    free(list->shown);
    list->shown = allocate(list->count + 1, sizeof *list->shown);
    list->shown_count = 0;
    /* Enter opens the first, and "letter l" means the letter L, not Letterbox. */
    for (Match grade = MATCH_TITLE; grade != MATCH_NONE; grade--) {
        for (size_t i = 0; i < list->count; i++) {
            const PentaFigureItem *figure = &list->all[i];
            if (*list->search ? match(figure, buffer_text(&wanted)) == grade
                              : grade == MATCH_TITLE && is_on_tab(figure, list->tab))
                list->shown[list->shown_count++] = i;
        }
    }
    buffer_free(&wanted);
}

/* Also marks those of the first `figures` items that hold its figure and no later game. */
static void add_unfinished(PentaFigureList *list, size_t figures, const KeptGame *kept)
{
    PentaGame position;
    if (!penta_round_position(&kept->lines, &position))
        return;
    PentaGame bare = penta_bare(&position);
    bool has_pieces = !penta_games_equal(&position, &bare);
    for (size_t i = 0; i < figures; i++) {
        PentaFigureItem *figure = &list->all[i];
        if (figure->key != kept->key || figure->kind == FIGURE_EMPTY ||
            figure->kind == FIGURE_SOLID || figure->kind == FIGURE_PAST_DAYS)
            continue;
        /* A drawing that is in My Figures is finished. */
        if (!has_pieces && figure->kind == FIGURE_OWN)
            return;
        if (has_pieces && !figure->unfinished) {
            figure->unfinished = kept->version;
            figure->position = position;
        }
    }
    add(list, (PentaFigureItem){FIGURE_UNFINISHED, position, .unfinished = kept->version,
                                .position = position, .date = kept->date});
}

static void add_library(PentaFigureList *list, const NumberStore *progress)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        if (!entry.retired || penta_best_time(progress, penta_figure_key(&game)) != PENTA_UNSOLVED)
            add(list, (PentaFigureItem){FIGURE_LIBRARY, game, .entry = entry});
    }
}

static void add_classics(PentaFigureList *list)
{
    for (PentaClassic classic = {0}; penta_classic_next(&classic);) {
        PentaGame game;
        PentaFigureKind kind = penta_classic_game(&classic, &game) ? FIGURE_CLASSIC : FIGURE_SOLID;
        add(list, (PentaFigureItem){kind, game, .classic = classic});
    }
}

static void add_today(PentaFigureList *list, PentaFigureKind kind, PentaDay today)
{
    add(list, (PentaFigureItem){kind, penta_day_game(today), .day = today});
    add(list, (PentaFigureItem){FIGURE_PAST_DAYS, penta_new_game(), .day = today});
}

void penta_figure_list_gather(PentaFigureList *list, const PentaOwnFigures *own,
                              const KeptGames *kept, const NumberStore *progress, int date,
                              int seed)
{
    list->count = 0;
    PentaGame empty = penta_new_game();
    empty.select_mode = true;
    add(list, (PentaFigureItem){FIGURE_EMPTY, empty});
    add_today(list, FIGURE_DAILY, (PentaDay){PENTA_DAILY_FIGURE, date});
    add_today(list, FIGURE_CALENDAR, (PentaDay){PENTA_DAILY_CALENDAR, date});
    add(list, (PentaFigureItem){FIGURE_RANDOM, penta_random_figure(seed)});
    add_library(list, progress);
    for (size_t i = 0; i < own->count; i++)
        add(list, (PentaFigureItem){FIGURE_OWN, own->figures[i].game});
    for (PentaEntry step = {0}; penta_course_next(&step);)
        add(list, (PentaFigureItem){FIGURE_COURSE, penta_course_game(&step), .entry = step});
    add_classics(list);
    for (PentaChallenge step = {0}; penta_ladder_next(&step);)
        add(list, (PentaFigureItem){FIGURE_LADDER, penta_ladder_game(&step), .challenge = step});
    size_t figures = list->count;
    for (size_t i = 0; i < kept->count; i++)
        add_unfinished(list, figures, &kept->items[i]);
    filter(list);
}

void penta_figure_list_show_tab(PentaFigureList *list, int tab)
{
    list->tab = tab;
    *list->search = '\0';
    filter(list);
}

void penta_figure_list_search(PentaFigureList *list, const char *text)
{
    SET_TEXT(list->search, "%s", text);
    filter(list);
}
