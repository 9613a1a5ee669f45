#include "scenes/blast/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/levels/progress.h"

const BlastLevel *blast_scene_level(const BlastScene *scene)
{
    return &scene->pack.levels[scene->level - 1];
}

const History *blast_scene_history(const BlastScene *scene)
{
    return &scene->shelf.games[0].history;
}

const BlastGame *blast_scene_game(const BlastScene *scene)
{
    return blast_scene_history(scene)->state;
}

bool blast_scene_is(const BlastScene *scene, BlastState state)
{
    return scene->screen == BLAST_SCREEN_MAP && blast_state(blast_scene_game(scene)) == state;
}

int blast_scene_group_size(const BlastScene *scene)
{
    const BlastMap *map = &blast_scene_game(scene)->map;
    int element = blast_map_at(map, scene->cursor);
    if (!blast_is_block(element) && element != BLAST_DETONATOR)
        return 0;
    BlastCellSet removed;
    blast_removal(map, scene->cursor, &removed);
    return removed.count - (element == BLAST_DETONATOR);
}

/* Cuts short whatever was still being shown of the last step. */
static void calm_down(BlastScene *scene)
{
    scene->refusal[0] = '\0';
    scene->removed = 0;
    scene->moving = false;
    scene->cheering = false;
    scene->cues = (BlastMoveSounds){0};
    scene->classic = (BlastClassic){0};
}

static void cheer(App *app)
{
    BlastScene *scene = app->scene;
    scene->cheering = app->animated;
    scene->cheered_at = app->now;
    if (scene->cheering)
        app_animate_until(app, app->now + BLAST_CHEER_TIME);
}

void blast_show_screen(App *app, BlastScreen screen)
{
    BlastScene *scene = app->scene;
    scene->screen = screen;
    if (screen != BLAST_SCREEN_MAKING)
        blast_stop_making_puzzle(app);
    calm_down(scene);
}

void blast_set_level(App *app, int number)
{
    BlastScene *scene = app->scene;
    scene->level = number;
    scene->aid.active = false;
    blast_shelf_take(&scene->shelf, blast_scene_level(scene));
    scene->best_before = blast_best_result(app->progress, blast_scene_level(scene));
    scene->cursor = (Cell){0, 0};
    calm_down(scene);
}

void blast_enter_level(App *app, int number)
{
    blast_set_level(app, number);
    blast_record_visit(app->progress, blast_scene_level(app->scene));
    blast_show_screen(app, BLAST_SCREEN_MAP);
    app_changed(app);
}

static const char *fault_of_level(const BlastScene *scene, int number)
{
    for (size_t i = 0; i < scene->faults.count; i++)
        if (scene->faults.items[i].place.level == number)
            return scene->faults.items[i].message;
    return "";
}

void blast_enter_code(App *app, const char *text)
{
    BlastScene *scene = app->scene;
    if (strspn(text, "0123456789") != BLAST_CODE_DIGITS || text[BLAST_CODE_DIGITS]) {
        SET_TEXT(scene->refusal, "%s", _("A code has five digits."));
        return;
    }
    int number = blast_code_level((int)strtol(text, NULL, 10));
    /* Naming the level of a code beyond this pack would give away a longer pack's codes. */
    if (number == 0 || number > scene->pack.count)
        SET_TEXT(scene->refusal, _("No level in this pack has the code %s."), text);
    else if (scene->pack.levels[number - 1].fault)
        SET_TEXT(scene->refusal, _("Level %d is damaged and cannot be played.\n\n%s"), number,
                 fault_of_level(scene, number));
    else
        blast_enter_level(app, number);
}

void blast_leave_won_level(App *app)
{
    BlastScene *scene = app->scene;
    if (scene->puzzles.playing) {
        blast_show_screen(app, BLAST_SCREEN_DIFFICULTY);
        return;
    }
    int next = blast_next_playable(&scene->pack, scene->level);
    if (next) {
        blast_enter_level(app, next);
        return;
    }
    blast_enter_level(app, blast_first_unpassed(app->progress, &scene->pack));
    blast_show_screen(app, BLAST_SCREEN_END);
    cheer(app);
}

void blast_move_cursor(App *app, Cell cell)
{
    BlastScene *scene = app->scene;
    const BlastMap *map = &blast_scene_game(scene)->map;
    scene->cursor =
        (Cell){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
    scene->refusal[0] = '\0';
}

/* Call before each change to the game. */
static History *begin_step(App *app)
{
    BlastScene *scene = app->scene;
    calm_down(scene);
    scene->best_before = blast_best_result(app->progress, blast_scene_level(scene));
    app_changed(app);
    return &scene->shelf.games[0].history;
}

static double motion_end(const BlastScene *scene)
{
    return scene->moved_at + fmax(scene->motion.settled, BLAST_BURST_TIME);
}

static void start_motion(App *app, Cell cell)
{
    BlastScene *scene = app->scene;
    BlastGame after = *blast_scene_game(scene);
    blast_animation_plan(&scene->motion, &after, cell);
    blast_play(&after, cell, NULL);
    blast_move_sounds_plan(&scene->cues, app, &scene->motion, blast_state(&after));
    if (!app->animated)
        return;
    scene->moving = true;
    scene->moved_at = app->now;
    app_animate_until(app, motion_end(scene));
}

static void make_move(App *app, const char *mark)
{
    BlastScene *scene = app->scene;
    BlastLegality legality = blast_legality(blast_scene_game(scene), scene->cursor);
    if (legality != BLAST_LEGAL) {
        SET_TEXT(scene->refusal, "%s", blast_legality_text(legality));
        app_play_sound(app, SOUND_REFUSAL);
        return;
    }
    History *history = begin_step(app);
    scene->removed = blast_scene_group_size(scene);
    start_motion(app, scene->cursor);
    char move[32];
    SET_TEXT(move, "%d,%d%s", scene->cursor.x + 1, scene->cursor.y + 1, mark);
    history_move(history, move);

    const BlastGame *game = history->state;
    if (blast_state(game) != BLAST_WON)
        return;
    if (blast_was_shown(history)) {
        blast_record_shown_win(app->progress, blast_scene_level(scene));
    } else {
        blast_record_win(app->progress, blast_scene_level(scene), game->blasts);
        cheer(app);
    }
}

void blast_select(App *app)
{
    const BlastScene *scene = app->scene;
    if (scene->aid.showing)
        blast_aid_stop(app, NULL);
    else
        make_move(app, "");
}

void blast_play_shown_move(App *app)
{
    make_move(app, BLAST_SHOWN_MARK);
}

void blast_undo(App *app)
{
    history_undo(begin_step(app));
}

void blast_redo(App *app)
{
    History *history = begin_step(app);
    if (!history_can_redo(history))
        return;
    const HistoryStep *step = &history->steps[history->at + 1];
    Cell cell;
    if (!step->is_snapshot && blast_read_move(step->text, &cell) &&
        blast_legality(history->state, cell) == BLAST_LEGAL)
        start_motion(app, cell);
    history_redo(history);
}

void blast_restart(App *app)
{
    BlastGame start = blast_level_start(blast_scene_level(app->scene));
    history_replace(begin_step(app), &start);
}

void blast_update(App *app)
{
    BlastScene *scene = app->scene;
    if (scene->moving && (!app->animated || app->now >= motion_end(scene)))
        scene->moving = false;
    if (!app->animated || app->now >= scene->cheered_at + BLAST_CHEER_TIME)
        scene->cheering = false;
    blast_move_sounds_play_due(&scene->cues, app);
    blast_aid_follow(app);
}
