#include "scenes/pentamino/screens/chooser.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/model/to_game.h"
#include "pentamino/supply.h"
#include "scenes/pentamino/choose/choice_art.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/screens/screen.h"
#include "ui/shell/speech.h"

enum { ROOM_FOR_EVERY_SET = 520 };

static const PentaScreen CHOOSING;
static const PentaScreen SKETCHING;
static const char *const BACK[] = {"back", NULL};

static PentaChooser *chooser_of(const App *app)
{
    return &penta_scene(app)->chooser;
}

static PieceKind *selected_kind(const App *app)
{
    return &chooser_of(app)->choice.offered.kinds[chooser_of(app)->selected];
}

/* The same piece stays selected if it is still on offer. */
static void select_named(PentaChooser *chooser, const char *name)
{
    chooser->selected = max_int(0, piece_set_find(&chooser->choice.offered, name));
}

static void load(App *app)
{
    PentaChooser *chooser = chooser_of(app);
    PieceKind selected = *selected_kind(app);
    penta_choice_load(&chooser->choice, penta_game(app));
    select_named(chooser, selected.name);
    chooser->revision = penta_play(app)->timeline.revision;
}

void penta_chooser_follow(App *app)
{
    if (penta_is_choosing(app, "") &&
        chooser_of(app)->revision != penta_play(app)->timeline.revision)
        load(app);
}

static void change_game(App *app, const PentaGame *game, const char *refusal)
{
    if (refusal) {
        app_toast(app, "%s", refusal);
        load(app);
    } else if (!penta_games_equal(game, penta_game(app))) {
        penta_play_edit(penta_play(app), game);
        chooser_of(app)->revision = penta_play(app)->timeline.revision;
    }
}

/* With none chosen, the game keeps the pieces that it has. */
static void apply(App *app)
{
    const PentaPieceChoice *choice = &chooser_of(app)->choice;
    PentaGame game = *penta_game(app);
    if (penta_choice_count(choice) > 0)
        change_game(app, &game, penta_choice_apply(choice, &game));
}

static void select_first_chosen(PentaChooser *chooser)
{
    for (int i = chooser->choice.offered.count - 1; i >= 0; i--)
        if (chooser->choice.offered.kinds[i].copies > 0)
            chooser->selected = i;
}

void penta_on_choose_pieces(App *app, const char *unused)
{
    penta_screen_show(app, &CHOOSING);
    load(app);
    select_first_chosen(chooser_of(app));
}

bool penta_is_choosing(const App *app, const char *unused)
{
    return penta_scene(app)->screen == &CHOOSING;
}

bool penta_chose_set(const App *app, const char *set)
{
    return penta_is_choosing(app, "") && penta_choice_is_set(&chooser_of(app)->choice, set);
}

void penta_on_choose_set(App *app, const char *set)
{
    penta_choice_take_set(&chooser_of(app)->choice, penta_chose_set(app, set) ? "" : set);
    select_first_chosen(chooser_of(app));
    apply(app);
}

bool penta_chose_any_number(const App *app, const char *unused)
{
    return selected_kind(app)->copies == PIECE_ANY_NUMBER;
}

bool penta_can_change_copies(const App *app, const char *change)
{
    int copies = selected_kind(app)->copies;
    return penta_is_choosing(app, "") &&
           (*change == '+' ? copies < PIECE_MAX_COPIES : *change == '*' || copies > 0);
}

void penta_on_change_copies(App *app, const char *change)
{
    PieceKind *kind = selected_kind(app);
    int copies = kind->copies + (*change == '+' ? 1 : -1);
    if (kind->copies != PIECE_ANY_NUMBER && *change == '*')
        copies = PIECE_ANY_NUMBER;
    else if (kind->copies == PIECE_ANY_NUMBER)
        /* One step down from any number is as many as the figure can hold. */
        copies = *change == '*'
                     ? 1
                     : max_int(1, penta_count_figure(penta_game(app)) / kind->shape.count);
    kind->copies = (uint16_t)copies;
    apply(app);
}

bool penta_can_change_holes(const App *app, const char *change)
{
    const PentaGame *game = penta_game(app);
    return penta_is_choosing(app, "") &&
           (*change == '+' ? game->holes + 1 < penta_count_figure(game) : game->holes > 0);
}

void penta_on_change_holes(App *app, const char *change)
{
    PentaGame game = *penta_game(app);
    PentaSupply supply = penta_supply(&game);
    /* Fewer would leave more cells than the pieces can cover. */
    int fewest = supply.endless ? 0 : penta_count_figure(&game) - supply.cells;
    if (*change == '+')
        game.holes = max_int(game.holes + 1, fewest);
    else
        game.holes = game.holes > fewest ? game.holes - 1 : 0;
    change_game(app, &game, game_past_limits(&game));
}

bool penta_forbids_flipping(const App *app, const char *unused)
{
    return chooser_of(app)->choice.one_sided;
}

void penta_on_forbid_flipping(App *app, const char *unused)
{
    PentaChooser *chooser = chooser_of(app);
    PieceKind selected = *selected_kind(app);
    penta_choice_set_one_sided(&chooser->choice, !chooser->choice.one_sided);
    select_named(chooser, selected.name);
    apply(app);
}

static void describe_supply(const App *app, View *view)
{
    PentaSupply supply = penta_supply(penta_game(app));
    int cells = max_int(0, penta_count_figure(penta_game(app)) - penta_game(app)->holes);
    if (penta_choice_count(&chooser_of(app)->choice) == 0) {
        SET_TEXT(view->status, "%s", _("A game needs at least one piece."));
        view->status_tone = TONE_BAD;
    } else if (supply.endless) {
        SET_TEXT(view->status, _("Cells to cover: %d"), cells);
    } else if (!penta_supply_name_spare(penta_game(app), view->status, sizeof view->status)) {
        SET_TEXT(view->status, _("Cells to cover: %d. The pieces have %d."), cells, supply.cells);
        view->status_tone = supply.cells < cells ? TONE_BAD : TONE_PLAIN;
    }
}

static void describe_choosing(const App *app, View *view)
{
    static const char *const START[] = {"back", "undo", "redo", NULL};
    static const char *const SETS[] = {"trominoes", "tetrominoes", "pentominoes", "hexominoes",
                                       NULL};
    static const char *const TOOLS[] = {"any-number", "", "no-flipping", "", "sketch", NULL};
    /* A terminal has no buttons beside its stats. */
    static const char *const WITH_STEPS[] = {
        "more-copies", "fewer-copies", "any-number", "more-holes",
        "fewer-holes", "no-flipping",  "sketch",     NULL};
    const PieceKind *kind = selected_kind(app);
    char copies[SHORT_TEXT];
    penta_write_copies(kind->copies, copies);
    SET_TEXT(view->title, "%s", _("Pieces"));
    view->header_start = START;
    view->menu = CHOOSING.actions;
    /* The two trominoes are soon picked singly. */
    view->palette = SETS + (app_shown_width(app) < ROOM_FOR_EVERY_SET);
    view->cramped = app->touch && penta_choice_is_cramped(&penta_scene(app)->chooser.choice, app);
    view->tools = app_is_in_glyphs(app) ? WITH_STEPS : TOOLS;
    Stat *stat = view_add_stat(view, _("Copies"), TONE_PLAIN, "%s × %s", kind->name, copies);
    stat->less = "fewer-copies";
    stat->more = "more-copies";
    stat = view_add_stat(view, _("Free holes"), TONE_PLAIN, "%d", penta_game(app)->holes);
    stat->less = "fewer-holes";
    stat->more = "more-holes";
    describe_supply(app, view);
    if (view->status_tone == TONE_PLAIN)
        penta_counter_describe(&penta_scene(app)->counter, app, false, view);
    speech_add(view->spoken.position, "%s", view->status);
    speech_add(view->spoken.cursor, _("Piece %s"), kind->name);
    speech_add(view->spoken.cursor, "× %s.", copies);
}

static void draw_choice(const App *app, const Canvas *canvas)
{
    penta_choice_draw(&chooser_of(app)->choice, chooser_of(app)->selected, app, canvas);
}

static void draw_choice_glyphs(const App *app, GlyphGrid *grid)
{
    penta_choice_draw_glyphs(&chooser_of(app)->choice, chooser_of(app)->selected, app, grid);
}

static void toggle_selected(App *app)
{
    selected_kind(app)->copies = !selected_kind(app)->copies;
    apply(app);
}

static bool point_at_choice(App *app, const GlyphGrid *grid, PointerEvent event)
{
    PentaChooser *chooser = chooser_of(app);
    int index = penta_choice_slot_at(&chooser->choice, app, event.at);
    if (index < 0 || (event.kind != POINTER_PRESS && event.kind != POINTER_WHEEL))
        return false;
    /* A stack is selected first, so that one click never throws its number away. */
    bool only_selects =
        index != chooser->selected && chooser->choice.offered.kinds[index].copies > 1;
    const char *change = event.wheel < 0 ? "+" : "-";
    chooser->selected = index;
    if (event.kind == POINTER_WHEEL && !grid && penta_can_change_copies(app, change))
        penta_on_change_copies(app, change);
    else if (event.kind == POINTER_PRESS && event.button == BUTTON_LEFT && !only_selects)
        toggle_selected(app);
    return true;
}

static void step_in_choice(App *app, Cell by)
{
    PentaChooser *chooser = chooser_of(app);
    int next = chooser->selected + by.x + by.y * penta_choice_columns(&chooser->choice, app);
    if (next >= 0)
        chooser->selected = min_int(next, chooser->choice.offered.count - 1);
}

static void stop_choosing(App *app)
{
    penta_screen_show(app, NULL);
}

/* clang-format off */
static const char *const CHOOSING_ACTIONS[] = {
    "trominoes", "tetrominoes", "pentominoes", "hexominoes", "",
    "more-copies", "fewer-copies", "any-number", "",
    "more-holes", "fewer-holes", "no-flipping", "sketch", "",
    "undo", "redo", NULL};
/* clang-format on */
static const PentaScreen CHOOSING = {CHOOSING_ACTIONS,   describe_choosing, draw_choice,
                                     draw_choice_glyphs, point_at_choice,   step_in_choice,
                                     toggle_selected,    stop_choosing};

void penta_on_sketch_piece(App *app, const char *unused)
{
    chooser_of(app)->sketch = (PentaSketch){.cursor = {2, 2}};
    penta_screen_show(app, &SKETCHING);
}

bool penta_has_sketch(const App *app, const char *unused)
{
    return penta_scene(app)->screen == &SKETCHING &&
           penta_sketch_count(&chooser_of(app)->sketch) > 0;
}

static void stop_sketching(App *app)
{
    penta_screen_show(app, &CHOOSING);
}

void penta_on_add_sketch(App *app, const char *unused)
{
    PentaChooser *chooser = chooser_of(app);
    Polyform shape = penta_sketch_shape(&chooser->sketch);
    int offered = chooser->choice.offered.count;
    int index = penta_choice_add(&chooser->choice, &shape);
    stop_sketching(app);
    if (index < 0)
        return;
    chooser->selected = index;
    if (index < offered)
        app_toast(app, _("That is piece %s."), selected_kind(app)->name);
    apply(app);
}

static void describe_sketching(const App *app, View *view)
{
    const PentaSketch *sketch = &chooser_of(app)->sketch;
    int count = penta_sketch_count(sketch);
    Cell cursor = sketch->cursor;
    SET_TEXT(view->title, "%s", _("Draw a Piece"));
    view->header_start = BACK;
    view->tools = SKETCHING.actions;
    view_add_stat(view, _("Marked"), TONE_PLAIN, "%d/%d", count, PENTA_MAX_CELLS);
    SET_TEXT(view->status, "%s", _("Drag to mark or erase cells"));
    speech_add(view->spoken.position, _("Marked cells: %d."), count);
    speech_add(view->spoken.cursor, _("%s, column %d, row %d."),
               sketch->marked[cursor.y][cursor.x] ? _("Marked cell") : _("Blank cell"),
               cursor.x + 1, cursor.y + 1);
}

static void draw_sketch(const App *app, const Canvas *canvas)
{
    penta_sketch_draw(&chooser_of(app)->sketch, app, canvas);
}

static void draw_sketch_glyphs(const App *app, GlyphGrid *grid)
{
    penta_sketch_draw_glyphs(&chooser_of(app)->sketch, app, grid);
}

static bool point_at_sketch(App *app, const GlyphGrid *grid, PointerEvent event)
{
    return penta_sketch_point(&chooser_of(app)->sketch, app, grid, event);
}

static void step_in_sketch(App *app, Cell by)
{
    penta_sketch_step(&chooser_of(app)->sketch, by);
}

static void toggle_in_sketch(App *app)
{
    penta_sketch_toggle(&chooser_of(app)->sketch);
}

static const char *const SKETCHING_ACTIONS[] = {"add-sketch", NULL};
static const PentaScreen SKETCHING = {SKETCHING_ACTIONS,  describe_sketching, draw_sketch,
                                      draw_sketch_glyphs, point_at_sketch,    step_in_sketch,
                                      toggle_in_sketch,   stop_sketching};
