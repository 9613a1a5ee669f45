#include "scenes/blast/play/current_level.h"

#include "scenes/blast/levels/progress.h"

static void note_step(BlastCurrentLevel *current, const App *app)
{
    blast_celebration_stop(&current->celebration);
    current->best_before = blast_best_result(app->progress, current->level);
    current->is_aimed = false;
    current->revision++;
}

void blast_current_start(BlastCurrentLevel *current, const App *app, const BlastLevel *level,
                         int number, History *history)
{
    current->level = level;
    current->number = number;
    current->cursor = (Cell){0, 0};
    current->starts++;
    blast_playback_start(&current->playback, history, BLAST_WITH_SOUNDS);
    note_step(current, app);
}

void blast_current_cut_short(BlastCurrentLevel *current)
{
    blast_playback_cut_short(&current->playback);
    blast_celebration_stop(&current->celebration);
}

void blast_current_update(BlastCurrentLevel *current, App *app)
{
    if (!app->animated)
        blast_playback_skip_animation(&current->playback);
    blast_playback_update(&current->playback, app);
    blast_celebration_update(&current->celebration, app);
}

const BlastGame *blast_current_game(const BlastCurrentLevel *current)
{
    return blast_playback_game(&current->playback);
}

int blast_current_group_size(const BlastCurrentLevel *current)
{
    return blast_count_blasted(&blast_current_game(current)->map, current->cursor);
}

int blast_current_borrowed(const BlastCurrentLevel *current)
{
    BlastGame start = blast_level_start(current->level);
    return blast_bombs_borrowed(&start, blast_current_game(current));
}

bool blast_current_had_help(const BlastCurrentLevel *current)
{
    return blast_was_guided(current->playback.history) || blast_current_borrowed(current) > 0;
}

bool blast_current_shows_cursor(const BlastCurrentLevel *current, const App *app)
{
    return current->is_aimed || !app->touch;
}

void blast_current_drop_aim(BlastCurrentLevel *current)
{
    current->is_aimed = false;
}

void blast_current_move_cursor(BlastCurrentLevel *current, Cell cell)
{
    const BlastMap *map = &blast_current_game(current)->map;
    current->cursor =
        (Cell){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
    current->is_aimed = true;
    blast_playback_forget_refusal(&current->playback);
}

static void note_move(BlastCurrentLevel *current, App *app)
{
    note_step(current, app);
    const BlastGame *game = blast_current_game(current);
    if (blast_state(game) != BLAST_WON)
        return;
    if (blast_was_guided(current->playback.history)) {
        blast_store_helped_win(app->progress, current->level);
    } else if (blast_current_borrowed(current) > 0) {
        blast_store_borrowed_win(app->progress, current->level, game->blasts);
    } else {
        blast_store_win(app->progress, current->level, game->blasts);
        blast_current_celebrate(current, app);
    }
}

bool blast_current_select(BlastCurrentLevel *current, App *app, BlastMoveOrigin origin)
{
    bool moved = blast_playback_select_as(&current->playback, app, current->cursor, origin);
    if (moved)
        note_move(current, app);
    return moved;
}

void blast_current_borrow(BlastCurrentLevel *current, const App *app)
{
    blast_playback_borrow(&current->playback);
    note_step(current, app);
}

void blast_current_undo(BlastCurrentLevel *current, const App *app)
{
    blast_playback_undo(&current->playback);
    note_step(current, app);
}

void blast_current_redo(BlastCurrentLevel *current, App *app)
{
    blast_playback_redo(&current->playback, app);
    note_step(current, app);
}

void blast_current_restart(BlastCurrentLevel *current, const App *app)
{
    BlastGame start = blast_level_start(current->level);
    blast_playback_restart(&current->playback, &start);
    note_step(current, app);
}

void blast_current_celebrate(BlastCurrentLevel *current, App *app)
{
    blast_celebration_start(&current->celebration, app);
}
