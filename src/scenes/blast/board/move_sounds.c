#include "scenes/blast/board/move_sounds.h"

#include <math.h>

static void cue(const App *app, BlastCues *cues, Sound sound, double delay)
{
    cues->waiting[sound] = true;
    cues->at[sound] = app->now + (app->animated ? delay : 0);
}

static Sound sound_of_selecting(int element)
{
    if (element == BLAST_BOMB)
        return SOUND_BOMB_TAKEN;
    return element == BLAST_DETONATOR ? SOUND_DETONATOR : SOUND_BLAST;
}

void blast_cues_plan(App *app, BlastCues *cues, const BlastMotion *motion, BlastState outcome)
{
    *cues = (BlastCues){0};
    cue(app, cues, sound_of_selecting(blast_map_at(&motion->before, motion->selected)), 0);
    for (int i = 0; i < motion->report.shift_count; i++) {
        const BlastShift *shift = &motion->report.shifts[i];
        if (shift->from.y != shift->to.y)
            cue(app, cues, SOUND_FALL, motion->settled);
        else if (!cues->waiting[SOUND_FAN])
            cue(app, cues, SOUND_FAN, blast_motion_stage_start(motion, shift->stage));
    }
    if (outcome != BLAST_PLAYING)
        cue(app, cues, outcome == BLAST_WON ? SOUND_WIN : SOUND_LOSS,
            fmax(motion->settled, BLAST_BURST_TIME / 2));
    blast_cues_play_due(app, cues);
}

/* The animation outlasts every cue, so none needs a timer of its own. */
void blast_cues_play_due(App *app, BlastCues *cues)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (cues->waiting[sound] && app->now >= cues->at[sound]) {
            cues->waiting[sound] = false;
            app_play_sound(app, sound);
        }
    }
}
