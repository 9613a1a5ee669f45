/* Everything that a key, a button or the menu can do. */
#include "base/platform.h"
#include "scenes/pentamino/draw/tools.h"
#include "scenes/pentamino/figure_actions.h"
#include "scenes/pentamino/links.h"
#include "scenes/pentamino/play/keyboard.h"
#include "scenes/pentamino/print/exports.h"
#include "scenes/pentamino/scene.h"
#include "ui/graphics/icons.h"
#include "ui/links/share.h"

#define ICON_TO_TRAY "M4 14L4 20L20 20L20 14M12 4L12 15M8 11L12 15L16 11"
#define ICON_WHOLE "M4 9L4 4L9 4M15 4L20 4L20 9M20 15L20 20L15 20M9 20L4 20L4 15"
#define ICON_COUNT "M10 4L8 20M16 4L14 20M5 9L20 9M4 15L19 15"
#define ICON_EXPORT "M4 14L4 20L20 20L20 14M12 15L12 4M8 8L12 4L16 8"

static bool is_drawing(const App *app)
{
    return penta_game(app)->select_mode;
}

static bool is_playing(const App *app)
{
    return !is_drawing(app);
}

static bool is_unfinished(const App *app)
{
    return is_playing(app) && !penta_scene(app)->solved;
}

/* A piece is chosen, or lies under the keyboard's cursor. */
static bool has_piece(const App *app)
{
    return penta_has_chosen(app) ||
           (is_playing(app) && penta_scene(app)->keyboard &&
            penta_piece_at(penta_game(app), penta_play(app)->cursor) != PENTA_NO_PIECE);
}

static bool has_piece_on_field(const App *app)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (penta_game(app)->pieces[piece].on_field)
            return true;
    return false;
}

static bool can_clear(const App *app)
{
    return has_piece_on_field(app) || penta_count_figure(penta_game(app)) > 0;
}

static bool names_its_pieces(const App *app)
{
    return penta_game(app)->named_shapes != 0;
}

static bool can_undo(const App *app)
{
    return history_can_undo(&penta_play(app)->history);
}

static bool can_redo(const App *app)
{
    return history_can_redo(&penta_play(app)->history);
}

static bool shows_whole_field(const App *app)
{
    return penta_play(app)->whole_field || is_drawing(app);
}

static bool asks_name(const App *app)
{
    return penta_scene(app)->question == QUESTION_NAME;
}

static bool asks_to_replace(const App *app)
{
    return penta_scene(app)->question == QUESTION_REPLACE;
}

static void change(App *app, void (*how)(PentaPlay *play))
{
    how(penta_play(app));
    penta_scene_changed(app);
}

static void undo(App *app, const char *unused)
{
    change(app, penta_play_undo);
}

static void redo(App *app, const char *unused)
{
    change(app, penta_play_redo);
}

static void restart(App *app, const char *unused)
{
    change(app, penta_play_restart);
}

static void clear(App *app, const char *unused)
{
    change(app, penta_play_clear);
}

static void allow_all_pieces(App *app, const char *unused)
{
    change(app, penta_play_allow_all_pieces);
}

static void ask_name(App *app, const char *unused)
{
    penta_scene(app)->question = QUESTION_NAME;
    change(app, penta_play_let_go);
}

static void toggle_select_mode(App *app, const char *unused)
{
    penta_play_set_select_mode(penta_play(app), !is_drawing(app));
    penta_scene_changed(app);
}

static void toggle_whole_field(App *app, const char *unused)
{
    penta_play_show_whole_field(penta_play(app), !penta_play(app)->whole_field);
    penta_scene_changed(app);
}

/* Backs out of one thing at a time. */
static void cancel(App *app, const char *unused)
{
    PentaScene *scene = penta_scene(app);
    if (scene->question != QUESTION_NONE)
        scene->question = QUESTION_NONE;
    else if (scene->pointer.gesture == GESTURE_PAINT || penta_stroke_is_open(&scene->play))
        penta_stroke_cancel(&scene->play);
    else if (is_drawing(app))
        penta_play_set_select_mode(&scene->play, false);
    else if (!penta_has_chosen(app))
        scene->banner_dismissed = true;
    change(app, penta_play_let_go);
}

#define GAME N_("Game")
#define STUCK N_("When You Are Stuck")
#define PIECES N_("Pieces")
#define CURSOR N_("Cursor")
#define DRAWING N_("Drawing a Figure")
#define FIGURE N_("The Whole Figure")
#define TOOL(name, is) .run = penta_drawing_choose_tool, name, is_drawing, is
#define TURN(how) .run = penta_drawing_turn, how, penta_can_reshape
#define SHIFT(direction) .run = penta_drawing_shift, direction, penta_can_reshape
#define TAKE(number, key)                                                                          \
    {                                                                                              \
        "piece-" number, N_("Take a Piece"), NULL, key, .run = penta_key_take, number, is_playing  \
    }

const Action PENTA_ACTIONS[] = {
    FIGURE_ACTIONS(GAME),
    {"open", N_("Open…"), GAME, "Ctrl+O", .run = penta_scene_open},
    {"save", N_("Save"), GAME, "Ctrl+S", .run = penta_scene_save},
    {"save-as", N_("Save As…"), GAME, "Ctrl+Shift+S", .run = penta_scene_save_as},
    {"export", N_("Export a Picture…"), GAME, "Ctrl+E", .run = penta_export_field},
    {"export-worksheet", N_("Export the Worksheet…"), GAME, "Ctrl+Shift+P",
     .run = penta_export_worksheet, .enabled = penta_has_figure},
    {"print", N_("Print the Worksheet…"), GAME, "Ctrl+P", .run = penta_print_worksheet,
     .enabled = penta_has_figure, .offered = app_can_print},
    {"share", N_("Share…"), .run = penta_share, .enabled = penta_has_figure,
     .offered = app_can_share},
    {"open-link", N_("Open a Link"), .run = penta_open_link},
    {"rename", N_("Rename the Field…"), GAME, "F2", .run = ask_name},
    {"undo", N_("Undo"), GAME, "Ctrl+Z U", ICON_UNDO, .run = undo, .enabled = can_undo},
    {"redo", N_("Redo"), GAME, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO, .run = redo,
     .enabled = can_redo},
    {"restart", N_("Restart"), GAME, "Ctrl+R", ICON_TO_START, .run = restart,
     .enabled = has_piece_on_field},
    {"whole-field", N_("Show the Whole Field"), GAME, "W", ICON_WHOLE, .run = toggle_whole_field,
     .enabled = is_playing, shows_whole_field},

    {"hint", N_("Hint"), STUCK, "H", ICON_BULB, true, penta_aid_hint, .enabled = is_unfinished},
    {"solve", N_("Solve"), STUCK, "Shift+H", ICON_WAND, .run = penta_aid_solve,
     .enabled = is_unfinished},
    {"ways", N_("Count the Ways to Finish"), STUCK, "C", ICON_COUNT, .run = penta_ways_toggle,
     .enabled = is_playing, penta_ways_switched_on},
    {"solutions", N_("Browse the Solutions"), STUCK, "B", ICON_GRID, .run = penta_browser_open,
     .enabled = penta_has_figure},
    {"distinct-solutions", N_("Distinct"), .run = penta_browser_switch, "distinct",
     .checked = penta_browser_shows_distinct},
    {"all-solutions", N_("All"), .run = penta_browser_switch, "all",
     .checked = penta_browser_shows_all},
    {"export-sheet", N_("Export the Solutions…"), .icon = ICON_EXPORT, .run = penta_browser_export,
     .enabled = penta_browser_has_listed},

    {"piece-1", N_("Take a Piece by Its Number (0, − and = for 10 to 12)"), PIECES, "1",
     .run = penta_key_take, "1", is_playing},
    TAKE("2", "2"),
    TAKE("3", "3"),
    TAKE("4", "4"),
    TAKE("5", "5"),
    TAKE("6", "6"),
    TAKE("7", "7"),
    TAKE("8", "8"),
    TAKE("9", "9"),
    TAKE("10", "0"),
    TAKE("11", "Minus"),
    TAKE("12", "= Plus"),
    {"next", N_("Take the Next Piece"), PIECES, "N PageDown", .run = penta_key_take_next, "+",
     is_playing},
    {"previous", N_("Take the Previous Piece"), PIECES, "P PageUp", .run = penta_key_take_next, "-",
     is_playing},
    {"turn-right", N_("Turn Right"), PIECES, "R", ICON_TURN_RIGHT, .run = penta_key_turn, "right",
     has_piece},
    {"turn-left", N_("Turn Left"), PIECES, "E Shift+R", ICON_TURN_LEFT, .run = penta_key_turn,
     "left", has_piece},
    {"flip", N_("Flip Sideways"), PIECES, "F", ICON_MIRROR, .run = penta_key_turn, "sideways",
     has_piece},
    {"flip-over", N_("Flip Upside Down"), PIECES, "V Shift+F", ICON_MIRROR_OVER,
     .run = penta_key_turn, "over", has_piece},
    {"to-tray", N_("Return to the Tray"), PIECES, "Delete Backspace", ICON_TO_TRAY,
     .run = penta_key_to_tray, .enabled = has_piece},

    {"up", N_("Move Up"), CURSOR, "Up", .run = penta_key_step, "up"},
    {"down", N_("Move Down"), CURSOR, "Down", .run = penta_key_step, "down"},
    {"left", N_("Move Left"), CURSOR, "Left", .run = penta_key_step, "left"},
    {"right", N_("Move Right"), CURSOR, "Right", .run = penta_key_step, "right"},
    {"press", N_("Pick Up, Put Down, Mark or Erase"), CURSOR, "Enter Space",
     .run = penta_key_press},
    {"cancel", N_("Put Back, or Stop Drawing"), CURSOR, "Escape", .run = cancel},

    {"select", N_("Select"), DRAWING, "S", ICON_PENCIL, true, toggle_select_mode,
     .checked = is_drawing},
    {"pencil", N_("Pencil"), DRAWING, "1", ICON_PENCIL, TOOL("pencil", penta_uses_pencil)},
    {"rectangle", N_("Rectangle"), DRAWING, "2", ICON_RECTANGLE,
     TOOL("rectangle", penta_uses_rectangle)},
    {"fill", N_("Fill"), DRAWING, "3", ICON_FILL, TOOL("fill", penta_uses_fill)},
    {"move", N_("Move"), DRAWING, "4", ICON_MOVE, TOOL("move", penta_uses_move)},
    {"paint-up", N_("Draw Upwards"), DRAWING, "Shift+Up", .run = penta_key_paint, "up", is_drawing},
    {"paint-down", N_("Draw Downwards"), DRAWING, "Shift+Down", .run = penta_key_paint, "down",
     is_drawing},
    {"paint-left", N_("Draw to the Left"), DRAWING, "Shift+Left", .run = penta_key_paint, "left",
     is_drawing},
    {"paint-right", N_("Draw to the Right"), DRAWING, "Shift+Right", .run = penta_key_paint,
     "right", is_drawing},
    {"clear", N_("Clear the Field"), DRAWING, "Ctrl+Delete", ICON_BIN, .run = clear,
     .enabled = can_clear},
    {"all-pieces", N_("Allow All Pieces"), .run = allow_all_pieces, .enabled = names_its_pieces},

    {"figure-right", N_("Turn the Figure Right"), FIGURE, "R", ICON_TURN_RIGHT, TURN("right")},
    {"figure-left", N_("Turn the Figure Left"), FIGURE, "E Shift+R", ICON_TURN_LEFT, TURN("left")},
    {"mirror", N_("Mirror Sideways"), FIGURE, "F", ICON_MIRROR, TURN("sideways")},
    {"mirror-over", N_("Mirror Upside Down"), FIGURE, "V Shift+F", ICON_MIRROR_OVER, TURN("over")},
    {"shift-up", N_("Move the Figure Up"), FIGURE, "Ctrl+Up", SHIFT("up")},
    {"shift-down", N_("Move the Figure Down"), FIGURE, "Ctrl+Down", SHIFT("down")},
    {"shift-left", N_("Move the Figure Left"), FIGURE, "Ctrl+Left", SHIFT("left")},
    {"shift-right", N_("Move the Figure Right"), FIGURE, "Ctrl+Right", SHIFT("right")},
    {"copy", N_("Copy as Text"), FIGURE, "Ctrl+C", ICON_COPY, .run = penta_drawing_copy,
     .enabled = penta_can_copy, .offered = app_has_clipboard},
    {"paste", N_("Paste a Figure"), FIGURE, "Ctrl+V", ICON_PASTE, .run = penta_drawing_paste,
     .offered = app_has_clipboard},

    {"rename-to", N_("Rename"), .run = penta_scene_rename, .enabled = asks_name},
    {"replace", N_("Replace"), .run = penta_scene_replace, .enabled = asks_to_replace},
    {"sound", N_("Sound"), N_("General"), "Ctrl+M", .run = app_toggle_sound,
     .checked_with = app_sound_is_on, .offered = app_has_sound},
    {0},
};
