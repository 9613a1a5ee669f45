#include "scenes/pentamino/edit/stroke.h"

#include <stdlib.h>

#include "pentamino/reshape.h"

void penta_stroke_start(PentaStroke *stroke, PentaTimeline *timeline, PentaFieldView *view)
{
    *stroke = (PentaStroke){.timeline = timeline, .view = view};
}

void penta_stroke_free(PentaStroke *stroke)
{
    buffer_free(&stroke->move);
}

void penta_stroke_set_tool(PentaStroke *stroke, PentaTool tool)
{
    penta_stroke_end(stroke);
    stroke->tool = tool;
}

static bool add_cell(PentaStroke *stroke, Cell cell)
{
    if (!penta_in_field(penta_timeline_game(stroke->timeline), cell))
        return false;
    penta_view_move_cursor(stroke->view, cell);
    if (penta_timeline_game(stroke->timeline)->figure[cell.y][cell.x] == stroke->marking)
        return false;
    buffer_printf(&stroke->move, " %d %d", cell.x + 1, cell.y + 1);
    return true;
}

/* The stroke so far replaces its own last step, so even an unfinished one is autosaved. */
static void record_pencil(PentaStroke *stroke)
{
    if (stroke->recorded)
        penta_timeline_undo(stroke->timeline);
    stroke->recorded = penta_timeline_apply(stroke->timeline, buffer_text(&stroke->move));
}

/* Every tool but the pencil works afresh on the figure as it was, from the anchor to the cursor. */
static void record_shape(PentaStroke *stroke)
{
    if (stroke->recorded)
        penta_timeline_undo(stroke->timeline);
    PentaGame game = *penta_timeline_game(stroke->timeline);
    if (stroke->tool == PENTA_RECTANGLE)
        grid_fill_box(penta_figure_grid(&game), box_between(stroke->anchor, stroke->view->cursor),
                      stroke->marking);
    else if (stroke->tool == PENTA_FILL)
        grid_flood(penta_figure_grid(&game), stroke->anchor, stroke->marking);
    else
        penta_shift_figure(&game, stroke->view->cursor.x - stroke->anchor.x,
                           stroke->view->cursor.y - stroke->anchor.y);
    stroke->recorded = penta_timeline_edit(stroke->timeline, &game);
}

bool penta_stroke_is_open(const PentaStroke *stroke)
{
    return stroke->active && (stroke->tool == PENTA_RECTANGLE || stroke->tool == PENTA_MOVE);
}

void penta_stroke_begin(PentaStroke *stroke, bool marking)
{
    penta_stroke_end(stroke);
    stroke->active = true;
    stroke->marking = marking;
    stroke->anchor = stroke->view->cursor;
    buffer_add_text(&stroke->move, marking ? "mark" : "erase");
    if (stroke->tool != PENTA_PENCIL)
        record_shape(stroke);
    else if (add_cell(stroke, stroke->view->cursor))
        record_pencil(stroke);
}

void penta_stroke_extend(PentaStroke *stroke, Cell from, Cell to)
{
    if (!stroke->active)
        return;
    if (stroke->tool != PENTA_PENCIL) {
        penta_view_move_cursor(stroke->view, to);
        record_shape(stroke);
        return;
    }
    bool grew = false;
    for (Cell at = from; !cell_equal(at, to);) {
        at = line_next(from, to, at);
        grew |= add_cell(stroke, at);
    }
    if (grew)
        record_pencil(stroke);
}

void penta_stroke_end(PentaStroke *stroke)
{
    stroke->active = false;
    stroke->recorded = false;
    buffer_clear(&stroke->move);
}

void penta_stroke_cancel(PentaStroke *stroke)
{
    if (stroke->recorded)
        penta_timeline_undo(stroke->timeline);
    penta_stroke_end(stroke);
}
