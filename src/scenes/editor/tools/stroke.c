#include "scenes/editor/tools/stroke.h"

#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/map_edits.h"

void stroke_begin(Stroke *stroke, Selection *selection, const Document *document, StrokeKind kind,
                  PointerButton button, int element, Cell cell)
{
    stroke_cancel(stroke, selection);
    if (kind == STROKE_SELECT && box_contains(selection->box, cell)) {
        kind = STROKE_MOVE_SELECTION;
        selection_lift(selection, document);
    } else {
        selection_clear(selection);
    }
    *stroke = (Stroke){.kind = kind,
                       .button = button,
                       .element = element,
                       .first = cell,
                       .last = cell,
                       .first_selection = selection->box,
                       .map = document_level(document)->map};
    stroke_extend(stroke, selection, document, cell);
}

void stroke_extend(Stroke *stroke, Selection *selection, const Document *document, Cell cell)
{
    switch (stroke->kind) {
    case STROKE_NONE:
        break;
    case STROKE_LINE:
        map_draw_line(&stroke->map, stroke->last, cell, stroke->element);
        break;
    case STROKE_RECTANGLE:
        stroke->map = document_level(document)->map;
        map_fill_box(&stroke->map, box_between(stroke->first, cell), stroke->element);
        break;
    case STROKE_FILL:
        map_flood(&stroke->map, stroke->first, stroke->element);
        break;
    case STROKE_SELECT:
        selection_set(selection, box_between(stroke->first, cell));
        break;
    case STROKE_MOVE_SELECTION:
        selection_move_to(selection, box_moved(stroke->first_selection, cell.x - stroke->first.x,
                                               cell.y - stroke->first.y, map_box(&stroke->map)));
        stroke->map = selection_preview(selection);
        break;
    }
    stroke->last = cell;
}

void stroke_finish(Stroke *stroke, Selection *selection, Document *document)
{
    if (stroke->kind == STROKE_MOVE_SELECTION)
        selection_put_down(selection, document);
    else if (stroke->kind != STROKE_NONE)
        level_set_map(document, &stroke->map);
    stroke->kind = STROKE_NONE;
}

void stroke_cancel(Stroke *stroke, Selection *selection)
{
    if (stroke->kind != STROKE_NONE)
        selection_move_to(selection, stroke->first_selection);
    stroke->kind = STROKE_NONE;
}

bool stroke_is_active(const Stroke *stroke)
{
    return stroke->kind != STROKE_NONE;
}

bool stroke_is_by_pointer(const Stroke *stroke)
{
    return stroke_is_active(stroke) && stroke->button != BUTTON_NONE;
}
