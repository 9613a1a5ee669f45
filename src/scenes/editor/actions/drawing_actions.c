#include "scenes/editor/actions/drawing_actions.h"

#include <string.h>

#include "scenes/editor/actions/arguments.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/tools/clipboard.h"

void editor_choose_tool(App *app, const char *name)
{
    tools_choose(&editor_to_change(app)->tools, name);
}

bool editor_can_use_tool(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && !editor_is_resizing(editor);
}

bool editor_uses_tool(const App *app, const char *name)
{
    return strcmp(tools_chosen_name(&editor_of(app)->tools), name) == 0;
}

void editor_choose_element(App *app, const char *character)
{
    tools_choose_element(&editor_to_change(app)->tools, blast_element_from_char(*character));
}

bool editor_uses_element(const App *app, const char *character)
{
    return editor_of(app)->tools.element == blast_element_from_char(*character);
}

void editor_pick_element(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_pick_element(&editor->tools, &editor->document);
}

void editor_step_cursor(App *app, const char *offset)
{
    Editor *editor = editor_to_change(app);
    tools_step(&editor->tools, &editor->document, argument_offset(offset));
}

bool editor_can_step_cursor(const App *app, const char *unused)
{
    return !play_test_is_showing_solution(&editor_of(app)->play_test);
}

void editor_drag_tool(App *app, const char *offset)
{
    Editor *editor = editor_to_change(app);
    tools_drag(&editor->tools, &editor->document, argument_offset(offset));
}

void editor_nudge_selection(App *app, const char *offset)
{
    Editor *editor = editor_to_change(app);
    selection_nudge(&editor->tools.selection, &editor->document, argument_offset(offset));
}

void editor_apply_tool(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_apply(&editor->tools, &editor->document);
}

void editor_erase(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_erase(&editor->tools, &editor->document);
}

void editor_mirror(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_mirror(&editor->tools, &editor->document);
}

void editor_undo(App *app, const char *unused)
{
    document_undo(&editor_to_change(app)->document);
}

bool editor_can_undo(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && undo_list_can_undo(&editor->document.undo);
}

void editor_redo(App *app, const char *unused)
{
    document_redo(&editor_to_change(app)->document);
}

bool editor_can_redo(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && undo_list_can_redo(&editor->document.undo);
}

void editor_select_all(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_select_all(&editor->tools, &editor->document);
}

bool editor_has_selection(const App *app, const char *unused)
{
    return tools_have_selection(&editor_of(app)->tools);
}

void editor_deselect(App *app, const char *unused)
{
    tools_deselect(&editor_to_change(app)->tools);
}

bool editor_can_deselect(const App *app, const char *unused)
{
    const Tools *tools = &editor_of(app)->tools;
    return !selection_is_empty(&tools->selection) || stroke_is_active(&tools->stroke);
}

void editor_copy(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    clipboard_copy(&editor->tools, app, &editor->document);
}

bool editor_can_copy(const App *app, const char *unused)
{
    return app_has_clipboard(app);
}

void editor_cut(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    clipboard_copy(&editor->tools, app, &editor->document);
    tools_erase(&editor->tools, &editor->document);
}

bool editor_can_cut(const App *app, const char *unused)
{
    return app_has_clipboard(app) && tools_have_selection(&editor_of(app)->tools);
}

void editor_paste(App *app, const char *text)
{
    Editor *editor = editor_to_change(app);
    if (*text)
        clipboard_paste(&editor->tools, app, &editor->document, text);
    else
        app_ask_for_paste(app, "paste");
}

bool editor_can_paste(const App *app, const char *unused)
{
    return app_has_clipboard(app) && !editor_of(app)->play_test.active;
}
