#include "scenes/blast/pictures/window.h"

#include <math.h>

#include "base/text/utf8.h"
#include "scenes/blast/board/effects.h"
#include "scenes/blast/pictures/title.h"

BlastGrid blast_window_grid(const BlastMap *map, const App *app)
{
    double shorter = fmin(app->area.width, app->area.height);
    double side = fmax(4, app->area.width * 0.015);
    double top = fmax(16, shorter * 0.04);
    Rect room = {side, top, app->area.width - 2 * side, app->area.height - 2 * top};
    return blast_grid_fit(map, room, fmax(64, shorter / 6));
}

static void draw_selection(const BlastPictureContent *content, const App *app, const Canvas *canvas,
                           const BlastGrid *grid)
{
    const BlastCurrentLevel *current = content->current;
    const BlastMap *map = &blast_current_game(current)->map;
    /* Until things come to rest, the group is not yet where it will be. */
    if (!blast_playback_is_at_rest(&current->playback, app->now)) {
        if (content->shows_cursor)
            blast_draw_cursor(canvas, grid, current->cursor);
        return;
    }
    BlastCellSet hinted;
    if (content->hint)
        blast_removal(map, *content->hint, &hinted);
    const BlastCellSet *marked = content->hint ? &hinted : content->nudge;
    /* Fading for each move of a solution would make the whole map flash. */
    if (marked && !content->shows_solution)
        blast_fade_others(app->theme, canvas, grid, marked);
    if (marked)
        blast_draw_hint(canvas, grid, marked);
    if (!content->shows_cursor)
        return;
    blast_draw_removal(app->theme, canvas, grid, map, current->cursor);
    blast_draw_cursor(canvas, grid, current->cursor);
    int size = blast_current_group_size(current);
    if (size > 0) {
        char text[8];
        SET_TEXT(text, "%d", size);
        blast_draw_badge(canvas, grid, current->cursor, text, app->text_scale);
    }
}

static void draw_level(const BlastPictureContent *content, const App *app, const Canvas *canvas)
{
    const BlastGame *game = blast_current_game(content->current);
    BlastGrid grid = blast_window_grid(&game->map, app);
    blast_playback_draw(&content->current->playback, app, canvas, &grid);
    if (blast_state(game) == BLAST_PLAYING)
        draw_selection(content, app, canvas, &grid);
}

void blast_window_draw(const BlastPictureContent *content, const App *app, const Canvas *canvas)
{
    if (content->current)
        draw_level(content, app, canvas);
    else
        blast_draw_title(app->theme, canvas, app->area);
    if (content->celebration->running)
        blast_draw_confetti(canvas, app->area,
                            blast_celebration_progress(content->celebration, app->now));
}
