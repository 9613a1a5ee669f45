#include "scenes/blast/board/playback.h"

#include <math.h>

#include "scenes/blast/board/effects.h"

void blast_playback_start(BlastPlayback *playback, History *history, BlastSoundMode sound_mode)
{
    playback->history = history;
    playback->sound_mode = sound_mode;
    blast_playback_cut_short(playback);
}

const BlastGame *blast_playback_game(const BlastPlayback *playback)
{
    return playback->history->state;
}

/* Call before the move, which is legal, goes into the history. */
static void start_animation(BlastPlayback *playback, App *app, Cell cell)
{
    BlastGame game = *blast_playback_game(playback);
    blast_animation_plan(&playback->animation, &game, cell);
    if (playback->sound_mode == BLAST_WITH_SOUNDS) {
        blast_play(&game, cell, NULL);
        blast_move_sounds_plan(&playback->sounds, app, &playback->animation, blast_state(&game));
    }
    playback->animating = app->animated;
    playback->moved_at = app->now;
    app_animate_until(app, app->animated ? blast_playback_end_time(playback) : app->now);
}

bool blast_playback_select_as(BlastPlayback *playback, App *app, Cell cell, BlastMoveOrigin origin)
{
    const BlastGame *game = blast_playback_game(playback);
    BlastLegality legality = blast_legality(game, cell);
    if (legality != BLAST_LEGAL) {
        playback->refusal = blast_legality_text(legality);
        if (playback->sound_mode == BLAST_WITH_SOUNDS)
            app_play_sound(app, SOUND_REFUSAL);
        return false;
    }
    blast_playback_cut_short(playback);
    playback->blocks_removed = blast_count_blasted(&game->map, cell);
    start_animation(playback, app, cell);
    blast_history_move(playback->history, cell, origin);
    return true;
}

bool blast_playback_select(BlastPlayback *playback, App *app, Cell cell)
{
    return blast_playback_select_as(playback, app, cell, BLAST_OWN_MOVE);
}

void blast_playback_borrow(BlastPlayback *playback)
{
    blast_playback_cut_short(playback);
    history_move(playback->history, BLAST_BORROW_STEP);
}

void blast_playback_undo(BlastPlayback *playback)
{
    blast_playback_cut_short(playback);
    history_undo(playback->history);
}

void blast_playback_redo(BlastPlayback *playback, App *app)
{
    History *history = playback->history;
    blast_playback_cut_short(playback);
    if (!history_can_redo(history))
        return;
    const HistoryStep *step = &history->steps[history->at + 1];
    Cell cell;
    if (!step->is_snapshot && blast_read_move(step->text, &cell) &&
        blast_legality(history->state, cell) == BLAST_LEGAL)
        start_animation(playback, app, cell);
    history_redo(history);
}

void blast_playback_restart(BlastPlayback *playback, const BlastGame *start)
{
    blast_playback_cut_short(playback);
    history_replace(playback->history, start);
}

void blast_playback_rewind(BlastPlayback *playback)
{
    blast_playback_cut_short(playback);
    while (history_can_undo(playback->history))
        history_undo(playback->history);
}

void blast_playback_cut_short(BlastPlayback *playback)
{
    playback->refusal = NULL;
    playback->blocks_removed = 0;
    playback->animating = false;
    playback->sounds = (BlastMoveSounds){0};
}

void blast_playback_skip_animation(BlastPlayback *playback)
{
    playback->animating = false;
}

void blast_playback_forget_refusal(BlastPlayback *playback)
{
    playback->refusal = NULL;
}

void blast_playback_update(BlastPlayback *playback, App *app)
{
    if (app->now >= blast_playback_end_time(playback))
        playback->animating = false;
    blast_move_sounds_play_due(&playback->sounds, app);
}

bool blast_playback_is_at_rest(const BlastPlayback *playback, double now)
{
    return !playback->animating || now - playback->moved_at >= playback->animation.settled;
}

double blast_playback_rest_time(const BlastPlayback *playback, double now)
{
    return playback->animating ? fmax(playback->moved_at + playback->animation.settled, now) : now;
}

double blast_playback_end_time(const BlastPlayback *playback)
{
    return playback->moved_at + fmax(playback->animation.settled, BLAST_BURST_TIME);
}

void blast_playback_draw(const BlastPlayback *playback, const App *app, const Canvas *canvas,
                         const BlastGrid *grid)
{
    if (playback->animating) {
        blast_draw_field(app->theme, canvas, grid);
        blast_draw_animation(canvas, grid, &playback->animation, app->now - playback->moved_at);
    } else {
        blast_draw_map(app->theme, canvas, grid, &blast_playback_game(playback)->map);
    }
}
