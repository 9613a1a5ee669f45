#include "scenes/editor/tools/tools.h"

#include <string.h>

#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/map_edits.h"

static const struct {
    const char *name;
    StrokeKind stroke;
} TOOLS[] = {
    [TOOL_PENCIL] = {"pencil", STROKE_LINE},   [TOOL_RECTANGLE] = {"rectangle", STROKE_RECTANGLE},
    [TOOL_FILL] = {"fill", STROKE_FILL},       [TOOL_ERASER] = {"eraser", STROKE_LINE},
    [TOOL_SELECT] = {"select", STROKE_SELECT}, [TOOL_RESIZE] = {"resize"},
};

void tools_start(Tools *tools)
{
    *tools = (Tools){.tool = TOOL_PENCIL, .element = 1, .cursor_hidden = true};
}

void tools_release(Tools *tools)
{
    tools_cancel_stroke(tools);
    selection_clear(&tools->selection);
}

static Cell nearest_inside(const Document *document, Cell cell)
{
    const BlastMap *map = &document_level(document)->map;
    return (Cell){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
}

void tools_enter_level(Tools *tools, const Document *document)
{
    tools_release(tools);
    tools->cursor = nearest_inside(document, tools->cursor);
}

const BlastMap *tools_shown_map(const Tools *tools, const Document *document)
{
    return stroke_is_active(&tools->stroke) ? &tools->stroke.map : &document_level(document)->map;
}

const char *tools_chosen_name(const Tools *tools)
{
    return TOOLS[tools->tool].name;
}

void tools_choose(Tools *tools, const char *name)
{
    tools_release(tools);
    for (size_t i = 0; i < COUNT_OF(TOOLS); i++)
        if (strcmp(name, TOOLS[i].name) == 0)
            tools->tool = (Tool)i;
}

void tools_choose_element(Tools *tools, int element)
{
    if (element <= BLAST_EMPTY)
        return;
    tools_release(tools);
    tools->element = element;
    if (tools->tool == TOOL_ERASER || tools->tool == TOOL_SELECT || tools->tool == TOOL_RESIZE)
        tools->tool = TOOL_PENCIL;
}

void tools_pick_element(Tools *tools, const Document *document)
{
    tools_choose_element(tools, blast_map_at(&document_level(document)->map, tools->cursor));
}

void tools_move_cursor(Tools *tools, const Document *document, Cell cell)
{
    tools->cursor = nearest_inside(document, cell);
    tools->cursor_hidden = false;
    stroke_extend(&tools->stroke, &tools->selection, document, tools->cursor);
}

void tools_place_cursor(Tools *tools, Cell cell)
{
    tools->cursor = cell;
}

void tools_hide_cursor(Tools *tools)
{
    tools->cursor_hidden = true;
}

void tools_begin_stroke(Tools *tools, const Document *document, PointerButton button)
{
    bool erases = button == BUTTON_RIGHT || tools->tool == TOOL_ERASER;
    StrokeKind kind =
        erases && tools->tool == TOOL_SELECT ? STROKE_LINE : TOOLS[tools->tool].stroke;
    tools->cursor_hidden = false;
    stroke_begin(&tools->stroke, &tools->selection, document, kind, button,
                 erases ? BLAST_EMPTY : tools->element, tools->cursor);
}

void tools_finish_stroke(Tools *tools, Document *document)
{
    stroke_finish(&tools->stroke, &tools->selection, document);
}

void tools_cancel_stroke(Tools *tools)
{
    stroke_cancel(&tools->stroke, &tools->selection);
}

void tools_apply(Tools *tools, Document *document)
{
    bool ends = stroke_is_active(&tools->stroke);
    if (!ends)
        tools_begin_stroke(tools, document, BUTTON_NONE);
    if (ends || (tools->tool != TOOL_RECTANGLE && tools->tool != TOOL_SELECT))
        tools_finish_stroke(tools, document);
}

void tools_step(Tools *tools, const Document *document, Cell by)
{
    tools_move_cursor(tools, document, (Cell){tools->cursor.x + by.x, tools->cursor.y + by.y});
}

/* The selection's corner that is furthest from the cursor stays. */
static void stretch_selection(Tools *tools, const Document *document, Cell by)
{
    Box box = tools->selection.box;
    Cell anchor = tools->cursor;
    if (box_contains(box, anchor))
        anchor = (Cell){anchor.x == box.x ? box.x + box.width - 1 : box.x,
                        anchor.y == box.y ? box.y + box.height - 1 : box.y};
    tools_step(tools, document, by);
    selection_set(&tools->selection, box_between(anchor, tools->cursor));
}

void tools_drag(Tools *tools, Document *document, Cell by)
{
    if (stroke_is_active(&tools->stroke)) {
        tools_step(tools, document, by);
    } else if (tools->tool == TOOL_SELECT) {
        stretch_selection(tools, document, by);
    } else {
        tools_begin_stroke(tools, document, BUTTON_NONE);
        tools_step(tools, document, by);
        if (tools->tool != TOOL_RECTANGLE)
            tools_finish_stroke(tools, document);
    }
}

bool tools_have_selection(const Tools *tools)
{
    return !selection_is_empty(&tools->selection) && !stroke_is_active(&tools->stroke);
}

void tools_select_all(Tools *tools, const Document *document)
{
    tools_release(tools);
    tools->tool = TOOL_SELECT;
    selection_set(&tools->selection, map_box(&document_level(document)->map));
}

void tools_deselect(Tools *tools)
{
    if (stroke_is_active(&tools->stroke))
        tools_cancel_stroke(tools);
    else
        selection_clear(&tools->selection);
}

void tools_erase(Tools *tools, Document *document)
{
    tools_cancel_stroke(tools);
    if (selection_is_empty(&tools->selection))
        selection_set(&tools->selection, box_between(tools->cursor, tools->cursor));
    selection_erase(&tools->selection, document);
}

void tools_mirror(Tools *tools, Document *document)
{
    tools_cancel_stroke(tools);
    if (selection_is_empty(&tools->selection))
        level_mirror(document);
    else
        selection_mirror(&tools->selection, document);
}

void tools_paste(Tools *tools, Document *document, const BlastMap *patch)
{
    tools_release(tools);
    tools->tool = TOOL_SELECT;
    selection_paste(&tools->selection, document, patch, tools->cursor);
}
