#include "scenes/editor/tools/pointer.h"

#include <math.h>

bool tools_hover(Tools *tools, const Document *document, const BlastGrid *grid, Point at)
{
    bool was_hidden = tools->cursor_hidden;
    Cell before = tools->cursor;
    if (rect_contains(grid->cells, at) || stroke_is_by_pointer(&tools->stroke)) {
        Cell cell = {(int)fmax(0, fmin((at.x - grid->cells.x) / grid->tile, grid->columns)),
                     (int)fmax(0, fmin((at.y - grid->cells.y) / grid->tile, grid->rows))};
        tools_move_cursor(tools, document, cell);
    } else {
        tools_hide_cursor(tools);
    }
    return was_hidden != tools->cursor_hidden || !cell_equal(before, tools->cursor);
}

static void press(Tools *tools, const Document *document, const BlastGrid *grid, PointerEvent event)
{
    /* A second button calls the stroke off. */
    if (stroke_is_by_pointer(&tools->stroke)) {
        tools_cancel_stroke(tools);
        return;
    }
    tools_hover(tools, document, grid, event.at);
    if (tools->cursor_hidden)
        tools_release(tools);
    else if (event.button == BUTTON_MIDDLE)
        tools_pick_element(tools, document);
    else
        tools_begin_stroke(tools, document, event.button);
}

bool tools_pointer(Tools *tools, Document *document, const BlastGrid *grid, PointerEvent event)
{
    switch (event.kind) {
    case POINTER_MOVE:
        return tools_hover(tools, document, grid, event.at);
    case POINTER_PRESS:
        press(tools, document, grid, event);
        break;
    case POINTER_RELEASE:
        if (stroke_is_active(&tools->stroke) && tools->stroke.button == event.button) {
            tools_hover(tools, document, grid, event.at);
            tools_finish_stroke(tools, document);
        }
        break;
    case POINTER_LEAVE:
        tools_hide_cursor(tools);
        break;
    case POINTER_CANCEL:
        tools_cancel_stroke(tools);
        break;
    case POINTER_WHEEL:
        return false;
    }
    return true;
}
