#include "scenes/pentamino/actions.h"

#include <string.h>

#include "base/platform.h"
#include "scenes/pentamino/action_handlers.h"
#include "scenes/pentamino/day_actions.h"
#include "scenes/pentamino/edit/tools.h"
#include "scenes/pentamino/figures/figure_gallery.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/screens/solid.h"
#include "scenes/pentamino/tile_actions.h"
#include "ui/files/export.h"
#include "ui/files/saving.h"
#include "ui/graphics/icons.h"
#include "ui/sound/sound.h"

#define ICON_LADDER "M7 3L7 21M17 3L17 21M7 7L17 7M7 12L17 12M7 17L17 17"
#define ICON_BOOKMARK "M6 3L18 3L18 21L12 16L6 21Z"
#define ICON_TO_TRAY "M4 14L4 20L20 20L20 14M12 4L12 15M8 11L12 15L16 11"
#define ICON_WHOLE "M4 9L4 4L9 4M15 4L20 4L20 9M20 15L20 20L15 20M9 20L4 20L4 15"
#define ICON_PIECES "M3 3L15 3L15 9L9 9L9 21L3 21ZM21 9L21 21L13 21L13 13L18 13L18 9Z"
#define ICON_FORWARD "M9 5L16 12L9 19"
#define ICON_ENDLESS "M12 12C8 4 2 8 2 12C2 16 8 20 12 12C16 4 22 8 22 12C22 16 16 20 12 12Z"
#define ICON_COUNT "M10 4L8 20M16 4L14 20M5 9L20 9M4 15L19 15"
#define ICON_EXPORT "M4 14L4 20L20 20L20 14M12 15L12 4M8 8L12 4L16 8"

static bool in_select_mode(const App *app, const char *unused)
{
    return penta_game(app)->select_mode;
}

static bool is_playing(const App *app, const char *unused)
{
    return !penta_game(app)->select_mode;
}

static bool is_unfinished(const App *app, const char *unused)
{
    return !penta_game(app)->select_mode && !penta_scene(app)->celebration.solved;
}

/* A piece is held, or lies under the keyboard's cursor. */
static bool has_piece(const App *app, const char *unused)
{
    const PentaPlay *play = penta_play(app);
    return penta_is_holding(&play->held) ||
           (!penta_game(app)->select_mode && play->view.shows_cursor &&
            penta_piece_at(penta_game(app), play->view.cursor) != PENTA_NO_PIECE);
}

static bool has_piece_on_field(const App *app, const char *unused)
{
    return penta_count_on_field(penta_game(app)) > 0;
}

static bool can_restart(const App *app, const char *unused)
{
    return has_piece_on_field(app, "") || penta_scene(app)->result.stake != PENTA_COUNTS;
}

static bool has_figure(const App *app, const char *unused)
{
    return penta_count_figure(penta_game(app)) > 0;
}

static bool can_clear(const App *app, const char *unused)
{
    return has_piece_on_field(app, "") || has_figure(app, "");
}

static bool can_reshape(const App *app, const char *unused)
{
    return penta_game(app)->select_mode && has_figure(app, "");
}

static bool names_its_pieces(const App *app, const char *unused)
{
    return penta_game(app)->named_shapes != 0;
}

static bool can_undo(const App *app, const char *unused)
{
    return history_can_undo(&penta_play(app)->timeline.history);
}

static bool can_redo(const App *app, const char *unused)
{
    return history_can_redo(&penta_play(app)->timeline.history);
}

static bool shows_whole_field(const App *app, const char *unused)
{
    return penta_play(app)->view.whole_field || penta_game(app)->select_mode;
}

static bool uses_tool(const App *app, const char *tool)
{
    return penta_play(app)->stroke.tool == penta_tool_named(tool);
}

static bool is_kept(const App *app, const char *unused)
{
    return penta_own_includes(&penta_scene(app)->own_figures, penta_game(app));
}

static bool shows_tab(const App *app, const char *tab)
{
    return penta_figures_shows_tab(&penta_scene(app)->figures, tab);
}

static bool is_counting(const App *app, const char *unused)
{
    return penta_counter_is_on(app->settings);
}

static bool shows_solutions(const App *app, const char *which)
{
    return penta_solutions_shows_all(app->settings) == (strcmp(which, "all") == 0);
}

static bool is_browsing(const App *app, const char *unused)
{
    return app_shows_gallery(app, penta_scene(app)->solutions.page);
}

static bool filters_solutions(const App *app, const char *which)
{
    SolutionFilter filter = penta_scene(app)->solutions.asked.filter;
    return strcmp(which, "border") == 0 ? filter.border : filter.no_crossroads;
}

static bool has_listed_solutions(const App *app, const char *unused)
{
    return penta_solutions_are_listed(&penta_scene(app)->solutions);
}

static bool asks_name(const App *app, const char *unused)
{
    return penta_scene(app)->question.kind == QUESTION_NAME;
}

#define GAME N_("Game")
#define STUCK N_("When You Are Stuck")
#define PIECES N_("Pieces")
#define CURSOR N_("Cursor")
#define SELECT_MODE N_("Drawing a Figure")
#define FIGURE N_("The Whole Figure")
#define TOOL(name)                                                                                 \
    .run = penta_on_choose_tool, .argument = (name), .enabled = in_select_mode, .checked = uses_tool
#define TURN(motion) .run = penta_on_turn_figure, .argument = (motion), .enabled = can_reshape
#define SHIFT(direction)                                                                           \
    .run = penta_on_shift_figure, .argument = (direction), .enabled = can_reshape
#define TAB(name, label)                                                                           \
    {                                                                                              \
        "tab-" name, label, .run = penta_on_choose_tab, .argument = (name), .checked = shows_tab   \
    }
#define TILE(choice, label)                                                                        \
    {                                                                                              \
        "tile-" choice, label, .run = penta_on_tile_choice, .argument = (choice),                  \
                               .enabled = penta_tile_offers                                        \
    }
#define CHOOSING N_("Choosing the Pieces")
#define SET(name, label, key)                                                                      \
    {                                                                                              \
        name, label, CHOOSING, key, .run = penta_on_choose_set, .argument = (name),                \
                                    .enabled = penta_is_choosing, .checked = penta_chose_set       \
    }
#define COPIES(change)                                                                             \
    .run = penta_on_change_copies, .argument = (change), .enabled = penta_can_change_copies
#define HOLES(change)                                                                              \
    .run = penta_on_change_holes, .argument = (change), .enabled = penta_can_change_holes
#define TAKE(number, key)                                                                          \
    {                                                                                              \
        "piece-" number, N_("Take a Piece"), NULL, key,                                            \
            .run = penta_on_take, .argument = (number), .enabled = is_playing                      \
    }

/* No key that leaves the game is a piece's letter, which a player may type to take that piece. */
const Action PENTA_ACTIONS[] = {
    {"new", N_("New…"), GAME, "Ctrl+N G", ICON_PLUS, .run = penta_on_new},
    {"next-challenge", N_("Next Challenge"), GAME, "K", ICON_LADDER,
     .run = penta_on_next_challenge},
    {"daily", N_("Daily Figure"), GAME, "D", .run = penta_on_today, .argument = "figure"},
    {"calendar", N_("Calendar"), GAME, "Shift+C", .run = penta_on_today, .argument = "calendar"},
    {"archive", N_("Past Days…"), GAME, "Shift+D", .run = penta_on_archive},
    {"past-figures", N_("Daily Figure"), .run = penta_on_archive, .argument = "figure",
     .checked = penta_archive_shows},
    {"past-calendars", N_("Calendar"), .run = penta_on_archive, .argument = "calendar",
     .checked = penta_archive_shows},
    {"share-result", N_("Share My Result"), .run = penta_on_share_result,
     .enabled = penta_has_result},
    {"random", N_("Random Figure"), GAME, "Shift+G", .run = penta_on_random},
    {"keep", N_("Keep in My Figures"), GAME, "Ctrl+K", ICON_BOOKMARK, .run = penta_on_keep,
     .enabled = has_figure, .checked = is_kept},
    TAB("course", N_("Course")),
    TAB("daily", N_("Daily")),
    TAB("ladder", N_("Ladder")),
    TAB("library", N_("Library")),
    TAB("classics", N_("Classics")),
    TAB("own", N_("My Figures")),
    TAB("unfinished", N_("Unfinished")),
    TAB("rectangles", N_("Rectangles")),
    TAB("holes", N_("Holes")),
    TAB("geometric", N_("Geometric")),
    TAB("enlarged", N_("Enlarged")),
    TAB("letters", N_("Letters")),
    TAB("digits", N_("Digits")),
    TAB("animals", N_("Animals")),
    TAB("things", N_("Things")),
    {"search-figures", N_("Search"), .run = penta_on_search_figures},
    TILE("resume", N_("Resume the Game")),
    TILE("discard", N_("Discard the Game")),
    TILE("rename", N_("Rename…")),
    TILE("update", N_("Update")),
    TILE("remove", N_("Remove")),
    TILE("back", N_("Cancel")),
    {"tile-rename-to", N_("Rename"), .run = penta_on_tile_rename, .enabled = penta_tile_asks_name},

    {"open", N_("Open…"), GAME, "Ctrl+O", .run = penta_on_open},
    {"save", N_("Save"), GAME, "Ctrl+S", .run = penta_on_save},
    {"save-as", N_("Save As…"), GAME, "Ctrl+Shift+S", .run = penta_on_save_as},
    {"export", N_("Export a Picture…"), GAME, "Ctrl+E", .run = penta_on_export},
    {"export-worksheet", N_("Export the Worksheet…"), GAME, "Ctrl+Shift+P",
     .run = penta_on_export_worksheet, .enabled = has_figure},
    {"print", N_("Print the Worksheet…"), GAME, "Ctrl+P", .run = penta_on_print,
     .enabled = has_figure, .offered = app_can_print},
    {"share", N_("Share…"), .run = penta_on_share, .enabled = has_figure},
    {"open-link", N_("Open a Link"), .run = penta_on_open_link},
    {"rename", N_("Rename the Field…"), GAME, "F2", .run = penta_on_ask_name},
    {"undo", N_("Undo"), GAME, "Ctrl+Z U", ICON_UNDO, .run = penta_on_undo, .enabled = can_undo},
    {"redo", N_("Redo"), GAME, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO, .run = penta_on_redo,
     .enabled = can_redo},
    {"restart", N_("Restart"), GAME, "Ctrl+R", ICON_TO_START, .run = penta_on_restart,
     .enabled = can_restart},
    {"make-puzzle", N_("Make a Puzzle"), GAME, "Shift+M", .run = penta_on_make_puzzle,
     .enabled = has_figure},
    {"whole-field", N_("Show the Whole Field"), GAME, "W", ICON_WHOLE, .run = penta_on_whole_field,
     .enabled = is_playing, .checked = shows_whole_field},

    {"hint", N_("Hint"), STUCK, "H", ICON_BULB, .shows_label = true, .run = penta_on_hint,
     .enabled = is_unfinished},
    {"solve", N_("Solve"), STUCK, "Shift+H", ICON_WAND, .run = penta_on_solve,
     .enabled = is_unfinished, .caption = N_("Solve"),
     .question = N_("The rest of the figure will be filled in, and it will count as solved with "
                    "help.")},
    {"ways", N_("Count the Ways to Finish"), STUCK, "C", ICON_COUNT, .run = penta_on_count,
     .enabled = is_playing, .checked = is_counting},
    {"solutions", N_("Browse the Solutions"), STUCK, "B", ICON_GRID, .run = penta_on_solutions,
     .enabled = has_figure},
    {"distinct-solutions", N_("Distinct"), .run = penta_on_choose_solutions, .argument = "distinct",
     .checked = shows_solutions},
    {"all-solutions", N_("All"), .run = penta_on_choose_solutions, .argument = "all",
     .checked = shows_solutions},
    {"on-border", N_("On the Border"), NULL, "O", .run = penta_on_filter_solutions,
     .argument = "border", .enabled = is_browsing, .checked = filters_solutions},
    {"no-crossroads", N_("No Four Meet"), NULL, "X", .run = penta_on_filter_solutions,
     .argument = "crossroads", .enabled = is_browsing, .checked = filters_solutions},
    {"previous-solution", N_("Previous Solution"), NULL, "P PageUp", ICON_BACK,
     .run = penta_on_step_solid, .argument = "-", .enabled = penta_can_step_solid},
    {"next-solution", N_("Next Solution"), NULL, "N PageDown", ICON_FORWARD,
     .run = penta_on_step_solid, .argument = "+", .enabled = penta_can_step_solid},
    {"export-sheet", N_("Export the Solutions…"), .icon = ICON_EXPORT,
     .run = penta_on_export_solutions, .enabled = has_listed_solutions},

    {"piece-1", N_("Take a Piece by Its Number (0, − and = for 10 to 12)"), PIECES, "1",
     .run = penta_on_take, .argument = "1", .enabled = is_playing},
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
    {"next", N_("Take the Next Piece"), PIECES, "N PageDown", .run = penta_on_take_next,
     .argument = "+", .enabled = is_playing},
    {"previous", N_("Take the Previous Piece"), PIECES, "P PageUp", .run = penta_on_take_next,
     .argument = "-", .enabled = is_playing},
    {"turn-right", N_("Turn Right"), PIECES, "R", ICON_TURN_RIGHT, .run = penta_on_turn,
     .argument = "right", .enabled = has_piece},
    {"turn-left", N_("Turn Left"), PIECES, "E Shift+R", ICON_TURN_LEFT, .run = penta_on_turn,
     .argument = "left", .enabled = has_piece},
    {"flip", N_("Flip Sideways"), PIECES, "F", ICON_MIRROR, .run = penta_on_turn,
     .argument = "sideways", .enabled = has_piece},
    {"flip-over", N_("Flip Upside Down"), PIECES, "V Shift+F", ICON_MIRROR_OVER,
     .run = penta_on_turn, .argument = "over", .enabled = has_piece},
    {"to-tray", N_("Return to the Tray"), PIECES, "Delete Backspace", ICON_TO_TRAY,
     .run = penta_on_to_tray, .enabled = has_piece},

    {"up", N_("Move Up"), CURSOR, "Up", .run = penta_on_step, .argument = "up"},
    {"down", N_("Move Down"), CURSOR, "Down", .run = penta_on_step, .argument = "down"},
    {"left", N_("Move Left"), CURSOR, "Left", .run = penta_on_step, .argument = "left"},
    {"right", N_("Move Right"), CURSOR, "Right", .run = penta_on_step, .argument = "right"},
    {"press", N_("Pick Up, Put Down, Mark or Erase"), CURSOR, "Enter Space", .run = penta_on_press},
    {"cancel", N_("Put Back, or Stop Drawing"), CURSOR, "Escape", .run = penta_on_cancel},

    {"select", N_("Draw"), SELECT_MODE, "S", ICON_PENCIL, .shows_label = true,
     .run = penta_on_select, .checked = in_select_mode},
    {"pencil", N_("Pencil"), SELECT_MODE, "1", ICON_PENCIL, TOOL("pencil")},
    {"rectangle", N_("Rectangle"), SELECT_MODE, "2", ICON_RECTANGLE, TOOL("rectangle")},
    {"fill", N_("Fill"), SELECT_MODE, "3", ICON_FILL, TOOL("fill")},
    {"move", N_("Move"), SELECT_MODE, "4", ICON_MOVE, TOOL("move")},
    {"paint-up", N_("Draw Upwards"), SELECT_MODE, "Shift+Up", .run = penta_on_stroke,
     .argument = "up", .enabled = in_select_mode},
    {"paint-down", N_("Draw Downwards"), SELECT_MODE, "Shift+Down", .run = penta_on_stroke,
     .argument = "down", .enabled = in_select_mode},
    {"paint-left", N_("Draw to the Left"), SELECT_MODE, "Shift+Left", .run = penta_on_stroke,
     .argument = "left", .enabled = in_select_mode},
    {"paint-right", N_("Draw to the Right"), SELECT_MODE, "Shift+Right", .run = penta_on_stroke,
     .argument = "right", .enabled = in_select_mode},
    {"clear", N_("Clear the Field"), SELECT_MODE, "Ctrl+Delete", ICON_BIN, .run = penta_on_clear,
     .enabled = can_clear},
    {"all-pieces", N_("Allow All Pieces"), .run = penta_on_allow_all_pieces,
     .enabled = names_its_pieces},

    {"figure-right", N_("Turn the Figure Right"), FIGURE, "R", ICON_TURN_RIGHT, TURN("right")},
    {"figure-left", N_("Turn the Figure Left"), FIGURE, "E Shift+R", ICON_TURN_LEFT, TURN("left")},
    {"mirror", N_("Mirror Sideways"), FIGURE, "F", ICON_MIRROR, TURN("sideways")},
    {"mirror-over", N_("Mirror Upside Down"), FIGURE, "V Shift+F", ICON_MIRROR_OVER, TURN("over")},
    {"shift-up", N_("Move the Figure Up"), FIGURE, "Ctrl+Up", SHIFT("up")},
    {"shift-down", N_("Move the Figure Down"), FIGURE, "Ctrl+Down", SHIFT("down")},
    {"shift-left", N_("Move the Figure Left"), FIGURE, "Ctrl+Left", SHIFT("left")},
    {"shift-right", N_("Move the Figure Right"), FIGURE, "Ctrl+Right", SHIFT("right")},
    {"copy", N_("Copy as Text"), FIGURE, "Ctrl+C", ICON_COPY, .run = penta_on_copy,
     .enabled = has_figure, .offered = app_has_clipboard},
    {"paste", N_("Paste a Figure"), FIGURE, "Ctrl+V", ICON_PASTE, .run = penta_on_paste,
     .offered = app_has_clipboard},

    {"choose-pieces", N_("Pieces…"), CHOOSING, "Shift+S", ICON_PIECES, .shows_label = true,
     .run = penta_on_choose_pieces},
    SET("trominoes", N_("Trominoes"), "3"),
    SET("tetrominoes", N_("Tetrominoes"), "4"),
    SET("pentominoes", N_("Pentominoes"), "5"),
    SET("hexominoes", N_("Hexominoes"), "6"),
    {"more-copies", N_("One More Copy"), CHOOSING, "Plus =", ICON_PLUS, COPIES("+")},
    {"fewer-copies", N_("One Copy Fewer"), CHOOSING, "Minus", ICON_MINUS, COPIES("-")},
    {"any-number", N_("Any Number"), CHOOSING, "A", ICON_ENDLESS, COPIES("*"),
     .checked = penta_chose_any_number},
    {"more-holes", N_("More Free Holes"), CHOOSING, "]", ICON_PLUS, HOLES("+")},
    {"fewer-holes", N_("Fewer Free Holes"), CHOOSING, "[", ICON_MINUS, HOLES("-")},
    {"no-flipping", N_("No Flipping"), CHOOSING, "F", .run = penta_on_forbid_flipping,
     .enabled = penta_is_choosing, .checked = penta_forbids_flipping},
    {"sketch", N_("Draw a Piece"), CHOOSING, "D", .run = penta_on_sketch_piece,
     .enabled = penta_is_choosing},
    {"add-sketch", N_("Add This Piece"), CHOOSING, "A", .run = penta_on_add_sketch,
     .enabled = penta_has_sketch},
    {"back", N_("Back"), NULL, "Escape", ICON_BACK, .run = penta_on_back,
     .enabled = penta_shows_screen},

    {"rename-to", N_("Rename"), .run = penta_on_rename, .enabled = asks_name},
    {"save-tidied", N_("Return Pieces and Save"), .run = penta_on_save_tidied,
     .argument = "save-tidied", .enabled = app_save_offers},
    {"save-text", N_("Save as Text"), .run = penta_on_save_text, .argument = "save-text",
     .enabled = app_save_offers},
    {"sound", N_("Sound"), N_("General"), "Ctrl+M", .run = app_toggle_sound,
     .checked = app_sound_is_on, .offered = app_has_sound},
    {0},
};
