#include "scenes/editor/actions/table.h"

#include "base/platform.h"
#include "scenes/editor/actions/analysis_actions.h"
#include "scenes/editor/actions/drawing_actions.h"
#include "scenes/editor/actions/level_actions.h"
#include "scenes/editor/actions/link_actions.h"
#include "scenes/editor/actions/pack_actions.h"
#include "scenes/editor/actions/testing_actions.h"
#include "scenes/editor/icons.h"
#include "scenes/editor/tools/tools_picture.h"
#include "ui/files/saving.h"
#include "ui/sound/sound.h"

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
#define TOOL(name) DO(editor_choose_tool, name, editor_is_editing), .checked = editor_uses_tool
#define ELEMENT(character)                                                                         \
    DO(editor_choose_element, character, editor_is_editing), .checked = editor_uses_element,       \
                                                             .picture = tools_draw_element
#define PROMPT(name) .run = editor_open_prompt, .argument = (name)

const Action EDITOR_ACTIONS[] = {
    {"pencil", N_("Pencil"), TOOLS, "P", ICON_PENCIL, TOOL("pencil")},
    {"rectangle", N_("Rectangle"), TOOLS, "R", ICON_RECTANGLE, TOOL("rectangle")},
    {"fill", N_("Fill"), TOOLS, "F", ICON_FILL, TOOL("fill")},
    {"eraser", N_("Eraser"), TOOLS, "E", ICON_ERASER, TOOL("eraser")},
    {"select", N_("Select and Move"), TOOLS, "S", ICON_SELECT, TOOL("select")},
    {"resize", N_("Resize from Any Side"), TOOLS, "X", ICON_RESIZE, TOOL("resize")},

    {"block-1", N_("Red Heart"), ELEMENTS, "1", ELEMENT("1")},
    {"block-2", N_("Blue Disc"), ELEMENTS, "2", ELEMENT("2")},
    {"block-3", N_("Yellow Star"), ELEMENTS, "3", ELEMENT("3")},
    {"block-4", N_("Green Triangle"), ELEMENTS, "4", ELEMENT("4")},
    {"block-5", N_("Violet Cross"), ELEMENTS, "5", ELEMENT("5")},
    {"bomb", N_("Bomb"), ELEMENTS, "6 *", ELEMENT("*")},
    {"bridge", N_("Bridge"), ELEMENTS, "7 =", ELEMENT("=")},
    {"detonator", N_("Detonator"), ELEMENTS, "8 !", ELEMENT("!")},
    {"fan-left", N_("Fan Blowing Left"), ELEMENTS, "9 <", ELEMENT("<")},
    {"fan-right", N_("Fan Blowing Right"), ELEMENTS, "0 >", ELEMENT(">")},
    {"pick", N_("The Element at the Cursor"), ELEMENTS, "I",
     DO(editor_pick_element, NULL, editor_is_editing)},

    {"left", N_("Move Left"), DRAWING, "Left",
     DO(editor_step_cursor, "-1 0", editor_can_step_cursor)},
    {"right", N_("Move Right"), DRAWING, "Right",
     DO(editor_step_cursor, "1 0", editor_can_step_cursor)},
    {"up", N_("Move Up"), DRAWING, "Up", DO(editor_step_cursor, "0 -1", editor_can_step_cursor)},
    {"down", N_("Move Down"), DRAWING, "Down",
     DO(editor_step_cursor, "0 1", editor_can_step_cursor)},
    {"far-left", N_("Go to the Left Edge"), DRAWING, "Home",
     DO(editor_step_cursor, "-37 0", editor_can_step_cursor)},
    {"far-right", N_("Go to the Right Edge"), DRAWING, "End",
     DO(editor_step_cursor, "37 0", editor_can_step_cursor)},
    {"apply", N_("Use the Tool"), DRAWING, "Enter Space",
     DO(editor_apply_tool, NULL, editor_can_use_tool)},
    {"drag-left", N_("Drag the Tool Left"), DRAWING, "Shift+Left",
     DO(editor_drag_tool, "-1 0", editor_can_use_tool)},
    {"drag-right", N_("Drag the Tool Right"), DRAWING, "Shift+Right",
     DO(editor_drag_tool, "1 0", editor_can_use_tool)},
    {"drag-up", N_("Drag the Tool Up"), DRAWING, "Shift+Up",
     DO(editor_drag_tool, "0 -1", editor_can_use_tool)},
    {"drag-down", N_("Drag the Tool Down"), DRAWING, "Shift+Down",
     DO(editor_drag_tool, "0 1", editor_can_use_tool)},
    {"clear", N_("Erase"), DRAWING, "Delete Backspace", ICON_BIN,
     DO(editor_erase, NULL, editor_is_editing)},
    {"mirror", N_("Mirror"), DRAWING, "M", ICON_MIRROR, DO(editor_mirror, NULL, editor_is_editing)},
    {"undo", N_("Undo"), DRAWING, "Ctrl+Z U", ICON_UNDO, DO(editor_undo, NULL, editor_can_undo)},
    {"redo", N_("Redo"), DRAWING, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO,
     DO(editor_redo, NULL, editor_can_redo)},

    {"select-all", N_("Select All"), SELECTION, "Ctrl+A",
     DO(editor_select_all, NULL, editor_is_editing)},
    {"deselect", N_("Select Nothing"), SELECTION, "Escape",
     DO(editor_deselect, NULL, editor_can_deselect)},
    {"nudge-left", N_("Move It Left"), SELECTION, "Ctrl+Left",
     DO(editor_nudge_selection, "-1 0", editor_has_selection)},
    {"nudge-right", N_("Move It Right"), SELECTION, "Ctrl+Right",
     DO(editor_nudge_selection, "1 0", editor_has_selection)},
    {"nudge-up", N_("Move It Up"), SELECTION, "Ctrl+Up",
     DO(editor_nudge_selection, "0 -1", editor_has_selection)},
    {"nudge-down", N_("Move It Down"), SELECTION, "Ctrl+Down",
     DO(editor_nudge_selection, "0 1", editor_has_selection)},
    {"copy", N_("Copy as Text"), SELECTION, "Ctrl+C", ICON_COPY,
     DO(editor_copy, NULL, editor_can_copy)},
    {"cut", N_("Cut"), SELECTION, "Ctrl+X", ICON_CUT, DO(editor_cut, NULL, editor_can_cut)},
    {"paste", N_("Paste"), SELECTION, "Ctrl+V", ICON_PASTE,
     DO(editor_paste, NULL, editor_can_paste)},

    {"title", N_("Title…"), LEVEL, "F2", PROMPT("title")},
    {"chapter", N_("Start a Chapter Here…"), LEVEL, "Shift+F2", PROMPT("chapter")},
    {"note", N_("Note for Players…"), LEVEL, "Ctrl+F2", PROMPT("note")},
    {"bombs", N_("Bombs in Hand…"), LEVEL, "B", PROMPT("bombs")},
    {"size", N_("Size…"), LEVEL, "Z", PROMPT("size")},
    {"more-bombs", N_("One Bomb More"), LEVEL, "Plus", ICON_PLUS,
     DO(editor_add_bombs, "1", editor_is_editing)},
    {"fewer-bombs", N_("One Bomb Fewer"), LEVEL, "Minus", ICON_MINUS,
     DO(editor_add_bombs, "-1", editor_is_editing)},
    {"wider", N_("Wider"), LEVEL, "Alt+Right", ICON_PLUS,
     DO(editor_grow_map, "1 0", editor_is_editing)},
    {"narrower", N_("Narrower"), LEVEL, "Alt+Left", ICON_MINUS,
     DO(editor_grow_map, "-1 0", editor_is_editing)},
    {"higher", N_("Higher"), LEVEL, "Alt+Up", ICON_PLUS,
     DO(editor_grow_map, "0 1", editor_is_editing)},
    {"lower", N_("Lower"), LEVEL, "Alt+Down", ICON_MINUS,
     DO(editor_grow_map, "0 -1", editor_is_editing)},
    {"add-left", N_("Add a Column on the Left"), LEVEL, "Alt+Shift+Left",
     DO(editor_extend_map, "1 0", editor_is_editing)},
    {"cut-left", N_("Remove the Left Column"), LEVEL, "Alt+Shift+Right",
     DO(editor_extend_map, "-1 0", editor_is_editing)},
    {"add-bottom", N_("Add a Row at the Bottom"), LEVEL, "Alt+Shift+Down",
     DO(editor_extend_map, "0 1", editor_is_editing)},
    {"cut-bottom", N_("Remove the Bottom Row"), LEVEL, "Alt+Shift+Up",
     DO(editor_extend_map, "0 -1", editor_is_editing)},
    {"crop", N_("Crop to Content"), LEVEL, "C", DO(editor_crop_map, NULL, editor_can_crop_map)},

    {"fit", N_("Least Bombs"), TESTING, "K",
     DO(editor_set_least_bombs, NULL, editor_can_set_least_bombs)},
    {"solution", N_("Solution"), TESTING, "H", ICON_BULB,
     DO(editor_show_solution, NULL, editor_can_show_solution)},
    {"marks", N_("Mark the Winning First Moves"), TESTING, "W", ICON_TICK,
     DO(editor_toggle_marks, NULL, editor_is_editing), .checked = editor_shows_marks},
    {"suggest", N_("Suggest"), TESTING, "J", DO(editor_suggest, NULL, editor_can_suggest)},
    {"play", N_("Play in Blast"), TESTING, "Shift+F5",
     DO(editor_play_in_blast, NULL, editor_can_play_in_blast), .offered = editor_has_blast},
    {"test", N_("Test"), TESTING, "T F5", ICON_PLAY, .shows_label = true,
     DO(editor_start_test, NULL, editor_can_start_test)},
    {"edit", N_("Edit"), TESTING, "Escape T F5", ICON_PENCIL, .shows_label = true,
     DO(editor_end_test, NULL, editor_is_testing)},
    {"blast", N_("Blast, or Take a Bomb"), TESTING, "Enter Space",
     DO(editor_play_at_cursor, NULL, editor_is_testing)},
    {"take-back", N_("Move Back"), TESTING, "Ctrl+Z U Backspace", ICON_UNDO,
     DO(editor_undo_move, NULL, editor_can_undo_move)},
    {"replay", N_("Move Forward"), TESTING, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO,
     DO(editor_redo_move, NULL, editor_can_redo_move)},
    {"restart", N_("Restart"), TESTING, "R", ICON_TURN_LEFT,
     DO(editor_restart_test, NULL, editor_can_undo_move)},

    {"previous", N_("Previous Level"), PACK, "PageUp",
     DO(editor_step_level, "-1", editor_has_level_towards)},
    {"next", N_("Next Level"), PACK, "PageDown",
     DO(editor_step_level, "1", editor_has_level_towards)},
    {"first", N_("First Level"), PACK, "Ctrl+Home",
     DO(editor_step_level, "-10000", editor_has_level_towards)},
    {"last", N_("Last Level"), PACK, "Ctrl+End",
     DO(editor_step_level, "10000", editor_has_level_towards)},
    {"levels", N_("All Levels"), PACK, "L Ctrl+L", ICON_GRID, .run = editor_show_levels},
    {"go-to", N_("Go to Level…"), PACK, "Ctrl+G", PROMPT("go-to")},
    {"add", N_("Add a Level"), PACK, "N", ICON_PLUS, .run = editor_add_level},
    {"duplicate", N_("Duplicate the Level"), PACK, "D", ICON_COPY, .run = editor_duplicate_level},
    {"generate", N_("Generate a Level…"), PACK, "G", ICON_SPARK, PROMPT("difficulty")},
    {"earlier", N_("Move the Level Up"), PACK, "Ctrl+PageUp", ICON_UP,
     DO(editor_move_level, "-1", editor_has_level_towards)},
    {"later", N_("Move the Level Down"), PACK, "Ctrl+PageDown", ICON_DOWN,
     DO(editor_move_level, "1", editor_has_level_towards)},
    {"move-to", N_("Move the Level To…"), PACK, "Ctrl+M", PROMPT("move-to")},
    {"delete", N_("Delete the Level"), PACK, "Ctrl+Delete", ICON_BIN, .run = editor_delete_level},
    {"pack-name", N_("Name of the Pack…"), PROMPT("pack-name")},
    {"author", N_("Author…"), PROMPT("author")},
    {"new", N_("New Pack"), PACK, "Ctrl+N", .run = editor_new_pack},
    {"open", N_("Open…"), PACK, "Ctrl+O", .run = editor_open_pack},
    {"save", N_("Save"), PACK, "Ctrl+S", ICON_SAVE, .run = editor_save_pack},
    {"save-as", N_("Save As…"), PACK, "Ctrl+Shift+S", .run = editor_save_pack_as},

    {"share", N_("Share…"), DO(editor_share_level, NULL, editor_can_share_level)},
    {"open-link", N_("Open a Link"), .run = editor_open_link},

    {"sound", N_("Sound"), .run = app_toggle_sound, .checked = app_sound_is_on,
     .offered = app_has_sound},
    {"help", N_("How to Make Levels"), N_("General"), "F1", ICON_HELP, .run = show_help},
    {"answer", N_("OK"), DO(editor_answer_prompt, NULL, editor_has_dialog)},
    {"cancel", N_("Cancel"), DO(editor_cancel_dialog, NULL, editor_has_dialog)},
    {"drop", N_("Discard"), DO(editor_discard_changes, NULL, editor_asks_to_save_changes)},
    {"stop", N_("Cancel"), DO(editor_stop_work, NULL, editor_waits_for_work)},
    {"leave-out-fans", N_("Leave Out Fan Levels"),
     DO(editor_export_without_fans, "leave-out-fans", app_save_offers)},
    {0},
};
