/* The gallery that New opens. */
#include <math.h>
#include <string.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/play/best_times.h"
#include "scenes/pentamino/scene.h"

static PentaOffers *offers_of(const App *app)
{
    return &penta_scene(app)->figures.offers;
}

static const PentaOffer *offer_at(const App *app, int index)
{
    return &offers_of(app)->all[offers_of(app)->shown[index]];
}

static bool is_solved(const App *app, const PentaOffer *offer)
{
    return penta_best_time(app, offer->key) != PENTA_UNSOLVED;
}

static int count(const App *app)
{
    return offers_of(app)->shown_count;
}

static void describe(const App *app, int index, GalleryItem *item)
{
    const PentaOffer *offer = offer_at(app, index);
    SET_TEXT(item->title, "%s", penta_offer_title(offer));
    if (offer->kind == OFFER_LADDER)
        SET_TEXT(item->section, P_("%d piece", "%d pieces", offer->challenge.pieces),
                 offer->challenge.pieces);
    else
        SET_TEXT(item->section, "%s", penta_offer_section(offer));
    const char *difficulty = penta_offer_difficulty(offer);
    if (!is_solved(app, offer)) {
        SET_TEXT(item->caption, "%s", difficulty);
        return;
    }
    char time[SHORT_TEXT];
    penta_format_time(penta_best_time(app, offer->key), time);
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

static void draw_tick(const Theme *theme, const Canvas *canvas, Rect area)
{
    enum { RADIUS = 11 };
    Canvas badge = canvas_moved(canvas, (Point){area.x + area.width - RADIUS, area.y + RADIUS});
    canvas_circle(&badge, (Point){0}, RADIUS);
    canvas_fill(&badge, theme->good);
    canvas_path(&badge, "M-5 0.5L-1.5 4L5 -3.5");
    canvas_stroke(&badge, theme->background, 2.4);
}

static void draw(const App *app, int index, const Canvas *canvas, Rect area)
{
    const PentaOffer *offer = offer_at(app, index);
    Rect inside = rect_inset(area, area.height * 0.06);
    if (offer->kind == OFFER_LADDER)
        draw_challenge(&offer->challenge, canvas, inside);
    else if (penta_count_figure(&offer->game) > 0)
        draw_outline(app->theme, &offer->game, canvas, inside);
    else
        penta_draw_thumbnail(canvas, app->theme, &offer->game, inside);
    if (is_solved(app, offer))
        draw_tick(app->theme, canvas, area);
}

static void choose(App *app, int index)
{
    penta_figures_play(app, &offer_at(app, index)->game);
}

bool penta_figures_shows_tab(const App *app, int tab)
{
    const PentaOffers *offers = offers_of(app);
    bool in_library = tab == PENTA_TAB_LIBRARY && offers->tab < PENTA_CATEGORIES;
    return !*offers->search && (offers->tab == tab || in_library);
}

static void describe_page(const App *app, View *view)
{
    static const char *const TABS[] = {"tab-ladder", "tab-library", "tab-own", NULL};
    static const char *const TABS_AND_CATEGORIES[] = {"tab-ladder",     "tab-library",
                                                      "tab-own",        "",
                                                      "tab-rectangles", "",
                                                      "tab-holes",      "",
                                                      "tab-geometric",  "",
                                                      "tab-enlarged",   "",
                                                      "tab-letters",    "",
                                                      "tab-digits",     "",
                                                      "tab-animals",    "",
                                                      "tab-things",     NULL};
    const PentaOffers *offers = offers_of(app);
    view->palette = offers->tab <= PENTA_TAB_LIBRARY ? TABS_AND_CATEGORIES : TABS;
    view->search_action = "search-figures";
    SET_TEXT(view->search_text, "%s", offers->search);
    int figures = 0;
    int solved = 0;
    for (int i = 0; i < offers->shown_count; i++) {
        const PentaOffer *offer = offer_at(app, i);
        bool counts = offer->kind >= OFFER_LIBRARY;
        figures += counts;
        solved += counts && is_solved(app, offer);
    }
    if (figures > 0)
        SET_TEXT(view->subtitle, _("%d of %d solved"), solved, figures);
    else if (penta_figures_shows_tab(app, PENTA_TAB_OWN))
        SET_TEXT(view->subtitle, "%s", _("Ctrl+K keeps a figure here"));
}

static void preview(const App *app, int index, GlyphGrid *grid)
{
    const PentaOffer *offer = offer_at(app, index);
    PentaGame game =
        offer->kind == OFFER_LADDER ? penta_ladder_game(&offer->challenge) : offer->game;
    penta_preview_game(app->theme, &game, grid);
}

const Gallery PENTA_FIGURES = {N_("New Figure"), count,         describe,          draw,
                               choose,           describe_page, .preview = preview};

/* Filters, and returns the item to start at: on the ladder, the first that is not solved. */
static int filter(App *app)
{
    penta_offers_filter(offers_of(app));
    for (int i = 0; penta_figures_shows_tab(app, PENTA_TAB_LADDER) && i < count(app); i++)
        if (!is_solved(app, offer_at(app, i)))
            return i;
    return 0;
}

void penta_figures_show(App *app, const char *unused)
{
    PentaOffers *offers = offers_of(app);
    penta_play_let_go(penta_play(app));
    penta_scene_changed(app);
    penta_figures_start(app);
    PentaChallenge step;
    if (offers->count == 0) {
        bool climbing = penta_is_beginner(app) || penta_ladder_recognise(penta_game(app), &step);
        offers->tab = climbing ? PENTA_TAB_LADDER : PENTA_TAB_LIBRARY;
    }
    *offers->search = '\0';
    penta_offers_gather(offers, &penta_scene(app)->figures.own, platform_today(),
                        penta_fresh_seed(app));
    app_show_gallery(app, &PENTA_FIGURES, filter(app));
}

#define NAMED_TAB(name, label, tab) {#name, tab},

void penta_figures_choose_tab(App *app, const char *name)
{
    static const struct {
        const char *name;
        int tab;
    } TABS[] = {PENTA_TABS(NAMED_TAB)};
    PentaOffers *offers = offers_of(app);
    for (size_t i = 0; i < COUNT_OF(TABS); i++) {
        if (strcmp(TABS[i].name, name) != 0)
            continue;
        bool switches_off =
            TABS[i].tab < PENTA_CATEGORIES && penta_figures_shows_tab(app, TABS[i].tab);
        offers->tab = switches_off ? PENTA_TAB_LIBRARY : TABS[i].tab;
    }
    *offers->search = '\0';
    app_gallery_changed(app, filter(app));
}

void penta_figures_search(App *app, const char *text)
{
    SET_TEXT(offers_of(app)->search, "%s", text);
    app_gallery_changed(app, filter(app));
}
