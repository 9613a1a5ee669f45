#include "scenes/pentamino/choose/sketch.h"

#include "scenes/pentamino/picture/field_art.h"

enum { MARGIN = 20, PADDING = 10, LARGEST_CELL = 72 };
#define WHOLE ((Box){0, 0, SKETCH_SIDE, SKETCH_SIDE})

static int list_cells(const PentaSketch *sketch, Cell cells[PENTA_MAX_CELLS])
{
    int count = 0;
    for (int y = 0; y < SKETCH_SIDE; y++)
        for (int x = 0; x < SKETCH_SIDE; x++)
            if (sketch->marked[y][x])
                cells[count++] = (Cell){x, y};
    return count;
}

int penta_sketch_count(const PentaSketch *sketch)
{
    Cell cells[PENTA_MAX_CELLS];
    return list_cells(sketch, cells);
}

Polyform penta_sketch_shape(const PentaSketch *sketch)
{
    Cell cells[PENTA_MAX_CELLS];
    Cube cubes[PENTA_MAX_CELLS] = {0};
    int count = list_cells(sketch, cells);
    for (int i = 0; i < count; i++)
        cubes[i] = cube_at(cells[i].x, cells[i].y, 0);
    return polyform_of(cubes, count);
}

static void mark(PentaSketch *sketch, bool marked)
{
    if (!marked || penta_sketch_count(sketch) < PENTA_MAX_CELLS)
        sketch->marked[sketch->cursor.y][sketch->cursor.x] = marked;
}

void penta_sketch_step(PentaSketch *sketch, Cell by)
{
    Cell next = {sketch->cursor.x + by.x, sketch->cursor.y + by.y};
    sketch->shows_cursor = true;
    if (box_contains(WHOLE, next))
        sketch->cursor = next;
}

void penta_sketch_toggle(PentaSketch *sketch)
{
    sketch->shows_cursor = true;
    mark(sketch, !sketch->marked[sketch->cursor.y][sketch->cursor.x]);
}

static FieldFrame frame_of(const App *app)
{
    return penta_frame_in(WHOLE, rect_inset(app->area, MARGIN), LARGEST_CELL);
}

static Box glyph_board(Box sight)
{
    int scale = glyphs_scale(SKETCH_SIDE, SKETCH_SIDE, sight.width - 2, sight.height - 2);
    Box board = box_centred((Box){0, 0, sight.width, sight.height}, 2 * scale * SKETCH_SIDE,
                            scale * SKETCH_SIDE);
    return (Box){max_int(board.x, 1), max_int(board.y, 1), board.width, board.height};
}

static Cell cell_at(const App *app, const GlyphGrid *grid, Point at)
{
    FieldFrame frame = frame_of(app);
    if (grid) {
        Box board = glyph_board(grid->sight);
        frame = (FieldFrame){WHOLE, {board.x / 2.0, board.y}, (double)board.height / SKETCH_SIDE};
        at.x /= 2;
    }
    return penta_frame_cell_at(&frame, at);
}

bool penta_sketch_point(PentaSketch *sketch, const App *app, const GlyphGrid *grid,
                        PointerEvent event)
{
    Cell cell = cell_at(app, grid, event.at);
    if (event.kind == POINTER_RELEASE || event.kind == POINTER_CANCEL)
        sketch->stroking = false;
    if (!box_contains(WHOLE, cell))
        return false;
    if (event.kind == POINTER_PRESS) {
        sketch->stroking = true;
        sketch->marking = event.button == BUTTON_LEFT && !sketch->marked[cell.y][cell.x];
    } else if (event.kind != POINTER_MOVE || !sketch->stroking) {
        return false;
    }
    sketch->shows_cursor = false;
    Cell from = event.kind == POINTER_PRESS ? cell : sketch->cursor;
    sketch->cursor = from;
    mark(sketch, sketch->marking);
    while (!cell_equal(sketch->cursor, cell)) {
        sketch->cursor = line_next(from, cell, sketch->cursor);
        mark(sketch, sketch->marking);
    }
    return true;
}

void penta_sketch_draw(const PentaSketch *sketch, const App *app, const Canvas *canvas)
{
    FieldFrame frame = frame_of(app);
    PentaGame blank = penta_new_game();
    penta_draw_panel(canvas, app->theme, rect_inset(frame.area, -PADDING));
    penta_draw_cells(canvas, app->theme, &frame, &blank);
    Cell cells[PENTA_MAX_CELLS];
    int count = list_cells(sketch, cells);
    if (count > 0) {
        PentaKinds kinds = {0};
        PentaForm form = penta_form_of(cells, count);
        PentaPiece piece = penta_piece_lying(0, 0, penta_corner_of(cells, count));
        penta_kinds_add(&kinds, " ", &form, 1, true);
        frame.kinds = &kinds;
        penta_draw_piece(canvas, penta_frame_sprite(&frame, &piece));
    }
    if (sketch->shows_cursor) {
        canvas_rect(canvas, penta_frame_rect(&frame, sketch->cursor), frame.cell * 0.16);
        canvas_stroke(canvas, app->theme->accent, 3);
    }
}

void penta_sketch_draw_glyphs(const PentaSketch *sketch, const App *app, GlyphGrid *grid)
{
    const Theme *theme = app->theme;
    Box board = glyph_board(grid->sight);
    int scale = board.height / SKETCH_SIDE;
    glyphs_begin(grid, board.width + 2, board.height + 2);
    glyphs_frame(grid, board, (Pen){theme->dim_text});
    Glyph marked = grid->shaded ? (Glyph){.pen.paper = penta_shape_colour(0)} : (Glyph){'#', '#'};
    for (int y = 0; y < SKETCH_SIDE; y++) {
        for (int x = 0; x < SKETCH_SIDE; x++) {
            Box square = glyphs_square(board, scale, (Cell){x, y});
            if (sketch->marked[y][x])
                glyphs_fill(grid, square, marked);
            else
                glyphs_put(grid, glyphs_middle(square), (Glyph){u'·', '.', {theme->dim_text}});
        }
    }
    grid->cursor = glyphs_square(board, scale, sketch->cursor);
    glyphs_bracket(grid, grid->cursor, "[]", (Pen){theme->background, theme->accent, true, true});
}
