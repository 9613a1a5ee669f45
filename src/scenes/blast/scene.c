#include "scenes/blast/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/assist/loss_warning.h"
#include "scenes/blast/levels/links.h"
#include "scenes/blast/levels/place.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/play/daily.h"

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

/* `version` names one of the level's unfinished games, or is 0 for the latest. */
static void start_level(BlastScene *scene, App *app, int number, uint64_t version)
{
    const BlastLevel *level = &scene->open.pack.levels[number - 1];
    blast_current_start(&scene->current, app, level, number,
                        blast_unfinished_open(&scene->games, app, &scene->open, number, version));
    blast_scene_show(scene, BLAST_SCREEN_MAP);
}

/* Takes the puzzle's text. */
static void start_puzzle(BlastScene *scene, App *app, BlastKeptPuzzle puzzle, uint64_t version)
{
    blast_puzzles_keep(&scene->puzzles, puzzle);
    blast_open_pack_enter_puzzle(&scene->open, blast_puzzles_find(&scene->puzzles, puzzle.kind));
    start_level(scene, app, 1, version);
}

static void receive_puzzle(App *app, JobReply reply)
{
    BlastScene *scene = app->scene;
    BlastKeptPuzzle puzzle;
    if (blast_puzzle_maker_receive(&scene->puzzle_maker, reply, &puzzle))
        start_puzzle(scene, app, puzzle, 0);
}

static const JobKind SEARCH_JOB = {
    .work = blast_hint_search_work, .receive = receive_search, .end = end_search};
static const JobKind PUZZLE_JOB = {.work = blast_generator_work, .receive = receive_puzzle};

static BlastPlace current_place(const BlastScene *scene)
{
    return (BlastPlace){scene->current.number, blast_level_key(scene->current.level)};
}

/* 0 if no level can be played. */
static int level_to_resume(const BlastScene *scene, App *app)
{
    Findings findings = {0};
    number_store_sync(app->progress, &findings);
    app_report(app, _("Progress could not be stored"), &findings);

    const BlastPack *pack = blast_open_pack_levels(&scene->open);
    BlastPlace place = blast_stored_place(app->progress, scene->open.full_source);
    int number = blast_find_place(pack, place);
    /* The level was edited or removed. */
    if (!number && place.number)
        number = blast_next_playable(pack, place.number - 1);
    if (!number)
        number = blast_unfinished_latest_level(&scene->games, pack);
    return number ? number : blast_first_unpassed(app->progress, pack);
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
            !blast_puzzles_load(&scene->puzzles, session, &puzzle))
            return false;
    }
    if (!blast_unfinished_start(&scene->games, app, session))
        return false;
    bool is_free = blast_open_pack_start(&scene->open, app, source);
    int number = 0;
    if (puzzle && is_free) {
        blast_open_pack_enter_puzzle(&scene->open, puzzle);
        number = 1;
    } else if (!puzzle && scene->games.history.count > 0) {
        number = blast_find_place(&scene->open.pack, (BlastPlace){stored_number, scene->games.key});
    }
    if (!number)
        number = level_to_resume(scene, app);
    if (number > 0) {
        const BlastLevel *level = &scene->open.pack.levels[number - 1];
        blast_current_start(&scene->current, app, level, number,
                            blast_unfinished_resume(&scene->games, app, &scene->open, number));
        /* Opening a window moves no place, but an older session may be the only record of one. */
        if (!scene->open.puzzle &&
            !blast_stored_place(app->progress, scene->open.full_source).number)
            blast_store_place(app->progress, scene->open.full_source, current_place(scene));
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
    blast_game_list_free(&scene->game_list);
    blast_own_packs_free(&scene->own_packs);
    blast_puzzles_free(&scene->puzzles);
    blast_unfinished_free(&scene->games);
}

/* Once the solver has had its look at a won level, the last star's target is settled. */
static void store_search(BlastScene *scene, App *app)
{
    const BlastKnownPositions *known = &scene->hints.known;
    if (blast_scene_is(scene, BLAST_WON) &&
        !blast_known_wants_search(blast_known_level_start(known)) &&
        blast_store_search(app->progress, scene->current.level, known->fewest_blasts))
        app_changed(app);
}

void blast_scene_update(BlastScene *scene, App *app)
{
    blast_current_update(&scene->current, app);
    if (scene->screen == BLAST_SCREEN_MAP)
        blast_hints_update(&scene->hints, app, &scene->current, blast_scene_warns(scene, app));
    else
        blast_hints_leave_map(&scene->hints, app);
    store_search(scene, app);
    if (scene->screen != BLAST_SCREEN_MAKING)
        blast_puzzle_maker_stop(&scene->puzzle_maker, app);
    else if (!job_running(app, &PUZZLE_JOB))
        blast_scene_show(scene, scene->behind_dialog);

    /* Another pack or puzzle starts a level too, so this sees every change to what is stored. */
    if (scene->seen_revision != scene->current.revision) {
        scene->seen_revision = scene->current.revision;
        blast_card_input_reset(&scene->card_input);
        if (!scene->open.puzzle)
            blast_store_place(app->progress, scene->open.full_source, current_place(scene));
        else if (blast_open_pack_date(&scene->open))
            blast_daily_record(app, scene->current.level, blast_open_pack_date(&scene->open));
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
    if (screen == BLAST_SCREEN_MENU || screen == BLAST_SCREEN_MAP || screen == BLAST_SCREEN_END)
        scene->behind_dialog = screen == BLAST_SCREEN_MAP ? screen : BLAST_SCREEN_MENU;
    scene->entry_error[0] = '\0';
    scene->refused_text[0] = '\0';
    blast_card_input_reset(&scene->card_input);
    blast_current_cut_short(&scene->current);
}

void blast_scene_select(BlastScene *scene, App *app, Cell cell)
{
    blast_current_move_cursor(&scene->current, cell);
    if (blast_shown_solution_is_running(&scene->hints.solution))
        blast_hints_stop(&scene->hints, app);
    else
        blast_hints_select(&scene->hints, app, &scene->current);
}

bool blast_scene_can_continue(const BlastScene *scene, const App *app)
{
    const BlastCurrentLevel *current = &scene->current;
    return current->level && (scene->open.puzzle || current->playback.history->count > 1 ||
                              current->number != blast_next_playable(&scene->open.pack, 0) ||
                              blast_level_is_passed(app->progress, current->level));
}

bool blast_scene_warns(const BlastScene *scene, const App *app)
{
    return blast_loss_warning_is_on(app, &scene->open, scene->current.number);
}

int blast_scene_place(const BlastScene *scene, App *app)
{
    return scene->open.puzzle ? level_to_resume(scene, app) : scene->current.number;
}

void blast_scene_enter_level(BlastScene *scene, App *app, int number)
{
    blast_open_pack_leave_puzzle(&scene->open);
    start_level(scene, app, number, 0);
    blast_store_visit(app->progress, scene->current.level);
}

/* A code fits every pack, so the player is told which it was tried on. */
static void open_by_code(BlastScene *scene, App *app, int number, const char *pack_name)
{
    blast_scene_enter_level(scene, app, number);
    app_toast(app, _("The code opened level %d of “%s”."), number, pack_name);
}

void blast_scene_enter_code(BlastScene *scene, App *app, const char *typed)
{
    SET_TEXT(scene->refused_text, "%s", typed);
    if (strspn(typed, "0123456789") != BLAST_CODE_DIGITS || typed[BLAST_CODE_DIGITS]) {
        SET_TEXT(scene->entry_error, "%s", _("A code has five digits."));
        return;
    }
    int number = blast_code_level((int)strtol(typed, NULL, 10));
    const BlastPack *pack = blast_open_pack_levels(&scene->open);
    Buffer name = {0};
    blast_open_pack_source_name(&scene->open, &name);
    /* Naming the level of a code beyond this pack would give away a longer pack's codes. */
    if (number == 0 || number > pack->count)
        SET_TEXT(scene->entry_error, _("No level in “%s” has the code %s."), buffer_text(&name),
                 typed);
    else if (pack->levels[number - 1].fault)
        SET_TEXT(scene->entry_error, _("Level %d is damaged and cannot be played.\n\n%s"), number,
                 blast_open_pack_fault_of(&scene->open, number));
    else
        open_by_code(scene, app, number, buffer_text(&name));
    buffer_free(&name);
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
        blast_scene_enter_level(scene, app, level_to_resume(scene, app));
}

void blast_scene_resume_game(BlastScene *scene, App *app, const BlastListedGame *game)
{
    BlastKeptPuzzle puzzle = game->puzzle;
    if (puzzle.text) {
        puzzle.text = copy_string(puzzle.text);
        start_puzzle(scene, app, puzzle, game->version);
        return;
    }
    int number = 0;
    if (strcmp(game->source, scene->open.full_source) == 0 ||
        blast_open_pack_choose(&scene->open, app, game->source))
        number = blast_find_place(blast_open_pack_levels(&scene->open), game->place);
    if (number) {
        blast_open_pack_leave_puzzle(&scene->open);
        start_level(scene, app, number, game->version);
    } else {
        start_puzzle(scene, app, blast_level_as_puzzle(&game->level), game->version);
        app_toast(app, "%s", _("Its pack no longer has this level, so it is played by itself."));
    }
}

void blast_scene_ask_about_game(BlastScene *scene, int index)
{
    scene->listed_game = index;
    blast_scene_show(scene, BLAST_SCREEN_LISTED_GAME);
}

void blast_scene_discard_game(BlastScene *scene, App *app, const BlastListedGame *game)
{
    BlastScreen behind = scene->behind_dialog;
    if (blast_unfinished_discard(&scene->games, app, game->version))
        start_level(scene, app, scene->current.number, 0);
    blast_scene_show(scene, behind);
}

void blast_scene_enter_puzzle(BlastScene *scene, App *app, BlastPuzzleKind kind)
{
    blast_open_pack_enter_puzzle(&scene->open, blast_puzzles_find(&scene->puzzles, kind));
    start_level(scene, app, 1, 0);
}

void blast_scene_make_puzzle(BlastScene *scene, App *app, const char *typed)
{
    SET_TEXT(scene->refused_text, "%s", typed);
    int difficulty = blast_puzzles_last_difficulty(&scene->puzzles);
    if (*typed && (!scan_int(&typed, BLAST_EASIEST, BLAST_HARDEST, &difficulty) || *typed))
        SET_TEXT(scene->entry_error, "%s", _("The difficulty must be a number from 1 to 10."));
    else if (blast_puzzle_maker_start_new(&scene->puzzle_maker, app, difficulty))
        blast_scene_show(scene, BLAST_SCREEN_MAKING);
}

void blast_scene_enter_daily_puzzle(BlastScene *scene, App *app, int date)
{
    const BlastKeptPuzzle *kept = blast_puzzles_find(&scene->puzzles, BLAST_DAILY_PUZZLE);
    if (kept && kept->difficulty_or_date == date)
        blast_scene_enter_puzzle(scene, app, BLAST_DAILY_PUZZLE);
    else if (blast_puzzle_maker_start_daily(&scene->puzzle_maker, app, date))
        blast_scene_show(scene, BLAST_SCREEN_MAKING);
}

void blast_scene_open_link(BlastScene *scene, App *app, const char *link)
{
    BlastKeptPuzzle puzzle;
    if (blast_read_link(link, app, &puzzle))
        start_puzzle(scene, app, puzzle, 0);
}
