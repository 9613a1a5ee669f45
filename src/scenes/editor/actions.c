#include "base/platform.h"
#include "scenes/editor/icons.h"
#include "scenes/editor/parts.h"
#include "scenes/editor/tools/tools.h"

/* Defines a condition for the table below, in terms of `editor`. */
#define CONDITION(name, truth)                                                                     \
    static bool name(const App *app)                                                               \
    {                                                                                              \
        const Editor *editor = app->scene;                                                         \
        return truth;                                                                              \
    }

CONDITION(is_testing, editor->trial.active)
CONDITION(is_editing, !editor->trial.active)
CONDITION(is_still, !editor->trial.showing)
CONDITION(has_selection, editor->selection.width > 0 && !editor->gesture.kind)
CONDITION(can_deselect, editor->selection.width > 0 || editor->gesture.kind)
CONDITION(can_cut, app_has_clipboard(app) && editor->selection.width > 0 && !editor->gesture.kind)
CONDITION(can_paste, app_has_clipboard(app) && !editor->trial.active)
CONDITION(can_undo, !editor->trial.active && editor->document.done > 0)
CONDITION(can_redo, !editor->trial.active && editor->document.done < editor->document.step_count)
CONDITION(has_earlier, editor->level > 0)
CONDITION(has_later, editor->level < editor->document.pack.count - 1)
CONDITION(can_fit, !editor->trial.active && verdict_may_change_hand(app))
CONDITION(has_solution, !editor->trial.active && editor->verdict.own.result == BLAST_SOLVED)
CONDITION(can_test, !editor->trial.active && blast_state(&editor->verdict.game) == BLAST_PLAYING)
CONDITION(can_take_back, editor->trial.active &&history_can_undo(&editor->trial.history))
CONDITION(can_replay, editor->trial.active &&history_can_redo(&editor->trial.history))
CONDITION(is_asking, editor->question != QUESTION_NONE)
CONDITION(asks_to_drop, editor->question == QUESTION_DROP_CHANGES)
CONDITION(asks_to_overwrite, editor->question == QUESTION_OVERWRITE)

CONDITION(uses_pencil, editor->tool == TOOL_PENCIL)
CONDITION(uses_rectangle, editor->tool == TOOL_RECTANGLE)
CONDITION(uses_fill, editor->tool == TOOL_FILL)
CONDITION(uses_eraser, editor->tool == TOOL_ERASER)
CONDITION(uses_select, editor->tool == TOOL_SELECT)
CONDITION(uses_1, editor->element == 1)
CONDITION(uses_2, editor->element == 2)
CONDITION(uses_3, editor->element == 3)
CONDITION(uses_4, editor->element == 4)
CONDITION(uses_5, editor->element == 5)
CONDITION(uses_bomb, editor->element == BLAST_BOMB)
CONDITION(uses_bridge, editor->element == BLAST_BRIDGE)
CONDITION(uses_detonator, editor->element == BLAST_DETONATOR)
CONDITION(uses_fan_left, editor->element == BLAST_FAN_LEFT)
CONDITION(uses_fan_right, editor->element == BLAST_FAN_RIGHT)

static int amount(const char *text)
{
    int number = 0;
    scan_int(&text, -BLAST_MAX_LEVELS, BLAST_MAX_LEVELS, &number);
    return number;
}

static void undo(App *app, const char *unused)
{
    editor_show_level(app, document_undo(&((Editor *)app->scene)->document));
}

static void redo(App *app, const char *unused)
{
    editor_show_level(app, document_redo(&((Editor *)app->scene)->document));
}

static void add_bombs(App *app, const char *by)
{
    tools_cancel(app);
    editor_set_bombs(app, editor_level(app)->bombs + amount(by));
}

static void fit_bombs(App *app, const char *unused)
{
    tools_cancel(app);
    ((Editor *)app->scene)->fit_wanted = true;
    verdict_follow(app);
}

static void widen(App *app, const char *by)
{
    const BlastMap *map = &editor_level(app)->map;
    editor_resize(app, map->width + amount(by), map->height);
}

static void heighten(App *app, const char *by)
{
    const BlastMap *map = &editor_level(app)->map;
    editor_resize(app, map->width, map->height + amount(by));
}

static void turn_page(App *app, const char *by)
{
    editor_show_level(app, editor_of(app)->level + amount(by));
}

static void move_level(App *app, const char *by)
{
    editor_move_level(app, editor_of(app)->level + amount(by));
}

static void show_levels(App *app, const char *unused)
{
    app_show_gallery(app, &EDITOR_LEVELS, editor_of(app)->level);
}

static void show_help(App *app, const char *unused)
{
    app_show_help(app);
}

#define TOOLS N_("Tools")
#define ELEMENTS N_("Elements")
#define DRAWING N_("Drawing")
#define SELECTION N_("Selection")
#define LEVEL N_("This Level")
#define TESTING N_("Testing")
#define PACK N_("The Pack")
#define DO(work, with, when) .run = (work), .argument = (with), .enabled = (when)
#define TOOL(name, is) DO(tools_choose, name, is_editing), .checked = (is)
#define ELEMENT(character, is)                                                                     \
    DO(tools_choose_element, character, is_editing), .checked = (is), .picture = editor_draw_element
#define ASK(name) DO(editor_ask, name, NULL)

const Action EDITOR_ACTIONS[] = {
    {"pencil", N_("Pencil"), TOOLS, "P", ICON_PENCIL, TOOL("pencil", uses_pencil)},
    {"rectangle", N_("Rectangle"), TOOLS, "R", ICON_RECTANGLE, TOOL("rectangle", uses_rectangle)},
    {"fill", N_("Fill"), TOOLS, "F", ICON_FILL, TOOL("fill", uses_fill)},
    {"eraser", N_("Eraser"), TOOLS, "E", ICON_ERASER, TOOL("eraser", uses_eraser)},
    {"select", N_("Select and Move"), TOOLS, "S", ICON_SELECT, TOOL("select", uses_select)},

    {"block-1", N_("Red Heart"), ELEMENTS, "1", ELEMENT("1", uses_1)},
    {"block-2", N_("Blue Disc"), ELEMENTS, "2", ELEMENT("2", uses_2)},
    {"block-3", N_("Yellow Star"), ELEMENTS, "3", ELEMENT("3", uses_3)},
    {"block-4", N_("Green Triangle"), ELEMENTS, "4", ELEMENT("4", uses_4)},
    {"block-5", N_("Violet Cross"), ELEMENTS, "5", ELEMENT("5", uses_5)},
    {"bomb", N_("Bomb"), ELEMENTS, "6 *", ELEMENT("*", uses_bomb)},
    {"bridge", N_("Bridge"), ELEMENTS, "7 =", ELEMENT("=", uses_bridge)},
    {"detonator", N_("Detonator"), ELEMENTS, "8 !", ELEMENT("!", uses_detonator)},
    {"fan-left", N_("Fan Blowing Left"), ELEMENTS, "9 <", ELEMENT("<", uses_fan_left)},
    {"fan-right", N_("Fan Blowing Right"), ELEMENTS, "0 >", ELEMENT(">", uses_fan_right)},
    {"pick", N_("The Element at the Cursor"), ELEMENTS, "I",
     DO(tools_pick_element, NULL, is_editing)},

    {"left", N_("Move Left"), DRAWING, "Left", DO(tools_step, "-1 0", is_still)},
    {"right", N_("Move Right"), DRAWING, "Right", DO(tools_step, "1 0", is_still)},
    {"up", N_("Move Up"), DRAWING, "Up", DO(tools_step, "0 -1", is_still)},
    {"down", N_("Move Down"), DRAWING, "Down", DO(tools_step, "0 1", is_still)},
    {"far-left", N_("Go to the Left Edge"), DRAWING, "Home", DO(tools_step, "-37 0", is_still)},
    {"far-right", N_("Go to the Right Edge"), DRAWING, "End", DO(tools_step, "37 0", is_still)},
    {"apply", N_("Use the Tool"), DRAWING, "Enter Space", DO(tools_apply, NULL, is_editing)},
    {"drag-left", N_("Drag the Tool Left"), DRAWING, "Shift+Left",
     DO(tools_step_drawing, "-1 0", is_editing)},
    {"drag-right", N_("Drag the Tool Right"), DRAWING, "Shift+Right",
     DO(tools_step_drawing, "1 0", is_editing)},
    {"drag-up", N_("Drag the Tool Up"), DRAWING, "Shift+Up",
     DO(tools_step_drawing, "0 -1", is_editing)},
    {"drag-down", N_("Drag the Tool Down"), DRAWING, "Shift+Down",
     DO(tools_step_drawing, "0 1", is_editing)},
    {"clear", N_("Erase"), DRAWING, "Delete Backspace", ICON_BIN,
     DO(tools_clear, NULL, is_editing)},
    {"mirror", N_("Mirror"), DRAWING, "M", ICON_MIRROR, DO(tools_mirror, NULL, is_editing)},
    {"undo", N_("Undo"), DRAWING, "Ctrl+Z U", ICON_UNDO, DO(undo, NULL, can_undo)},
    {"redo", N_("Redo"), DRAWING, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO, DO(redo, NULL, can_redo)},

    {"select-all", N_("Select All"), SELECTION, "Ctrl+A", DO(tools_select_all, NULL, is_editing)},
    {"deselect", N_("Select Nothing"), SELECTION, "Escape", DO(tools_deselect, NULL, can_deselect)},
    {"nudge-left", N_("Move It Left"), SELECTION, "Ctrl+Left",
     DO(tools_move_selection, "-1 0", has_selection)},
    {"nudge-right", N_("Move It Right"), SELECTION, "Ctrl+Right",
     DO(tools_move_selection, "1 0", has_selection)},
    {"nudge-up", N_("Move It Up"), SELECTION, "Ctrl+Up",
     DO(tools_move_selection, "0 -1", has_selection)},
    {"nudge-down", N_("Move It Down"), SELECTION, "Ctrl+Down",
     DO(tools_move_selection, "0 1", has_selection)},
    {"copy", N_("Copy as Text"), SELECTION, "Ctrl+C", ICON_COPY,
     DO(editor_copy, NULL, app_has_clipboard)},
    {"cut", N_("Cut"), SELECTION, "Ctrl+X", ICON_CUT, DO(editor_cut, NULL, can_cut)},
    {"paste", N_("Paste"), SELECTION, "Ctrl+V", ICON_PASTE, DO(editor_paste, NULL, can_paste)},

    {"title", N_("Title…"), LEVEL, "F2", ASK("title")},
    {"chapter", N_("Start a Chapter Here…"), LEVEL, "Shift+F2", ASK("chapter")},
    {"bombs", N_("Bombs in Hand…"), LEVEL, "B", ASK("bombs")},
    {"size", N_("Size…"), LEVEL, "Z", ASK("size")},
    {"more-bombs", N_("One Bomb More"), LEVEL, "Plus", ICON_PLUS, DO(add_bombs, "1", is_editing)},
    {"fewer-bombs", N_("One Bomb Fewer"), LEVEL, "Minus", ICON_MINUS,
     DO(add_bombs, "-1", is_editing)},
    {"wider", N_("Wider"), LEVEL, "Alt+Right", ICON_PLUS, DO(widen, "1", is_editing)},
    {"narrower", N_("Narrower"), LEVEL, "Alt+Left", ICON_MINUS, DO(widen, "-1", is_editing)},
    {"higher", N_("Higher"), LEVEL, "Alt+Up", ICON_PLUS, DO(heighten, "1", is_editing)},
    {"lower", N_("Lower"), LEVEL, "Alt+Down", ICON_MINUS, DO(heighten, "-1", is_editing)},

    {"fit", N_("Least Bombs"), TESTING, "K", DO(fit_bombs, NULL, can_fit)},
    {"solution", N_("Solution"), TESTING, "H", DO(trial_show_solution, NULL, has_solution)},
    {"test", N_("Test"), TESTING, "T F5", ICON_PLAY, true, DO(trial_start, NULL, can_test)},
    {"edit", N_("Edit"), TESTING, "Escape T F5", ICON_PENCIL, true,
     DO(trial_end, NULL, is_testing)},
    {"blast", N_("Blast, or Take a Bomb"), TESTING, "Enter Space",
     DO(trial_select, NULL, is_testing)},
    {"take-back", N_("Move Back"), TESTING, "Ctrl+Z U Backspace", ICON_UNDO,
     DO(trial_undo, NULL, can_take_back)},
    {"replay", N_("Move Forward"), TESTING, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO,
     DO(trial_redo, NULL, can_replay)},
    {"restart", N_("Restart"), TESTING, "R", ICON_TURN_LEFT,
     DO(trial_restart, NULL, can_take_back)},

    {"previous", N_("Previous Level"), PACK, "PageUp", DO(turn_page, "-1", has_earlier)},
    {"next", N_("Next Level"), PACK, "PageDown", DO(turn_page, "1", has_later)},
    {"first", N_("First Level"), PACK, "Ctrl+Home", DO(turn_page, "-10000", has_earlier)},
    {"last", N_("Last Level"), PACK, "Ctrl+End", DO(turn_page, "10000", has_later)},
    {"levels", N_("All Levels"), PACK, "L Ctrl+L", ICON_GRID, .run = show_levels},
    {"go-to", N_("Go to Level…"), PACK, "Ctrl+G", ASK("go-to")},
    {"add", N_("Add a Level"), PACK, "N", ICON_PLUS, .run = editor_add_level},
    {"duplicate", N_("Duplicate the Level"), PACK, "D", ICON_COPY, .run = editor_duplicate_level},
    {"generate", N_("Generate a Level…"), PACK, "G", ICON_SPARK, ASK("difficulty")},
    {"earlier", N_("Move the Level Up"), PACK, "Ctrl+PageUp", ICON_UP,
     DO(move_level, "-1", has_earlier)},
    {"later", N_("Move the Level Down"), PACK, "Ctrl+PageDown", ICON_DOWN,
     DO(move_level, "1", has_later)},
    {"move-to", N_("Move the Level To…"), PACK, "Ctrl+M", ASK("move-to")},
    {"delete", N_("Delete the Level"), PACK, "Ctrl+Delete", ICON_BIN, .run = editor_delete_level},
    {"new", N_("New Pack"), PACK, "Ctrl+N", .run = editor_new_pack},
    {"open", N_("Open…"), PACK, "Ctrl+O", .run = editor_open},
    {"save", N_("Save"), PACK, "Ctrl+S", ICON_SAVE, .run = editor_save},
    {"save-as", N_("Save As…"), PACK, "Ctrl+Shift+S", .run = editor_save_as},

    {"help", N_("How to Make Levels"), N_("General"), "F1", ICON_HELP, .run = show_help},
    {"answer", N_("OK"), DO(editor_answer, NULL, is_asking)},
    {"cancel", N_("Cancel"), DO(editor_cancel_question, NULL, is_asking)},
    {"drop", N_("Discard"), DO(editor_drop_changes, NULL, asks_to_drop)},
    {"overwrite", N_("Overwrite"), DO(editor_overwrite, NULL, asks_to_overwrite)},
    {"stop", N_("Cancel"), DO(editor_stop_generating, NULL, editor_is_generating)},
    {0},
};
