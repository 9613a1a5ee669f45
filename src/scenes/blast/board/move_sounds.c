#include "scenes/blast/board/move_sounds.h"

#include <math.h>

static void schedule(const App *app, BlastMoveSounds *sounds, Sound sound, double delay)
{
    sounds->waiting[sound] = true;
    sounds->at[sound] = app->now + (app->animated ? delay : 0);
}

static Sound sound_of_selecting(int element)
{
    if (element == BLAST_BOMB)
        return SOUND_BOMB_TAKEN;
    return element == BLAST_DETONATOR ? SOUND_DETONATOR : SOUND_BLAST;
}

void blast_move_sounds_plan(BlastMoveSounds *sounds, App *app, const BlastAnimation *animation,
                            BlastState outcome)
{
    *sounds = (BlastMoveSounds){0};
    schedule(app, sounds, sound_of_selecting(blast_map_at(&animation->before, animation->selected)),
             0);
    for (int i = 0; i < animation->report.shift_count; i++) {
        const BlastShift *shift = &animation->report.shifts[i];
        if (shift->from.y != shift->to.y)
            schedule(app, sounds, SOUND_FALL, animation->settled);
        else if (!sounds->waiting[SOUND_FAN])
            schedule(app, sounds, SOUND_FAN, blast_animation_stage_start(animation, shift->stage));
    }
    if (outcome != BLAST_PLAYING)
        schedule(app, sounds, outcome == BLAST_WON ? SOUND_WIN : SOUND_LOSS,
                 fmax(animation->settled, BLAST_BURST_TIME / 2));
    blast_move_sounds_play_due(sounds, app);
}

/* The animation outlasts every sound, so none needs a timer of its own. */
void blast_move_sounds_play_due(BlastMoveSounds *sounds, App *app)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (sounds->waiting[sound] && app->now >= sounds->at[sound]) {
            sounds->waiting[sound] = false;
            app_play_sound(app, sound);
        }
    }
}
