#include "scenes/pentamino/describe.h"

#include "base/names.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/calendar.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/supply.h"
#include "scenes/pentamino/edit/tools.h"
#include "scenes/pentamino/picture/layout.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/spoken.h"
#include "ui/shell/speech.h"

/* Narrower windows leave help to the menu, and lower trays shorten the banner. */
enum { ROOM_FOR_HELP = 660, ROOM_FOR_BANNER = 150 };
/* In a narrower one, the stats that Draw mode does not need would take a row from the field. */
enum { ROOM_FOR_STATS = 520 };

static const char *const HEADER_START[] = {"new", "undo", "redo", NULL};
static const char *const HEADER_END[] = {"next-challenge", "keep", "help", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "new", "next-challenge", "",
    SUBMENU(N_("Daily and Random")), "daily", "calendar", "archive", "random", "",
    SUBMENU(N_("Files")), "open", "save", "save-as", "",
    SUBMENU(N_("This Figure")),
        "restart", "make-puzzle", "rename", "keep", "copy", "paste", "choose-pieces", "all-pieces",
        "clear", "",
    SUBMENU(N_("When You Are Stuck")), "hint", "solve", "ways", "solutions", "",
    SUBMENU(N_("Share and Print")),
        "share", "save-page", "export", "export-worksheet", "print", "",
    SUBMENU(N_("Settings and Backup")),
        "dark", "animations", "sound", "back-up", "restore", "",
    "help", "shortcuts", "quit",
    NULL,
};
/* clang-format on */
static const char *const PLAYING_TOOLS[] = {"hint",    "solve",       "ways",   "solutions", "",
                                            "restart", "whole-field", "select", NULL};
static const char *const SELECT_MODE_TOOLS[] = {"choose-pieces", "solutions", "clear", "select",
                                                NULL};
static const char *const PIECE_TOOLS[] = {"turn-left", "turn-right", "flip",
                                          "flip-over", "to-tray",    NULL};
static const char *const ONE_SIDED_TOOLS[] = {"turn-left", "turn-right", "to-tray", NULL};

static const char *const *piece_tools(const PentaGame *game)
{
    return game->one_sided ? ONE_SIDED_TOOLS : PIECE_TOOLS;
}

static int count_standing(const PentaGame *game, PentaStanding standing)
{
    int count = 0;
    for (int piece = 0; piece < game->piece_count; piece++)
        count += penta_standing(game, piece) == standing;
    return count;
}

static void format_time(const App *app, char text[SHORT_TEXT])
{
    penta_format_time((int)penta_play_round(penta_play(app))->seconds, text);
}

static void describe_stats(const App *app, View *view)
{
    const PentaGame *game = penta_game(app);
    char time[SHORT_TEXT];
    format_time(app, time);
    const PentaResult *result = &penta_scene(app)->result;
    /* Where there is no room for one more, the mark of help takes this one's place. */
    if (game->select_mode || result->stake == PENTA_COUNTS ||
        app_shown_width(app) >= ROOM_FOR_STATS)
        view_add_stat(view, _("Marked"), TONE_PLAIN, "%d", penta_count_figure(game));
    if (game->select_mode && app_shown_width(app) < ROOM_FOR_STATS)
        return;
    view_add_stat(view, _("Left"), penta_scene(app)->celebration.solved ? TONE_GOOD : TONE_PLAIN,
                  "%d", max_int(0, penta_count_uncovered(game) - game->holes));
    if (game->holes > 0)
        view_add_stat(view, _("Free holes"), TONE_PLAIN, "%d", game->holes);
    PentaSupply supply = penta_supply(game);
    view_add_stat(view, _("Pieces"), TONE_PLAIN, supply.endless ? "%d" : "%d/%d",
                  penta_count_on_field(game), supply.pieces);
    view_add_stat(view, _("Time"), TONE_PLAIN, "%s", time);
    if (!game->select_mode)
        penta_result_add_stat(result, view);
}

/* Why the figure is not solved, where its cells alone prove it; else NULL. */
static const char *obstacle(const PentaGame *game)
{
    int cells = penta_count_figure(game) - game->holes;
    PentaSupply supply = penta_supply(game);
    if (!supply.endless && cells > supply.cells)
        return _("The figure has more cells than the pieces can cover");
    if (supply.size == PENTA_CELLS && game->holes == 0 && cells % PENTA_CELLS != 0)
        return _("The number of marked cells must be a multiple of five");
    if (count_standing(game, PENTA_STICKS_OUT) > 0)
        return _("A piece sticks out of the figure");
    if (penta_count_uncovered(game) < game->holes && cells >= 0)
        return _("Too few cells are left empty");
    return NULL;
}

/* What the player can do next. */
static const char *instruction(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    if (penta_maker_is_busy(&scene->maker, app))
        return _("Making a puzzle…");
    if (penta_game(app)->select_mode)
        return penta_tool_instruction(&scene->play.stroke, scene->pointer.gesture != GESTURE_NONE,
                                      app->touch);
    if (app->touch && scene->pointer.gesture == GESTURE_DRAG)
        return _("Let go to put it down");
    if (app->touch && (scene->play.held.lifted || scene->pointer.aiming))
        return _("Turn it with the buttons, then drag it or tap the field");
    if (scene->pointer.gesture == GESTURE_DRAG)
        return penta_game(app)->one_sided ? _("The wheel turns it")
                                          : _("The wheel turns it, and a right click flips it");
    if (scene->play.held.lifted)
        return _("Enter puts it down");
    if (scene->pointer.aiming)
        return _("Click the field to put it there");
    if (penta_count_figure(penta_game(app)) == 0)
        return _("Press Draw to make a figure");
    if (penta_calendar_in(penta_game(app)).date)
        return _("Cover all but the month and the day");
    return _("Drag pieces onto the grey figure");
}

static void describe_status(const App *app, View *view)
{
    const PentaScene *scene = penta_scene(app);
    const PentaPlay *play = &scene->play;
    bool select_mode = penta_game(app)->select_mode;
    const char *text = play->held.lifted || scene->counter.shown ? NULL : obstacle(penta_game(app));
    char hint[LINE_TEXT];
    if (!play->held.lifted && penta_hint_search_name_unwanted(&scene->hints, hint))
        text = hint;
    if (penta_pointer_was_refused(&scene->pointer, play) ||
        (play->held.lifted && scene->pointer.gesture != GESTURE_DRAG &&
         !penta_held_fits(&play->held, play->view.cursor)))
        text = _("Another piece is in the way");
    view->status_tone = text ? TONE_BAD : TONE_PLAIN;
    if (scene->celebration.solved && !select_mode && !play->held.lifted) {
        text = penta_result_status(&scene->result);
        view->status_tone = TONE_GOOD;
    }
    if (text && !play->held.lifted)
        SET_TEXT(view->spoken.remark, "%s", text);
    if (!text && !select_mode && !penta_is_holding(&play->held) &&
        penta_supply_name_spare(penta_game(app), hint, sizeof hint))
        text = hint;
    text = text ? text : instruction(app);
    if (play->view.shows_cursor)
        SET_TEXT(view->status, "%d,%d · %s", play->view.cursor.x + 1, play->view.cursor.y + 1,
                 text);
    else
        SET_TEXT(view->status, "%s", text);
}

static void set_file_name(char text[LINE_TEXT], const char *path)
{
    Buffer name = {0};
    utf8_add_printable(&name, path_name(path));
    utf8_format(text, LINE_TEXT, "%s", buffer_text(&name));
    buffer_free(&name);
}

static void describe_banner(const App *app, const PentaLayout *layout, View *view)
{
    const PentaScene *scene = penta_scene(app);
    bool in_full = layout->tray.height >= ROOM_FOR_BANNER || app->touch;
    view->card = (Card){.kind = CARD_BANNER,
                        .escape_action = "cancel",
                        .area = layout->tray,
                        .spares = layout->board};
    penta_result_describe(&scene->result, app, &scene->play.timeline, in_full, &view->card);
    if (!in_full && scene->result.stake != PENTA_COUNTS)
        SET_TEXT(view->note, "%s", penta_result_reason(&scene->result));
}

/* A lesson of the course, or what a classic is. */
static void describe_figure(const App *app, View *view)
{
    const PentaGame *game = penta_game(app);
    PentaEntry step;
    if (game->select_mode)
        return;
    if (penta_course_recognise(game, &step))
        SET_TEXT(view->note, "%s", penta_course_lesson(&step, app->touch));
    else if (*penta_scene(app)->classic_note)
        SET_TEXT(view->note, "%s", name_translated(penta_scene(app)->classic_note));
}

static void speak_of_cross(PentaObstacle reason, View *view)
{
    if (penta_obstacle_has_cell(reason))
        speech_add(view->spoken.remark, _("The red cross is in column %d, row %d."),
                   reason.cell.x + 1, reason.cell.y + 1);
}

void penta_describe(const App *app, View *view)
{
    const PentaScene *scene = penta_scene(app);
    const PentaPlay *play = &scene->play;
    const PentaGame *game = penta_game(app);
    SET_TEXT(view->title, "%s", _("Pentamino"));
    if (penta_play_round(play)->path)
        set_file_name(view->subtitle, penta_play_round(play)->path);
    view->header_start = HEADER_START;
    view->header_end = app_shown_width(app) >= ROOM_FOR_HELP ? HEADER_END : NULL;
    view->menu = MENU;
    view->palette = game->select_mode ? penta_tool_palette(app_shown_width(app)) : NULL;
    /* Buttons that are large enough for a finger would cover other pieces if they floated. */
    if (app->touch && !game->select_mode)
        view->palette = piece_tools(game);
    view->tools = game->select_mode ? SELECT_MODE_TOOLS : PLAYING_TOOLS;
    SET_TEXT(view->name, "%s", penta_shown_name_or(game, _("Unnamed")).text);
    view->name_action = "rename";
    describe_stats(app, view);
    describe_status(app, view);
    describe_figure(app, view);
    penta_counter_describe(&scene->counter, app, scene->celebration.solved, view);
    penta_speak_of_play(play, view);
    speak_of_cross(penta_shown_reason(app), view);

    PentaLayout layout = penta_layout(play, app);
    view->cramped = layout.field.cell < FINGER_SIZE;
    view->framing = penta_framing(play, &scene->hinted, &layout);
    bool holding = penta_is_holding(&play->held);
    if (scene->question.kind != QUESTION_NONE) {
        penta_question_describe(&scene->question, game, &view->card);
    } else if (scene->tile_menu.state != TILE_MENU_CLOSED) {
        penta_tile_menu_describe(&scene->tile_menu, &scene->own_figures, game, &view->card);
    } else if (penta_is_still_looking(app) && !holding) {
        view->card = (Card){CARD_BANNER, .buttons = {{"cancel", _("Stop")}},
                            .escape_action = "cancel", .area = layout.tray};
        SET_TEXT(view->card.heading, "%s", _("Still looking…"));
    } else if (holding && scene->pointer.gesture == GESTURE_NONE && !app->touch) {
        view->floating = piece_tools(game);
        view->floating_beside = penta_layout_held_reach(&layout, play);
    } else if (penta_celebration_has_banner(&scene->celebration) && !game->select_mode &&
               !holding && !penta_flights_running(&scene->flights, app)) {
        describe_banner(app, &layout, view);
    }
    penta_score_describe(&scene->score, app, game, view);
}
