/* The controls around the scene: title, information panel, floating buttons and cards. */
#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "scenes/pentamino/draw/tools.h"
#include "scenes/pentamino/picture/layout.h"
#include "scenes/pentamino/play/best_times.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/spoken.h"

/* Narrower windows leave help to the menu, and lower trays shorten the banner. */
enum { ROOM_FOR_HELP = 660, ROOM_FOR_BANNER = 150 };
/* In a narrower one, the stats that drawing does not need would take a row from the field. */
enum { ROOM_FOR_STATS = 520 };

static const char *const HEADER_START[] = {"new", "undo", "redo", NULL};
static const char *const HEADER_END[] = {"next-challenge", "keep", "help", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "new", "next-challenge", "daily", "random", "",
    "open", "save", "save-as", "share", "",
    SUBMENU(N_("This Figure")),
        "restart", "rename", "keep", "copy", "paste", "all-pieces", "clear", "",
    SUBMENU(N_("When You Are Stuck")), "hint", "solve", "ways", "solutions", "",
    SUBMENU(N_("Pictures")), "export", "export-worksheet", "print", "",
    SUBMENU(N_("Appearance")), "dark", "animations", "sound", "",
    "help", "shortcuts", "quit",
    NULL,
};
/* clang-format on */
static const char *const PLAYING_TOOLS[] = {"hint",    "solve",       "ways",   "solutions", "",
                                            "restart", "whole-field", "select", NULL};
static const char *const DRAWING_TOOLS[] = {"solutions", "clear", "whole-field", "select", NULL};
static const char *const PIECE_TOOLS[] = {"turn-left", "turn-right", "flip",
                                          "flip-over", "to-tray",    NULL};

static int count_standing(const PentaGame *game, PentaStanding standing)
{
    int count = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        count += penta_standing(game, piece) == standing;
    return count;
}

static int count_usable(const PentaGame *game)
{
    int count = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        count += penta_piece_allowed(game, piece) || game->pieces[piece].on_field;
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
    view_add_stat(view, _("Marked"), TONE_PLAIN, "%d", penta_count_figure(game));
    if (game->select_mode && app->area.width < ROOM_FOR_STATS)
        return;
    view_add_stat(view, _("Left"), penta_scene(app)->solved ? TONE_GOOD : TONE_PLAIN, "%d",
                  penta_count_uncovered(game));
    view_add_stat(view, _("Pieces"), TONE_PLAIN, "%d/%d",
                  PENTA_PIECES - count_standing(game, PENTA_IN_TRAY), count_usable(game));
    view_add_stat(view, _("Time"), TONE_PLAIN, "%s", time);
}

/* Why the figure is not solved, where its cells alone prove it; else NULL. */
static const char *obstacle(const PentaGame *game)
{
    int cells = penta_count_figure(game);
    if (cells > count_usable(game) * PENTA_CELLS)
        return _("The figure has more cells than the pieces can cover");
    if (cells % PENTA_CELLS != 0)
        return _("The number of marked cells must be a multiple of five");
    if (count_standing(game, PENTA_STICKS_OUT) > 0)
        return _("A piece sticks out of the figure");
    return NULL;
}

static const char *advice(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    if (penta_game(app)->select_mode)
        return penta_drawing_advice(app);
    if (scene->pointer.gesture == GESTURE_DRAG)
        return _("The wheel turns it, and a right click flips it");
    if (scene->play.hand.lifted)
        return _("Enter puts it down");
    if (scene->pointer.aiming)
        return _("Click the field to put it there");
    if (penta_count_figure(penta_game(app)) == 0)
        return _("Use Select to draw a figure");
    /* So narrow a screen may have no keyboard. */
    if (penta_needs_ladder(app) && app->area.width < ROOM_FOR_STATS)
        return _("New to this? Press + for easy figures");
    if (penta_needs_ladder(app))
        return _("New to this? Press L to start with three pieces");
    return _("Drag pieces onto the grey figure");
}

static void describe_status(const App *app, View *view)
{
    const PentaScene *scene = penta_scene(app);
    const PentaPlay *play = &scene->play;
    bool drawing = penta_game(app)->select_mode;
    const char *text = play->hand.lifted || scene->ways.shown ? NULL : obstacle(penta_game(app));
    char hint[LINE_TEXT];
    if (!play->hand.lifted && penta_aid_advice(app, hint))
        text = hint;
    if (play->hand.lifted && scene->pointer.gesture != GESTURE_DRAG &&
        !penta_hand_fits(play, play->cursor))
        text = _("Another piece is in the way");
    view->status_tone = text ? TONE_BAD : TONE_PLAIN;
    if (scene->solved && !drawing && !play->hand.lifted) {
        text = penta_play_round(play)->aided ? _("Solved with help") : _("Solved");
        view->status_tone = TONE_GOOD;
    }
    if (text && !play->hand.lifted)
        SET_TEXT(view->spoken.remark, "%s", text);
    text = text ? text : advice(app);
    if (scene->keyboard)
        SET_TEXT(view->status, "%d,%d · %s", play->cursor.x + 1, play->cursor.y + 1, text);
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

static void describe_name_question(const App *app, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"rename-to", _("Rename")}, {"cancel", _("Cancel")}},
                   .escape_action = "cancel",
                   .entry_label = _("Name")};
    SET_TEXT(card->heading, "%s", _("Rename the field"));
    SET_TEXT(card->body, "%s", _("A .pmn file holds up to 20 Latin or Cyrillic characters."));
    SET_TEXT(card->entry_text, "%s", penta_shown_name(penta_game(app)).text);
}

static void describe_replace_question(const App *app, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"cancel", _("Cancel")}, {"replace", _("Replace")}},
                   .escape_action = "cancel"};
    char name[LINE_TEXT];
    set_file_name(name, penta_scene(app)->path_to_replace);
    SET_TEXT(card->heading, "%s", _("Replace the file?"));
    SET_TEXT(card->body, _("“%s” already exists. Saving will overwrite it."), name);
}

static void describe_banner(const App *app, const PentaLayout *layout, Card *card)
{
    *card = (Card){.kind = CARD_BANNER,
                   .buttons = {{"new", _("New Figure")}, {"restart", _("Play Again")}},
                   .escape_action = "cancel",
                   .area = layout->tray};
    penta_ladder_describe_banner(app, card);
    char time[SHORT_TEXT];
    format_time(app, time);
    bool aided = penta_play_round(penta_play(app))->aided;
    card->tone = aided ? TONE_PLAIN : TONE_GOOD;
    SET_TEXT(card->heading, "%s", aided ? _("Solved with help") : _("Solved!"));
    if (layout->tray.height < ROOM_FOR_BANNER)
        return;
    if (aided)
        SET_TEXT(card->body, "%s", _("Now try it on your own."));
    else if (penta_play_round(penta_play(app))->begun)
        SET_TEXT(card->body, _("You filled the figure in %s."), time);
    else
        SET_TEXT(card->body, "%s", _("Every cell is covered."));
}

void penta_scene_describe(const App *app, View *view)
{
    const PentaScene *scene = penta_scene(app);
    const PentaPlay *play = &scene->play;
    const PentaGame *game = penta_game(app);
    SET_TEXT(view->title, "%s", _("Pentamino"));
    if (penta_play_round(play)->path)
        set_file_name(view->subtitle, penta_play_round(play)->path);
    view->header_start = HEADER_START;
    view->header_end = app->area.width >= ROOM_FOR_HELP ? HEADER_END : NULL;
    view->menu = MENU;
    view->palette = penta_drawing_palette(app);
    view->tools = game->select_mode ? DRAWING_TOOLS : PLAYING_TOOLS;
    SET_TEXT(view->name, "%s", penta_shown_name_or(game, _("Unnamed")).text);
    view->name_action = "rename";
    describe_stats(app, view);
    describe_status(app, view);
    penta_ways_describe(app, view);
    penta_speak_of_play(play, view);

    PentaLayout layout = penta_layout(play, app->area);
    view->cramped = layout.field.cell < FINGER_SIZE;
    bool chosen = play->hand.piece != PENTA_NO_PIECE;
    if (scene->question == QUESTION_NAME) {
        describe_name_question(app, &view->card);
    } else if (scene->question == QUESTION_REPLACE) {
        describe_replace_question(app, &view->card);
    } else if (chosen && scene->pointer.gesture == GESTURE_NONE) {
        view->floating = PIECE_TOOLS;
        view->floating_beside = penta_layout_hand_reach(&layout, play);
    } else if (scene->solved && !scene->banner_dismissed && !game->select_mode && !chosen &&
               !penta_flights_running(app)) {
        describe_banner(app, &layout, &view->card);
    }
    penta_found_describe(app, view);
}
