#include "scenes/editor/editor_app.h"

#include "base/platform.h"
#include "scenes/editor/actions/link_actions.h"
#include "scenes/editor/actions/pack_actions.h"
#include "scenes/editor/actions/table.h"
#include "scenes/editor/actions/testing_actions.h"
#include "scenes/editor/describe.h"
#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/help.h"
#include "scenes/editor/tools/edge_buttons.h"
#include "scenes/editor/tools/pointer.h"
#include "scenes/editor/tools/tools_picture.h"

static void draw(const App *app, const Canvas *canvas)
{
    const Editor *editor = editor_of(app);
    BlastGrid grid = editor_grid(app);
    if (editor->play_test.active) {
        play_test_draw(&editor->play_test, app, canvas, &grid, editor->tools.cursor);
        return;
    }
    const BlastMap *map = editor_shown_map(editor);
    blast_draw_map(app->theme, canvas, &grid, map);
    if (!stroke_is_active(&editor->tools.stroke))
        review_draw(&editor->review, app->theme, canvas, &grid);
    if (editor_is_resizing(editor))
        edge_buttons_draw(app->area, map, app->theme, canvas);
    else
        tools_draw(&editor->tools, map, app->theme, canvas, &grid);
}

static bool press_edge_button(App *app, PointerEvent event)
{
    Document *document = &editor_to_change(app)->document;
    Box box;
    if (event.kind != POINTER_PRESS || event.button != BUTTON_LEFT ||
        !edge_buttons_find(app->area, &document_level(document)->map, event.at, &box))
        return false;
    level_reframe(document, box);
    return true;
}

static bool pointer(App *app, PointerEvent event)
{
    Editor *editor = editor_to_change(app);
    BlastGrid grid = editor_grid(app);
    if (editor_is_resizing(editor))
        return press_edge_button(app, event);
    if (event.kind == POINTER_MOVE && play_test_is_showing_solution(&editor->play_test))
        return false;
    if (event.kind != POINTER_PRESS || !editor->play_test.active)
        return tools_pointer(&editor->tools, &editor->document, &grid, event);
    tools_hover(&editor->tools, &editor->document, &grid, event.at);
    if (!editor->tools.cursor_hidden && event.button == BUTTON_LEFT)
        editor_play_at_cursor(app, "");
    return true;
}

const AppKind EDITOR_APP = {
    .id = "blast-editor",
    .name = N_("Blast Editor"),
    .pitch = N_("Make your own levels for Blast"),
    .edits = "blast",
    .drags = true,
    .actions = EDITOR_ACTIONS,
    .help = EDITOR_HELP,
    .scene_size = sizeof(Editor),
    .start = editor_start,
    .save = editor_save,
    .stop = editor_stop,
    .describe = editor_describe,
    .draw = draw,
    .pointer = pointer,
    .update = editor_update,
    .may_close = editor_may_close,
    .write_puzzle = editor_write_puzzle,
    .urgent_key = EDITOR_UNSAVED_KEY,
};
