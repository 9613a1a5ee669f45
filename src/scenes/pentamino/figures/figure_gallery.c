#include "scenes/pentamino/figures/figure_gallery.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/supply.h"
#include "scenes/pentamino/figures/next_figure.h"
#include "scenes/pentamino/figures/tile_menu.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/picture/solid_glyphs.h"
#include "scenes/pentamino/picture/tiling_art.h"
#include "scenes/pentamino/play/clock.h"
#include "scenes/pentamino/progress/best_times.h"
#include "ui/daily/archive.h"

/* A calendar's figure comes back every year, so its time is the day's. */
static int best_time(const App *app, const PentaFigureItem *figure)
{
    if (figure->kind != FIGURE_CALENDAR)
        return penta_best_time(app->progress, figure->key);
    DailyResult result =
        daily_result(app->progress, penta_series(figure->day.series), figure->day.date);
    return result.mark >= DAILY_SOLVED_LATE ? result.score : PENTA_UNSOLVED;
}

static bool is_solved(const App *app, const PentaFigureItem *figure)
{
    return best_time(app, figure) != PENTA_UNSOLVED;
}

static void describe_section(const PentaFigureItem *figure, GalleryItem *item)
{
    int pieces = penta_supply(&figure->game).pieces;
    if (figure->kind >= FIGURE_COURSE && figure->kind <= FIGURE_LADDER)
        SET_TEXT(item->section, P_("%d piece", "%d pieces", pieces), pieces);
    else
        SET_TEXT(item->section, "%s",
                 figure->kind == FIGURE_SOLID ? _("Solid") : penta_figure_item_section(figure));
}

static void describe_unfinished(const PentaFigureItem *figure, GalleryItem *item)
{
    int placed = penta_count_on_field(&figure->position);
    PentaSupply supply = penta_supply(&figure->position);
    if (supply.endless)
        SET_TEXT(item->caption, P_("%d piece", "%d pieces", placed), placed);
    else
        SET_TEXT(item->caption, _("%d of %d placed"), placed, supply.pieces);
    if (figure->kind == FIGURE_UNFINISHED)
        SET_TEXT(item->section, "%s", date_text(figure->date).text);
}

void penta_figures_describe(const PentaFigureItem *figure, const App *app, GalleryItem *item)
{
    const char *title = penta_figure_item_title(figure);
    if (figure->kind == FIGURE_COURSE)
        SET_TEXT(item->title, "%d. %s", penta_course_number(&figure->entry), title);
    else
        SET_TEXT(item->title, "%s", title);
    describe_section(figure, item);
    item->has_menu = penta_tile_has_menu(figure);
    if (figure->unfinished) {
        describe_unfinished(figure, item);
        return;
    }
    if (figure->kind == FIGURE_PAST_DAYS) {
        const DailySeries *series = penta_series(figure->day.series);
        daily_format_streak(daily_streak(app->progress, series, figure->day.date), item->caption);
        return;
    }
    const char *difficulty = penta_figure_item_difficulty(figure);
    if (!is_solved(app, figure)) {
        SET_TEXT(item->caption, "%s", difficulty);
        return;
    }
    char time[SHORT_TEXT];
    penta_format_time(best_time(app, figure), time);
    if (*difficulty)
        SET_TEXT(item->caption, _("%s · best %s"), difficulty, time);
    else
        SET_TEXT(item->caption, _("Best %s"), time);
    item->tone = TONE_GOOD;
}

/* One rectangle is much like another, so a challenge is shown by its pieces. */
static void draw_challenge(const PentaChallenge *challenge, const Canvas *canvas, Rect area)
{
    int columns = challenge->pieces <= 4 ? 2 : challenge->pieces <= 9 ? 3 : 4;
    int rows = (challenge->pieces + columns - 1) / columns;
    double side = fmin(area.width / columns, area.height / rows);
    Point centre = rect_centre(area);
    for (int shape = 0, at = 0; shape < PENTA_PIECES; shape++) {
        if (!(challenge->shapes >> shape & 1))
            continue;
        int row = at / columns;
        int in_row = min_int(columns, challenge->pieces - row * columns);
        Rect slot = {centre.x + (at % columns - in_row / 2.0) * side,
                     centre.y + (row - rows / 2.0) * side, side, side};
        penta_draw_piece(canvas, penta_sprite_in(shape, 0, slot, side / 4.8));
        at++;
    }
}

/* With no empty cells around it, so that its outline is what the eye sees. */
static void draw_outline(const Theme *theme, const PentaGame *game, const Canvas *canvas, Rect area)
{
    enum { LARGEST_CELL = 16 };
    Box box = penta_bounds(game, false);
    FieldFrame frame = penta_frame_in(box, area, LARGEST_CELL);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (game->figure[y][x])
                canvas_rect(canvas, rect_inset(penta_frame_rect(&frame, (Cell){x, y}), 0.4), 1);
    canvas_fill(canvas, theme->accent);
}

/* Many classics share a figure, so a few of their pieces lie under it. */
static void draw_classic(const Theme *theme, const PentaGame *game, const Canvas *canvas, Rect area)
{
    enum { MOST_SHOWN = 5 };
    int kinds = penta_kinds_count(&game->kinds);
    int shown = min_int(kinds, MOST_SHOWN);
    double side = fmin(area.width / MOST_SHOWN, area.height / 4);
    area.height -= side;
    draw_outline(theme, game, canvas, rect_inset(area, 2));
    for (int i = 0; i < shown; i++) {
        Rect slot = {rect_centre(area).x + (i - shown / 2.0) * side, area.y + area.height, side,
                     side};
        penta_draw_piece(canvas, penta_kind_sprite_in(&game->kinds, i * kinds / shown, 0,
                                                      rect_inset(slot, 1.5), side / 4));
    }
}

PentaFigure *penta_figures_read_solid(const PentaFigureItem *figure)
{
    PentaFigure *solid = allocate(1, sizeof *solid);
    penta_classic_figure(&figure->classic, solid);
    return solid;
}

static void draw_solid(const Theme *theme, const PentaFigureItem *figure, const Canvas *canvas,
                       Rect area)
{
    PentaFigure *solid = penta_figures_read_solid(figure);
    Theme like_outlines = *theme;
    like_outlines.figure = theme->accent;
    penta_draw_solid(canvas, &like_outlines, &solid->problem, rect_inset(area, area.height * 0.1));
    free(solid);
}

static void draw_tick(const Theme *theme, const Canvas *canvas, Rect area)
{
    enum { RADIUS = 11 };
    Canvas badge = canvas_moved(canvas, (Point){area.x + area.width - RADIUS, area.y + RADIUS});
    canvas_circle(&badge, (Point){0}, RADIUS);
    canvas_fill(&badge, theme->good);
    canvas_path(&badge, "M-5 0.5L-1.5 4L5 -3.5");
    canvas_stroke(&badge, theme->background, 2.4);
}

void penta_figures_draw(const PentaFigureItem *figure, const App *app, const Canvas *canvas,
                        Rect area)
{
    Rect inside = rect_inset(area, area.height * 0.06);
    if (figure->kind == FIGURE_PAST_DAYS)
        daily_draw_day(app, penta_series(figure->day.series), date_days_before(figure->day.date, 1),
                       canvas, area);
    else if (figure->unfinished)
        penta_draw_thumbnail(canvas, app->theme, &figure->position, inside);
    else if (figure->kind == FIGURE_LADDER)
        draw_challenge(&figure->challenge, canvas, inside);
    else if (figure->kind == FIGURE_CLASSIC)
        draw_classic(app->theme, &figure->game, canvas, inside);
    else if (figure->kind == FIGURE_SOLID)
        draw_solid(app->theme, figure, canvas, inside);
    else if (figure->kind != FIGURE_CALENDAR && penta_count_figure(&figure->game) > 0)
        draw_outline(app->theme, &figure->game, canvas, inside);
    else
        penta_draw_thumbnail(canvas, app->theme, &figure->game, inside);
    if (figure->kind != FIGURE_UNFINISHED && is_solved(app, figure))
        draw_tick(app->theme, canvas, area);
}

void penta_figures_preview(const PentaFigureItem *figure, const App *app, GlyphGrid *grid)
{
    if (figure->kind == FIGURE_SOLID) {
        PentaFigure *solid = penta_figures_read_solid(figure);
        penta_preview_solid(app->theme, &solid->problem, &solid->problem.placed, grid);
        free(solid);
        return;
    }
    PentaGame game =
        figure->kind == FIGURE_LADDER ? penta_ladder_game(&figure->challenge) : figure->game;
    penta_preview_game(app->theme, figure->unfinished ? &figure->position : &game, grid);
}

static bool shows_tab(const PentaFigureList *list, int tab)
{
    bool in_library = tab == PENTA_TAB_LIBRARY && list->tab < PENTA_CATEGORIES;
    return !*list->search && (list->tab == tab || in_library);
}

void penta_figures_describe_page(const PentaFigureList *list, const App *app, View *view)
{
    /* clang-format off */
    static const char *const TABS[] = {
        "tab-course", "tab-ladder", "tab-library", "tab-classics", "tab-daily", "tab-own",
        "tab-unfinished", NULL};
    static const char *const TABS_AND_CATEGORIES[] = {
        "tab-course", "tab-ladder", "tab-library", "tab-classics", "tab-daily", "tab-own",
        "tab-unfinished", "",
        "tab-rectangles", "tab-holes", "tab-geometric", "tab-enlarged", "tab-letters",
        "tab-digits", "tab-animals", "tab-things", NULL};
    /* clang-format on */
    view->palette = list->tab <= PENTA_TAB_LIBRARY ? TABS_AND_CATEGORIES : TABS;
    view->search_action = "search-figures";
    SET_TEXT(view->search_text, "%s", list->search);
    int figures = 0;
    int solved = 0;
    for (int i = 0; i < list->shown_count; i++) {
        const PentaFigureItem *figure = penta_figure_list_at(list, i);
        bool counts = figure->kind >= FIGURE_LIBRARY && figure->kind <= FIGURE_LADDER;
        figures += counts;
        solved += counts && is_solved(app, figure);
    }
    if (figures > 0)
        SET_TEXT(view->subtitle, _("%d of %d solved"), solved, figures);
    else if (shows_tab(list, PENTA_TAB_OWN))
        SET_TEXT(view->subtitle, "%s",
                 app->touch ? _("The menu keeps a figure here") : _("Ctrl+K keeps a figure here"));
    else if (shows_tab(list, PENTA_TAB_UNFINISHED))
        SET_TEXT(view->subtitle, "%s", _("Games that you leave wait here"));
}

/* In the course and on the ladder, the first that is not solved. */
static int item_to_start_at(const PentaFigureList *list, const App *app)
{
    bool in_order = shows_tab(list, PENTA_TAB_COURSE) || shows_tab(list, PENTA_TAB_LADDER);
    for (int i = 0; in_order && i < list->shown_count; i++)
        if (!is_solved(app, penta_figure_list_at(list, i)))
            return i;
    return 0;
}

static int first_tab(const App *app, const PentaGame *game)
{
    PentaChallenge rung;
    PentaEntry step;
    PentaClassic classic;
    if (penta_classic_recognise(game, &classic))
        return PENTA_TAB_CLASSICS;
    if (penta_ladder_recognise(game, &rung))
        return PENTA_TAB_LADDER;
    bool learning = penta_is_beginner(app->progress) || penta_course_recognise(game, &step);
    return learning ? PENTA_TAB_COURSE : PENTA_TAB_LIBRARY;
}

void penta_figures_gather(PentaFigureList *list, App *app, const PentaPlay *play,
                          PentaOwnFigures *own, PentaUnfinished *unfinished)
{
    penta_own_refresh(own, app);
    penta_unfinished_refresh(unfinished, app, play);
    penta_figure_list_gather(list, own, game_store_games(unfinished->store), app->progress,
                             platform_today(), penta_fresh_seed(play, app));
}

void penta_figures_open(PentaFigureList *list, App *app, PentaPlay *play, PentaOwnFigures *own,
                        PentaUnfinished *unfinished, const Gallery *page)
{
    penta_play_let_go(play);
    int tab = list->count == 0 ? first_tab(app, penta_play_game(play)) : list->tab;
    penta_figures_gather(list, app, play, own, unfinished);
    penta_figure_list_show_tab(list, tab);
    list->page = page;
    app_show_gallery(app, page, item_to_start_at(list, app));
}

static int tab_named(const char *name)
{
    static const char *const NAMES[] = {
        [PENTA_TAB_COURSE] = "course",     [PENTA_TAB_DAILY] = "daily",
        [PENTA_TAB_LADDER] = "ladder",     [PENTA_TAB_LIBRARY] = "library",
        [PENTA_TAB_OWN] = "own",           [PENTA_RECTANGLES] = "rectangles",
        [PENTA_HOLES] = "holes",           [PENTA_GEOMETRIC] = "geometric",
        [PENTA_ENLARGED] = "enlarged",     [PENTA_ALPHABET] = "letters",
        [PENTA_DIGITS] = "digits",         [PENTA_ANIMALS] = "animals",
        [PENTA_THINGS] = "things",         [PENTA_TAB_UNFINISHED] = "unfinished",
        [PENTA_TAB_CLASSICS] = "classics",
    };
    for (int tab = 0; tab < (int)COUNT_OF(NAMES); tab++)
        if (strcmp(NAMES[tab], name) == 0)
            return tab;
    return PENTA_TAB_LIBRARY;
}

bool penta_figures_shows_tab(const PentaFigureList *list, const char *name)
{
    return shows_tab(list, tab_named(name));
}

void penta_figures_choose_tab(PentaFigureList *list, App *app, const char *name)
{
    int tab = tab_named(name);
    bool switches_off = tab < PENTA_CATEGORIES && shows_tab(list, tab);
    penta_figure_list_show_tab(list, switches_off ? PENTA_TAB_LIBRARY : tab);
    app_gallery_changed(app, item_to_start_at(list, app));
}

void penta_figures_search(PentaFigureList *list, App *app, const char *text)
{
    penta_figure_list_search(list, text);
    app_gallery_changed(app, item_to_start_at(list, app));
}
