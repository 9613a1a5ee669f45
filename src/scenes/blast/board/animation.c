#include "scenes/blast/board/animation.h"

#include <math.h>
#include <stdlib.h>

#define PAUSE_BEFORE_FALL 0.14
#define LONGEST_ANIMATION 2.0

/* The shifts from `first` up to `end`, which happen together. */
typedef struct {
    int first;
    int end;
    double duration;
} Stage;

static bool is_slide(const BlastShift *shift)
{
    return shift->from.y == shift->to.y;
}

/* Falls share one acceleration, so things in a column never overlap. */
static double shift_duration(const BlastShift *shift)
{
    if (is_slide(shift))
        return 0.12 + 0.1 * sqrt(abs(shift->to.x - shift->from.x));
    return 0.15 * sqrt(shift->to.y - shift->from.y);
}

static Point shift_place(const BlastShift *shift, double time)
{
    double part = progress_at(time, 0, shift_duration(shift));
    part = is_slide(shift) ? part * part * (3 - 2 * part) : part * part;
    return (Point){shift->from.x + part * (shift->to.x - shift->from.x),
                   shift->from.y + part * (shift->to.y - shift->from.y)};
}

static Stage stage_from(const BlastReport *report, int first)
{
    Stage stage = {first, first, 0};
    while (stage.end < report->shift_count &&
           report->shifts[stage.end].stage == report->shifts[first].stage)
        stage.duration = fmax(stage.duration, shift_duration(&report->shifts[stage.end++]));
    return stage;
}

void blast_animation_plan(BlastAnimation *animation, const BlastGame *game, Cell cell)
{
    BlastGame after = *game;
    animation->before = game->map;
    animation->selected = cell;
    blast_play(&after, cell, &animation->report);

    double total = 0;
    for (Stage stage = {0}; stage.end < animation->report.shift_count;) {
        stage = stage_from(&animation->report, stage.end);
        total += stage.duration;
    }
    animation->speed = fmax(1, total / LONGEST_ANIMATION);
    animation->settled = PAUSE_BEFORE_FALL + total / animation->speed;
}

double blast_animation_stage_start(const BlastAnimation *animation, int number)
{
    const BlastReport *report = &animation->report;
    double total = 0;
    for (Stage stage = {0};
         stage.end < report->shift_count && report->shifts[stage.end].stage < number;) {
        stage = stage_from(report, stage.end);
        total += stage.duration;
    }
    return PAUSE_BEFORE_FALL + total / animation->speed;
}

static BlastMap map_after_removal(const BlastAnimation *animation)
{
    BlastMap map = animation->before;
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++)
            if (animation->report.removed.has[y][x])
                map.cells[y][x] = BLAST_EMPTY;
    return map;
}

BlastGust blast_animation_frame(const BlastAnimation *animation, double time, BlastSprites *sprites)
{
    const BlastShift *shifts = animation->report.shifts;
    BlastMap map = map_after_removal(animation);
    BlastGust gust = {0};
    time = (time - PAUSE_BEFORE_FALL) * animation->speed;

    for (Stage stage = {0}; stage.end < animation->report.shift_count && time > 0;) {
        stage = stage_from(&animation->report, stage.end);
        for (int i = stage.first; i < stage.end; i++)
            map.cells[shifts[i].from.y][shifts[i].from.x] = BLAST_EMPTY;
        for (int i = stage.first; i < stage.end; i++) {
            const BlastShift *shift = &shifts[i];
            if (time >= stage.duration) {
                map.cells[shift->to.y][shift->to.x] = shift->element;
                continue;
            }
            Point at = shift_place(shift, time);
            blast_sprites_add(sprites, at, shift->element);
            if (is_slide(shift))
                gust = (BlastGust){true, {shift->from.x, shift->from.y}, at};
        }
        time -= stage.duration;
    }
    blast_sprites_add_map(sprites, &map);
    return gust;
}
