#include "scenes/editor/tools/tools.h"

#include <string.h>

#include "blast/analysis/likeness.h"
#include "scenes/editor/scene.h"

static Lifted lift(const App *app)
{
    const Editor *editor = app->scene;
    if (editor->lifted.revision == editor->document.revision)
        return editor->lifted;
    const BlastMap *map = &editor_level(app)->map;
    Lifted lifted = {editor->document.revision, sketch_cut_out(map, editor->selection), *map};
    sketch_rectangle(&lifted.under, editor->selection, BLAST_EMPTY);
    return lifted;
}

BlastMap tools_selected_patch(const App *app)
{
    return lift(app).patch;
}

static BlastMap with_patch(const Editor *editor)
{
    BlastMap map = editor->lifted.under;
    sketch_stamp(&map, &editor->lifted.patch, editor->selection);
    return map;
}

static void put_down(App *app)
{
    Editor *editor = app->scene;
    BlastMap map = with_patch(editor);
    editor_change_map(app, &map);
    editor->lifted.revision = editor->document.revision;
}

static void select_area(Editor *editor, Box area)
{
    editor->selection = area;
    editor->lifted.revision = 0;
}

static void follow_cursor(App *app, Cell from)
{
    Editor *editor = app->scene;
    Gesture *gesture = &editor->gesture;
    Cell to = editor->cursor;
    switch (gesture->kind) {
    case GESTURE_NONE:
        break;
    case GESTURE_LINE:
        sketch_line(&gesture->map, from, to, gesture->element);
        break;
    case GESTURE_RECTANGLE:
        gesture->map = editor_level(app)->map;
        sketch_rectangle(&gesture->map, box_between(gesture->anchor, to), gesture->element);
        break;
    case GESTURE_FILL:
        sketch_flood(&gesture->map, gesture->anchor, gesture->element);
        break;
    case GESTURE_SELECT:
        select_area(editor, box_between(gesture->anchor, to));
        break;
    case GESTURE_MOVE:
        editor->selection = box_moved(gesture->start, to.x - gesture->anchor.x,
                                      to.y - gesture->anchor.y, area_of_map(&gesture->map));
        gesture->map = with_patch(editor);
        break;
    }
}

void tools_move_cursor(App *app, Cell cell)
{
    Editor *editor = app->scene;
    const BlastMap *map = &editor_level(app)->map;
    Cell from = editor->cursor;
    editor->cursor =
        (Cell){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
    editor->cursor_hidden = false;
    follow_cursor(app, from);
}

void tools_begin(App *app, PointerButton button)
{
    static const GestureKind KINDS[] = {GESTURE_LINE, GESTURE_RECTANGLE, GESTURE_FILL, GESTURE_LINE,
                                        GESTURE_SELECT};
    Editor *editor = app->scene;
    tools_cancel(app);
    bool erases = button == BUTTON_RIGHT || editor->tool == TOOL_ERASER;
    GestureKind kind = erases && editor->tool == TOOL_SELECT ? GESTURE_LINE : KINDS[editor->tool];
    if (kind == GESTURE_SELECT && box_contains(editor->selection, editor->cursor)) {
        kind = GESTURE_MOVE;
        editor->lifted = lift(app);
    } else {
        select_area(editor, (Box){0});
    }
    editor->gesture = (Gesture){kind,
                                button,
                                editor->cursor,
                                erases ? BLAST_EMPTY : editor->element,
                                editor->selection,
                                editor_level(app)->map};
    tools_move_cursor(app, editor->cursor);
}

void tools_finish(App *app)
{
    Editor *editor = app->scene;
    if (editor->gesture.kind == GESTURE_MOVE)
        put_down(app);
    else if (editor->gesture.kind != GESTURE_NONE)
        editor_change_map(app, &editor->gesture.map);
}

void tools_cancel(App *app)
{
    Editor *editor = app->scene;
    if (editor->gesture.kind != GESTURE_NONE)
        editor->selection = editor->gesture.start;
    editor->gesture.kind = GESTURE_NONE;
}

void tools_apply(App *app, const char *unused)
{
    const Editor *editor = app->scene;
    bool ends = editor->gesture.kind != GESTURE_NONE;
    if (!ends)
        tools_begin(app, BUTTON_NONE);
    if (ends || (editor->tool != TOOL_RECTANGLE && editor->tool != TOOL_SELECT))
        tools_finish(app);
}

static Cell read_step(const char *text)
{
    Cell step = {0};
    if (scan_int(&text, -BLAST_MAX_WIDTH, BLAST_MAX_WIDTH, &step.x))
        scan_int(&text, -BLAST_MAX_HEIGHT, BLAST_MAX_HEIGHT, &step.y);
    return step;
}

void tools_step(App *app, const char *step)
{
    Cell by = read_step(step);
    Cell cursor = editor_of(app)->cursor;
    tools_move_cursor(app, (Cell){cursor.x + by.x, cursor.y + by.y});
}

/* The selection's corner that is furthest from the cursor stays. */
static void stretch_selection(App *app, const char *step)
{
    Editor *editor = app->scene;
    Box area = editor->selection;
    Cell anchor = editor->cursor;
    if (box_contains(area, anchor))
        anchor = (Cell){anchor.x == area.x ? area.x + area.width - 1 : area.x,
                        anchor.y == area.y ? area.y + area.height - 1 : area.y};
    tools_step(app, step);
    select_area(editor, box_between(anchor, editor->cursor));
}

void tools_step_drawing(App *app, const char *step)
{
    const Editor *editor = app->scene;
    if (editor->gesture.kind != GESTURE_NONE) {
        tools_step(app, step);
    } else if (editor->tool == TOOL_SELECT) {
        stretch_selection(app, step);
    } else {
        tools_begin(app, BUTTON_NONE);
        tools_step(app, step);
        if (editor->tool != TOOL_RECTANGLE)
            tools_finish(app);
    }
}

void tools_move_selection(App *app, const char *step)
{
    Editor *editor = app->scene;
    Cell by = read_step(step);
    editor->lifted = lift(app);
    editor->selection =
        box_moved(editor->selection, by.x, by.y, area_of_map(&editor_level(app)->map));
    put_down(app);
}

void tools_choose(App *app, const char *tool)
{
    static const char *const NAMES[] = {"pencil", "rectangle", "fill", "eraser", "select"};
    editor_let_go(app);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(tool, NAMES[i]) == 0)
            ((Editor *)app->scene)->tool = (Tool)i;
}

static void choose_element(App *app, int element)
{
    Editor *editor = app->scene;
    if (element <= BLAST_EMPTY)
        return;
    editor_let_go(app);
    editor->element = element;
    if (editor->tool == TOOL_ERASER || editor->tool == TOOL_SELECT)
        editor->tool = TOOL_PENCIL;
}

void tools_choose_element(App *app, const char *element)
{
    choose_element(app, blast_element_from_char(*element));
}

void tools_pick_element(App *app, const char *unused)
{
    choose_element(app, blast_map_at(&editor_level(app)->map, editor_of(app)->cursor));
}

void tools_select_all(App *app, const char *unused)
{
    Editor *editor = app->scene;
    editor_let_go(app);
    editor->tool = TOOL_SELECT;
    select_area(editor, area_of_map(&editor_level(app)->map));
}

void tools_deselect(App *app, const char *unused)
{
    if (editor_of(app)->gesture.kind != GESTURE_NONE)
        tools_cancel(app);
    else
        editor_let_go(app);
}

void tools_clear(App *app, const char *unused)
{
    Editor *editor = app->scene;
    tools_cancel(app);
    if (editor->selection.width == 0)
        select_area(editor, box_between(editor->cursor, editor->cursor));
    BlastMap rest = lift(app).under;
    editor_change_map(app, &rest);
    editor_let_go(app);
}

void tools_mirror(App *app, const char *unused)
{
    Editor *editor = app->scene;
    tools_cancel(app);
    if (editor->selection.width == 0) {
        editor_mirror_level(app);
        return;
    }
    editor->lifted = lift(app);
    blast_map_mirror(&editor->lifted.patch);
    put_down(app);
}

void tools_lay_patch(App *app, const BlastMap *patch)
{
    Editor *editor = app->scene;
    editor_let_go(app);
    BlastMap under = editor_level(app)->map;
    sketch_resize(&under, max_int(under.width, patch->width), max_int(under.height, patch->height));
    editor->tool = TOOL_SELECT;
    editor->lifted = (Lifted){.patch = *patch, .under = under};
    editor->selection =
        box_moved(area_of_map(patch), editor->cursor.x, editor->cursor.y, area_of_map(&under));
    put_down(app);
}
