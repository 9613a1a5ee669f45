/* The map being edited or played, with the selection and the cursor. */
#include <math.h>

#include "scenes/blast/board/effects.h"
#include "scenes/editor/parts.h"

BlastGrid editor_grid(const App *app)
{
    double shorter = fmin(app->area.width, app->area.height);
    return blast_grid_fit(&editor_level(app)->map, rect_inset(app->area, fmax(4, shorter * 0.035)),
                          fmax(56, shorter / 7));
}

Rect editor_area_rect(const BlastGrid *grid, Box area)
{
    Rect rect = blast_grid_cell(grid, (Cell){area.x, area.y});
    rect.width *= area.width;
    rect.height *= area.height;
    return rect;
}

static void draw_one(const Canvas *canvas, Rect square, int element)
{
    BlastSprites sprites = {0};
    blast_sprites_add(&sprites, (Point){0, 0}, element);
    blast_draw_sprites(canvas, &sprites, (Point){square.x, square.y}, square.width);
}

void editor_draw_element(const Canvas *canvas, Rect area, const char *element)
{
    draw_one(canvas, rect_fit_grid(area, 1, 1, INFINITY), blast_element_from_char(*element));
}

void editor_draw_selection(const Theme *theme, const Canvas *canvas, Rect rect)
{
    canvas_fill_rect(canvas, rect, 3, colour_faded(theme->accent, 0.18));
    canvas_rect(canvas, rect, 3);
    canvas_stroke(canvas, theme->surface, 5);
    canvas_rect(canvas, rect, 3);
    canvas_stroke(canvas, theme->accent, 2.5);
}

static void draw_trial(const App *app, const Canvas *canvas, const BlastGrid *grid)
{
    const Editor *editor = app->scene;
    const Trial *trial = &editor->trial;
    if (trial->moving) {
        blast_draw_field(app->theme, canvas, grid);
        blast_draw_animation(canvas, grid, &trial->motion, app->now - trial->moved_at);
    } else {
        blast_draw_map(app->theme, canvas, grid, editor_shown_map(app));
        blast_draw_removal(app->theme, canvas, grid, editor_shown_map(app), editor->cursor);
    }
    if (blast_state(trial->history.state) == BLAST_PLAYING)
        blast_draw_cursor(canvas, grid, editor->cursor);
}

/* It shows what a press would put there. */
static void draw_cursor(const App *app, const Canvas *canvas, const BlastGrid *grid)
{
    const Editor *editor = app->scene;
    Rect cell = blast_grid_cell(grid, editor->cursor);
    if (editor->tool != TOOL_ERASER && editor->tool != TOOL_SELECT &&
        blast_map_at(editor_shown_map(app), editor->cursor) == BLAST_EMPTY) {
        Canvas ghost = canvas_faded(canvas, 0.4);
        draw_one(&ghost, cell, editor->element);
    }
    canvas_rect(canvas, cell, grid->tile * 0.15);
    canvas_stroke(canvas, app->theme->surface, 4.5);
    canvas_rect(canvas, cell, grid->tile * 0.15);
    canvas_stroke(canvas, app->theme->text, 2);
}

void editor_draw(const App *app, const Canvas *canvas)
{
    const Editor *editor = app->scene;
    BlastGrid grid = editor_grid(app);
    if (editor->trial.active) {
        draw_trial(app, canvas, &grid);
        return;
    }
    blast_draw_map(app->theme, canvas, &grid, editor_shown_map(app));
    if (editor->selection.width > 0)
        editor_draw_selection(app->theme, canvas, editor_area_rect(&grid, editor->selection));
    if (!editor->cursor_hidden)
        draw_cursor(app, canvas, &grid);
}
