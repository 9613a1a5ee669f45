#include "scenes/editor/tools/tools_picture.h"

#include <math.h>

Rect tools_selection_rect(const BlastGrid *grid, Box box)
{
    Rect rect = blast_grid_cell(grid, (Cell){box.x, box.y});
    rect.width *= box.width;
    rect.height *= box.height;
    return rect;
}

static void draw_sprite(const Canvas *canvas, Rect square, int element)
{
    BlastSprites sprites = {0};
    blast_sprites_add(&sprites, (Point){0, 0}, element);
    blast_draw_sprites(canvas, &sprites, (Point){square.x, square.y}, square.width);
}

void tools_draw_element(const Canvas *canvas, Rect area, const char *element)
{
    draw_sprite(canvas, rect_fit_grid(area, 1, 1, INFINITY), blast_element_from_char(*element));
}

void tools_draw_selection(const Theme *theme, const Canvas *canvas, const BlastGrid *grid, Box box)
{
    Rect rect = tools_selection_rect(grid, box);
    canvas_fill_rect(canvas, rect, 3, colour_faded(theme->accent, 0.18));
    canvas_rect(canvas, rect, 3);
    canvas_stroke(canvas, theme->surface, 5);
    canvas_rect(canvas, rect, 3);
    canvas_stroke(canvas, theme->accent, 2.5);
}

/* It shows what a press would put there. */
static void draw_cursor(const Tools *tools, const BlastMap *map, const Theme *theme,
                        const Canvas *canvas, const BlastGrid *grid)
{
    Rect cell = blast_grid_cell(grid, tools->cursor);
    if (tools->tool != TOOL_ERASER && tools->tool != TOOL_SELECT &&
        blast_map_at(map, tools->cursor) == BLAST_EMPTY) {
        Canvas ghost = canvas_faded(canvas, 0.4);
        draw_sprite(&ghost, cell, tools->element);
    }
    canvas_rect(canvas, cell, grid->tile * 0.15);
    canvas_stroke(canvas, theme->surface, 4.5);
    canvas_rect(canvas, cell, grid->tile * 0.15);
    canvas_stroke(canvas, theme->text, 2);
}

void tools_draw(const Tools *tools, const BlastMap *map, const Theme *theme, const Canvas *canvas,
                const BlastGrid *grid)
{
    if (!selection_is_empty(&tools->selection))
        tools_draw_selection(theme, canvas, grid, tools->selection.box);
    if (!tools->cursor_hidden)
        draw_cursor(tools, map, theme, canvas, grid);
}
