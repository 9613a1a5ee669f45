#include "terminal/widgets/scene.h"

#include "terminal/widgets/controls.h"
#include "ui/shell/shell_input.h"

enum { SCROLL_ROWS = 3 };

/* The least move of a span of `room` that takes in the one from `start`, or else its middle. */
static int take_in(int offset, int room, int start, int length)
{
    if (length > room)
        return start + (length - room) / 2;
    return clamp_int(offset, start + length - room, start);
}

static void click_arrow(Terminal *terminal, const Target *target)
{
    Box *sight = &terminal->grid.sight;
    int step = target->index % 2 ? SCROLL_ROWS : -SCROLL_ROWS;
    if (target->index < 2)
        sight->y += step;
    else
        sight->x += 2 * step;
}

static void paint_arrows(Terminal *terminal, Box room)
{
    const GlyphGrid *grid = &terminal->grid;
    Box sight = grid->sight;
    const struct {
        bool hides;
        Cell at;
        const char *sign;
    } arrows[] = {
        {sight.y > 0, {room.width - 2, 0}, "▲"},
        {sight.y + sight.height < grid->height, {room.width - 2, room.height - 1}, "▼"},
        {sight.x > 0, {0, room.height / 2}, "◀"},
        {sight.x + sight.width < grid->width, {room.width - 1, room.height / 2}, "▶"},
    };
    for (int i = 0; i < (int)COUNT_OF(arrows); i++) {
        Cell at = {room.x + arrows[i].at.x, room.y + arrows[i].at.y};
        if (!arrows[i].hides)
            continue;
        paint_text(&terminal->painter, at, 1, arrows[i].sign, chosen_pen(terminal));
        add_target(terminal, (Target){{at.x, at.y, 1, 1}, click_arrow, .index = i});
    }
}

void paint_scene(Terminal *terminal, Box room)
{
    GlyphGrid *grid = &terminal->grid;
    Box before = {grid->sight.x, grid->sight.y, room.width, room.height};
    bool fitted = grid->height <= grid->sight.height;
    terminal->scene_area = room;
    grid->sight = before;
    grid->shaded = terminal->painter.depth == COLOURS_MANY;
    shell_draw_glyphs(terminal->app, grid);

    Box *sight = &grid->sight;
    Box cursor = grid->cursor;
    if (fitted)
        sight->y = cursor.y + (cursor.height - room.height) / 2;
    if (cursor.width > 0 && !terminal->pointing) {
        sight->x = take_in(sight->x, sight->width, cursor.x, cursor.width);
        sight->y = take_in(sight->y, sight->height, cursor.y, cursor.height);
    }
    sight->x = clamp_int(sight->x, 0, grid->width - sight->width);
    sight->y = clamp_int(sight->y, 0, grid->height - sight->height);
    /* A scene may keep things in sight. */
    if (sight->x != before.x || sight->y != before.y)
        shell_draw_glyphs(terminal->app, grid);
    paint_glyphs(&terminal->painter, (Cell){room.x, room.y}, grid);
    paint_arrows(terminal, room);
}

void scene_pointer(Terminal *terminal, PointerEvent event)
{
    GlyphGrid *grid = &terminal->grid;
    bool holds_something = terminal->dragging || terminal->screen.view.floating;
    if (event.kind == POINTER_WHEEL && grid->height > grid->sight.height && !holds_something) {
        grid->sight.y += SCROLL_ROWS * event.wheel;
        return;
    }
    if (event.kind == POINTER_PRESS && !terminal->dragging)
        terminal->dragging = event.button;
    else if (event.kind == POINTER_RELEASE && event.button == terminal->dragging)
        terminal->dragging = BUTTON_NONE;
    event.at.x += grid->sight.x - terminal->scene_area.x;
    event.at.y += grid->sight.y - terminal->scene_area.y;
    shell_glyph_pointer(terminal->app, grid, event);
}
