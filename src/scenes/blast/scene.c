#include "scenes/blast/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/levels/links.h"
#include "scenes/blast/levels/progress.h"

static void receive_search(App *app, JobReply reply)
{
    BlastScene *scene = app->scene;
    blast_hints_receive(&scene->hints, reply);
}

static void end_search(App *app)
{
    BlastScene *scene = app->scene;
    blast_hints_search_ended(&scene->hints, &scene->current);
}

static void enter_new_puzzle(BlastScene *scene, App *app, BlastKeptPuzzle puzzle)
{
    blast_puzzles_keep(&scene->puzzles, puzzle);
    blast_scene_enter_puzzle(scene, app, puzzle.kind);
}

static void receive_puzzle(App *app, JobReply reply)
{
    BlastScene *scene = app->scene;
    BlastKeptPuzzle puzzle;
    if (blast_puzzle_maker_receive(&scene->puzzle_maker, reply, &puzzle))
        enter_new_puzzle(scene, app, puzzle);
}

static const JobKind SEARCH_JOB = {
    .work = blast_hint_search_work, .receive = receive_search, .end = end_search};
static const JobKind PUZZLE_JOB = {.work = blast_generator_work, .receive = receive_puzzle};

/* 0 if no level can be played. */
static int level_to_resume(const BlastScene *scene, const App *app, int likely)
{
    int latest = blast_unfinished_latest_level(&scene->games, &scene->open.pack, likely);
    return latest ? latest : blast_first_unpassed(app->progress, &scene->open.pack);
}

bool blast_scene_start(BlastScene *scene, App *app, const KeyValues *session)
{
    blast_hints_init(&scene->hints, &SEARCH_JOB);
    blast_puzzle_maker_init(&scene->puzzle_maker, &PUZZLE_JOB);
    int stored_number = 0;
    const char *source = NULL;
    const BlastKeptPuzzle *puzzle = NULL;
    if (session) {
        const char *level = key_values_find(session, "level");
        source = key_values_find(session, "pack");
        if (!scan_int(&level, 0, BLAST_MAX_LEVELS, &stored_number) ||
            !blast_unfinished_load(&scene->games, session) ||
            !blast_puzzles_load(&scene->puzzles, session, &puzzle))
            return false;
    }
    blast_open_pack_start(&scene->open, app, source, puzzle);

    int number = level_to_resume(scene, app, stored_number);
    if (number > 0) {
        const BlastLevel *level = &scene->open.pack.levels[number - 1];
        blast_current_start(&scene->current, app, level, number,
                            blast_unfinished_resume(&scene->games, level));
    }
    scene->seen_revision = scene->current.revision;
    return true;
}

void blast_scene_save(const BlastScene *scene, KeyValues *session)
{
    key_values_add(session, "level", "%d", scene->current.number);
    if (scene->open.chosen_source)
        key_values_add(session, "pack", "%s", scene->open.chosen_source);
    blast_puzzles_save(&scene->puzzles, scene->open.puzzle, session);
    blast_unfinished_save(&scene->games, session);
}

void blast_scene_free(BlastScene *scene)
{
    blast_open_pack_free(&scene->open);
    blast_puzzles_free(&scene->puzzles);
    blast_unfinished_free(&scene->games);
}

void blast_scene_update(BlastScene *scene, App *app)
{
    blast_current_update(&scene->current, app);
    if (scene->screen == BLAST_SCREEN_MAP)
        blast_hints_update(&scene->hints, app, &scene->current);
    else
        blast_hints_leave_map(&scene->hints, app);
    if (scene->screen != BLAST_SCREEN_MAKING)
        blast_puzzle_maker_stop(&scene->puzzle_maker, app);

    /* Another pack or puzzle starts a level too, so this sees every change to what is stored. */
    if (scene->seen_revision != scene->current.revision) {
        scene->seen_revision = scene->current.revision;
        blast_card_input_reset(&scene->card_input);
        app_changed(app);
    }
}

bool blast_scene_is(const BlastScene *scene, BlastState state)
{
    return scene->screen == BLAST_SCREEN_MAP &&
           blast_state(blast_current_game(&scene->current)) == state;
}

void blast_scene_show(BlastScene *scene, BlastScreen screen)
{
    scene->screen = screen;
    scene->entry_error[0] = '\0';
    blast_card_input_reset(&scene->card_input);
    blast_current_cut_short(&scene->current);
}

void blast_scene_select(BlastScene *scene, App *app, Cell cell)
{
    blast_current_move_cursor(&scene->current, cell);
    if (blast_shown_solution_is_running(&scene->hints.solution))
        blast_hints_stop(&scene->hints, app);
    else
        blast_current_select(&scene->current, app);
}

void blast_scene_enter_level(BlastScene *scene, App *app, int number)
{
    const BlastLevel *level = &scene->open.pack.levels[number - 1];
    blast_current_start(&scene->current, app, level, number,
                        blast_unfinished_open(&scene->games, level));
    blast_store_visit(app->progress, level);
    blast_scene_show(scene, BLAST_SCREEN_MAP);
}

void blast_scene_enter_code(BlastScene *scene, App *app, const char *typed)
{
    if (strspn(typed, "0123456789") != BLAST_CODE_DIGITS || typed[BLAST_CODE_DIGITS]) {
        SET_TEXT(scene->entry_error, "%s", _("A code has five digits."));
        return;
    }
    int number = blast_code_level((int)strtol(typed, NULL, 10));
    /* Naming the level of a code beyond this pack would give away a longer pack's codes. */
    if (number == 0 || number > scene->open.pack.count)
        SET_TEXT(scene->entry_error, _("No level in this pack has the code %s."), typed);
    else if (scene->open.pack.levels[number - 1].fault)
        SET_TEXT(scene->entry_error, _("Level %d is damaged and cannot be played.\n\n%s"), number,
                 blast_open_pack_fault_of(&scene->open, number));
    else
        blast_scene_enter_level(scene, app, number);
}

void blast_scene_leave_won_level(BlastScene *scene, App *app)
{
    if (scene->open.puzzle) {
        blast_scene_show(scene, BLAST_SCREEN_DIFFICULTY);
        return;
    }
    int next = blast_next_playable(&scene->open.pack, scene->current.number);
    if (next) {
        blast_scene_enter_level(scene, app, next);
        return;
    }
    blast_scene_enter_level(scene, app, blast_first_unpassed(app->progress, &scene->open.pack));
    blast_scene_show(scene, BLAST_SCREEN_END);
    blast_current_celebrate(&scene->current, app);
}

void blast_scene_open_pack(BlastScene *scene, App *app, const char *source)
{
    if (blast_open_pack_choose(&scene->open, app, source))
        blast_scene_enter_level(scene, app, level_to_resume(scene, app, 0));
}

void blast_scene_enter_puzzle(BlastScene *scene, App *app, BlastPuzzleKind kind)
{
    blast_open_pack_enter_puzzle(&scene->open, blast_puzzles_find(&scene->puzzles, kind));
    blast_scene_enter_level(scene, app, 1);
}

bool blast_scene_leave_puzzle(BlastScene *scene, App *app)
{
    if (!scene->open.puzzle)
        return true;
    if (!blast_open_pack_leave_puzzle(&scene->open, app))
        return false;
    blast_scene_enter_level(scene, app, level_to_resume(scene, app, 0));
    return true;
}

void blast_scene_make_puzzle(BlastScene *scene, App *app, const char *typed)
{
    int difficulty = blast_puzzles_last_difficulty(&scene->puzzles);
    if (*typed && (!scan_int(&typed, BLAST_EASIEST, BLAST_HARDEST, &difficulty) || *typed))
        SET_TEXT(scene->entry_error, "%s", _("The difficulty must be a number from 1 to 10."));
    else if (blast_puzzle_maker_start_new(&scene->puzzle_maker, app, difficulty))
        blast_scene_show(scene, BLAST_SCREEN_MAKING);
}

void blast_scene_enter_daily_puzzle(BlastScene *scene, App *app)
{
    const BlastKeptPuzzle *kept = blast_puzzles_find(&scene->puzzles, BLAST_DAILY_PUZZLE);
    int today = platform_today();
    if (kept && kept->difficulty_or_date == today)
        blast_scene_enter_puzzle(scene, app, BLAST_DAILY_PUZZLE);
    else if (blast_puzzle_maker_start_daily(&scene->puzzle_maker, app, today))
        blast_scene_show(scene, BLAST_SCREEN_MAKING);
}

void blast_scene_open_link(BlastScene *scene, App *app, const char *link)
{
    BlastKeptPuzzle puzzle;
    if (blast_read_link(link, app, &puzzle))
        enter_new_puzzle(scene, app, puzzle);
}
