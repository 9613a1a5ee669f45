#include "scenes/blast/actions.h"

#include <string.h>

#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/classic/classic.h"
#include "scenes/blast/gallery_actions.h"
#include "scenes/blast/levels/links.h"
#include "scenes/blast/levels/pack_saving.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/play/daily.h"
#include "scenes/blast/scene.h"
#include "ui/graphics/icons.h"

static BlastScene *scene_of(const App *app)
{
    return app->scene;
}

static bool has_level(const App *app, const char *unused)
{
    return scene_of(app)->current.level != NULL;
}

static bool has_pack(const App *app, const char *unused)
{
    return blast_next_playable(blast_open_pack_levels(&scene_of(app)->open), 0) > 0;
}

static bool has_faults(const App *app, const char *unused)
{
    return !scene_of(app)->open.puzzle && scene_of(app)->open.faults.count > 0;
}

static bool is_open_pack(const App *app, const char *source)
{
    return strcmp(scene_of(app)->open.source, source) == 0;
}

static bool has_daily_result(const App *app, const char *unused)
{
    int date = blast_open_pack_date(&scene_of(app)->open);
    return date && daily_result(app->progress, &BLAST_DAILY_SERIES, date).mark != DAILY_UNSOLVED;
}

static bool is_asking_about_game(const App *app, const char *unused)
{
    return scene_of(app)->screen == BLAST_SCREEN_LISTED_GAME;
}

static bool has_last_puzzle(const App *app, const char *unused)
{
    return blast_puzzles_find(&scene_of(app)->puzzles, BLAST_NEW_PUZZLE) != NULL;
}

static bool has_shared_level(const App *app, const char *unused)
{
    return blast_puzzles_find(&scene_of(app)->puzzles, BLAST_SHARED_PUZZLE) != NULL;
}

static bool is_off_menu(const App *app, const char *unused)
{
    return scene_of(app)->screen != BLAST_SCREEN_MENU;
}

static bool is_asking_for_code(const App *app, const char *unused)
{
    return scene_of(app)->screen == BLAST_SCREEN_CODE;
}

static bool is_asking_for_difficulty(const App *app, const char *unused)
{
    return scene_of(app)->screen == BLAST_SCREEN_DIFFICULTY;
}

static bool is_on_map(const App *app, const char *unused)
{
    return scene_of(app)->screen == BLAST_SCREEN_MAP;
}

static bool is_playing(const App *app, const char *unused)
{
    return blast_scene_is(app->scene, BLAST_PLAYING);
}

static bool is_won(const App *app, const char *unused)
{
    return blast_scene_is(app->scene, BLAST_WON);
}

static bool is_lost(const App *app, const char *unused)
{
    return blast_scene_is(app->scene, BLAST_LOST);
}

static bool can_undo(const App *app, const char *unused)
{
    return is_on_map(app, "") && history_can_undo(scene_of(app)->current.playback.history);
}

static bool can_redo(const App *app, const char *unused)
{
    return is_on_map(app, "") && history_can_redo(scene_of(app)->current.playback.history);
}

static bool hints_are_busy(const App *app, const char *unused)
{
    return blast_hints_are_busy(&scene_of(app)->hints);
}

static bool has_way_back(const App *app, const char *unused)
{
    return blast_hints_undos_to_offer(&scene_of(app)->hints) > 0;
}

static bool warning_is_on(const App *app, const char *unused)
{
    return blast_scene_warns(app->scene, app);
}

static bool classic_is_on(const App *app, const char *unused)
{
    return blast_classic_is_on(app);
}

static bool has_editor(const App *app)
{
    return app_can_start_program(app, "blast-editor");
}

/* The argument is "columns rows". */
static void step_cursor(App *app, const char *step)
{
    int x = 0;
    int y = 0;
    Cell cursor = scene_of(app)->current.cursor;
    if (scan_int(&step, -BLAST_MAX_WIDTH, BLAST_MAX_WIDTH, &x) &&
        scan_int(&step, -BLAST_MAX_HEIGHT, BLAST_MAX_HEIGHT, &y))
        blast_current_move_cursor(&scene_of(app)->current, (Cell){cursor.x + x, cursor.y + y});
}

/* The argument may name a cell, as "x,y", in place of the cursor's. */
static void select_cell(App *app, const char *move)
{
    const BlastCurrentLevel *current = &scene_of(app)->current;
    Cell cell = current->cursor;
    if (!*move || (blast_parse_move(move, &cell) &&
                   blast_map_contains(&blast_current_game(current)->map, cell)))
        blast_scene_select(app->scene, app, cell);
}

static void undo(App *app, const char *unused)
{
    blast_current_undo(&scene_of(app)->current, app);
}

static void redo(App *app, const char *unused)
{
    blast_current_redo(&scene_of(app)->current, app);
}

static void restart(App *app, const char *unused)
{
    blast_current_restart(&scene_of(app)->current, app);
}

static void next_level(App *app, const char *unused)
{
    blast_scene_leave_won_level(app->scene, app);
}

static void hint(App *app, const char *unused)
{
    blast_hints_request(&scene_of(app)->hints, app, BLAST_WANTS_HINT);
}

static void show_solution(App *app, const char *unused)
{
    blast_hints_request(&scene_of(app)->hints, app, BLAST_WANTS_SOLUTION);
}

static void ask_if_winnable(App *app, const char *unused)
{
    blast_hints_request(&scene_of(app)->hints, app, BLAST_WANTS_VERDICT);
}

static void borrow(App *app, const char *unused)
{
    blast_current_borrow(&scene_of(app)->current, app);
}

static void stop_hints(App *app, const char *unused)
{
    blast_hints_stop(&scene_of(app)->hints, app);
}

static void go_back(App *app, const char *unused)
{
    BlastScene *scene = app->scene;
    for (int undos = blast_hints_undos_to_offer(&scene->hints); undos > 0; undos--)
        blast_current_undo(&scene->current, app);
}

static void toggle_warning(App *app, const char *unused)
{
    blast_hints_set_warning(&scene_of(app)->hints, app, !warning_is_on(app, ""));
}

static void toggle_classic(App *app, const char *unused)
{
    blast_classic_toggle(app);
}

static void show_map(App *app, const char *unused)
{
    blast_scene_show(app->scene, BLAST_SCREEN_MAP);
}

static void enter_first_unpassed(App *app, const char *unused)
{
    BlastScene *scene = app->scene;
    int number = blast_first_unpassed(app->progress, blast_open_pack_levels(&scene->open));
    /* Entering it anew could swap this window's game for another's. */
    if (!scene->open.puzzle && number == scene->current.number)
        show_map(app, "");
    else
        blast_scene_enter_level(scene, app, number);
}

static void show_menu(App *app, const char *unused)
{
    blast_scene_show(app->scene, BLAST_SCREEN_MENU);
}

static void show_about(App *app, const char *unused)
{
    blast_scene_show(app->scene, BLAST_SCREEN_ABOUT);
}

static void close_dialog(App *app, const char *unused)
{
    blast_scene_show(app->scene, scene_of(app)->behind_dialog);
}

static void share_result(App *app, const char *unused)
{
    daily_share_result(app, &BLAST_DAILY_SERIES, blast_open_pack_date(&scene_of(app)->open));
}

static void ask_for_code(App *app, const char *unused)
{
    blast_scene_show(app->scene, BLAST_SCREEN_CODE);
}

static void enter_code(App *app, const char *typed)
{
    blast_scene_enter_code(app->scene, app, typed);
}

static void open_pack(App *app, const char *path)
{
    if (*path) {
        blast_scene_open_pack(app->scene, app, path);
        return;
    }
    app_ask_for_file(app, (FileRequest){.title = _("Open Levels"),
                                        .action = "open",
                                        .filter_name = _("Blast levels"),
                                        .endings = "lvl blast txt csv"});
}

static void save_pack(App *app, const char *path)
{
    if (*path)
        blast_save_pack(&scene_of(app)->open, app, path);
    else
        blast_ask_where_to_save(&scene_of(app)->open, app);
}

static void show_faults(App *app, const char *unused)
{
    blast_open_pack_report_faults(&scene_of(app)->open, app);
}

static void start_editor(App *app, const char *unused)
{
    const BlastScene *scene = app->scene;
    if (scene->open.puzzle)
        blast_edit_puzzle(scene->open.puzzle, scene->current.level, app);
    else
        app_start_program(app, "blast-editor", scene->open.source);
}

static void ask_for_difficulty(App *app, const char *unused)
{
    blast_scene_show(app->scene, BLAST_SCREEN_DIFFICULTY);
}

static void make_puzzle(App *app, const char *typed)
{
    blast_scene_make_puzzle(app->scene, app, typed);
}

static void enter_last_puzzle(App *app, const char *unused)
{
    blast_scene_enter_puzzle(app->scene, app, BLAST_NEW_PUZZLE);
}

static void enter_daily_puzzle(App *app, const char *unused)
{
    blast_scene_enter_daily_puzzle(app->scene, app, platform_today());
}

static void enter_shared_level(App *app, const char *unused)
{
    blast_scene_enter_puzzle(app->scene, app, BLAST_SHARED_PUZZLE);
}

static void share(App *app, const char *unused)
{
    blast_share_level(scene_of(app)->current.level, app);
}

static void open_link(App *app, const char *link)
{
    blast_scene_open_link(app->scene, app, link);
}

#define CURSOR N_("Cursor")
#define PLAYING N_("Playing")
#define STUCK N_("When Stuck")
#define LEVELS N_("Levels")
#define PACK(action, source, title, text)                                                          \
    {.name = (action),                                                                             \
     .label = (title),                                                                             \
     .run = blast_on_open_built_in,                                                                \
     .argument = (source),                                                                         \
     .checked = is_open_pack},

/* clang-format off */
const Action BLAST_ACTIONS[] = {
    {.name = "left", .label = N_("Move Left"), .group = CURSOR, .keys = "Left",
     .run = step_cursor, .argument = "-1 0", .enabled = is_playing},
    {.name = "right", .label = N_("Move Right"), .group = CURSOR, .keys = "Right",
     .run = step_cursor, .argument = "1 0", .enabled = is_playing},
    {.name = "up", .label = N_("Move Up"), .group = CURSOR, .keys = "Up",
     .run = step_cursor, .argument = "0 -1", .enabled = is_playing},
    {.name = "down", .label = N_("Move Down"), .group = CURSOR, .keys = "Down",
     .run = step_cursor, .argument = "0 1", .enabled = is_playing},
    {.name = "far-left", .label = N_("Go to the Left Edge"), .group = CURSOR, .keys = "Home",
     .run = step_cursor, .argument = "-37 0", .enabled = is_playing},
    {.name = "far-right", .label = N_("Go to the Right Edge"), .group = CURSOR, .keys = "End",
     .run = step_cursor, .argument = "37 0", .enabled = is_playing},
    {.name = "top", .label = N_("Go to the Top"), .group = CURSOR, .keys = "PageUp",
     .run = step_cursor, .argument = "0 -19", .enabled = is_playing},
    {.name = "bottom", .label = N_("Go to the Bottom"), .group = CURSOR, .keys = "PageDown",
     .run = step_cursor, .argument = "0 19", .enabled = is_playing},

    {.name = "hint", .label = N_("Hint"), .group = STUCK, .keys = "H", .icon = ICON_BULB,
     .shows_label = true,
     .run = hint, .enabled = is_playing},
    {.name = "solve", .label = N_("Show Solution"), .group = STUCK, .keys = "Shift+H",
     .icon = ICON_WAND, .caption = N_("Solution"),
     .question = N_("The level will play itself to the end. That passes it, but is not your "
                    "result."),
     .run = show_solution, .enabled = is_playing},
    {.name = "stop", .label = N_("Stop the Search or Solution"), .group = STUCK, .keys = "Escape",
     .icon = ICON_STOP, .caption = N_("Stop"),
     .run = stop_hints, .enabled = hints_are_busy},
    {.name = "can-win", .label = N_("Can I Still Win?"), .group = STUCK, .keys = "A",
     .icon = ICON_HELP,
     .run = ask_if_winnable, .enabled = is_playing},
    {.name = "borrow", .label = N_("Borrow a Bomb"), .group = STUCK, .keys = "Shift+B",
     .run = borrow, .enabled = is_lost},
    {.name = "go-back", .label = N_("Undo to a Winnable Position"), .group = STUCK, .keys = "B",
     .icon = ICON_TO_START, .caption = N_("Way Back"),
     .run = go_back, .enabled = has_way_back},
    {.name = "warn", .label = N_("Warn When There Is No Way to Win"), .group = STUCK, .keys = "W",
     .run = toggle_warning, .checked = warning_is_on},

    {.name = "select", .label = N_("Blast, or Take a Bomb"), .group = PLAYING,
     .keys = "Enter Space",
     .run = select_cell, .enabled = is_playing},
    {.name = "next", .label = N_("Next Level, After a Win"), .group = PLAYING, .keys = "Enter",
     .run = next_level, .enabled = is_won},
    {.name = "retry", .label = N_("Try Again, After a Loss"), .group = PLAYING, .keys = "Enter",
     .run = restart, .enabled = is_lost},
    {.name = "undo", .label = N_("Undo"), .group = PLAYING, .keys = "Ctrl+Z U Backspace",
     .icon = ICON_UNDO,
     .run = undo, .enabled = can_undo},
    {.name = "redo", .label = N_("Redo"), .group = PLAYING, .keys = "Ctrl+Shift+Z Ctrl+Y Y",
     .icon = ICON_REDO,
     .run = redo, .enabled = can_redo},
    {.name = "restart", .label = N_("Restart"), .group = PLAYING, .keys = "R Ctrl+R",
     .icon = ICON_TURN_LEFT,
     .run = restart, .enabled = can_undo},
    {.name = "menu", .label = N_("Back to the Menu"), .group = PLAYING, .keys = "Escape",
     .icon = ICON_BACK,
     .run = show_menu, .enabled = is_off_menu},

    {.name = "levels", .label = N_("Choose a Level"), .group = LEVELS, .keys = "L Ctrl+L",
     .icon = ICON_GRID,
     .run = blast_on_show_levels, .enabled = has_pack},
    {.name = "code", .label = N_("Enter a Code…"), .group = LEVELS, .keys = "C",
     .run = ask_for_code, .enabled = has_pack},
    {.name = "open", .label = N_("Open Levels…"), .group = LEVELS, .keys = "Ctrl+O",
     .run = open_pack},
    {.name = "save-as", .label = N_("Save Levels As…"), .group = LEVELS, .keys = "Ctrl+S",
     .run = save_pack, .enabled = has_level},
    BLAST_BUILT_IN_PACKS(PACK)
    {.name = "my-packs", .label = N_("My Packs"),
     .run = blast_on_show_own_packs},
    {.name = "new-puzzle", .label = N_("New Puzzle…"), .group = LEVELS, .keys = "N Ctrl+N",
     .run = ask_for_difficulty},
    {.name = "daily-puzzle", .label = N_("Daily Puzzle"), .group = LEVELS, .keys = "D",
     .run = enter_daily_puzzle},
    {.name = "daily-archive", .label = N_("Past Daily Puzzles"), .group = LEVELS, .keys = "Shift+D",
     .icon = ICON_GRID,
     .run = blast_on_show_past_days},
    {.name = "share-result", .label = N_("Share Result"), .icon = ICON_COPY,
     .run = share_result, .enabled = has_daily_result},
    {.name = "unfinished", .label = N_("Unfinished Games"), .group = LEVELS, .keys = "G",
     .run = blast_on_show_unfinished},
    {.name = "shared-level", .label = N_("Shared Level"),
     .run = enter_shared_level, .enabled = has_shared_level},
    {.name = "share", .label = N_("Share…"),
     .run = share, .enabled = is_on_map},
    {.name = "open-link", .label = N_("Open a Link"),
     .run = open_link},
    {.name = "editor", .label = N_("Level Editor"), .group = LEVELS, .keys = "Ctrl+E",
     .run = start_editor, .offered = has_editor},
    {.name = "faults", .label = N_("Errors in This Pack"),
     .run = show_faults, .enabled = has_faults},

    {.name = "start", .label = N_("Start"),
     .run = show_map, .enabled = has_level},
    {.name = "first-unpassed", .label = N_("Start"),
     .run = enter_first_unpassed, .enabled = has_pack},
    {.name = "resume-game", .label = N_("Resume the Game"),
     .run = blast_on_resume_game, .enabled = is_asking_about_game},
    {.name = "discard-game", .label = N_("Discard the Game"),
     .run = blast_on_discard_game, .enabled = is_asking_about_game},
    {.name = "keep-game", .label = N_("Cancel"),
     .run = blast_on_keep_game, .enabled = is_asking_about_game},
    {.name = "back", .label = N_("Back"),
     .run = close_dialog},
    {.name = "enter-code", .label = N_("Play"),
     .run = enter_code, .enabled = is_asking_for_code},
    {.name = "make-puzzle", .label = N_("Play"),
     .run = make_puzzle, .enabled = is_asking_for_difficulty},
    {.name = "last-puzzle", .label = N_("Last Puzzle"),
     .run = enter_last_puzzle, .enabled = has_last_puzzle},
    {.name = "about", .label = N_("About Blast"),
     .run = show_about},
    {.name = "classic", .label = N_("Classic Screen"), .group = N_("General"), .keys = "F9",
     .run = toggle_classic, .checked = classic_is_on, .offered = app_shows_pixels},
    {.name = "sound", .label = N_("Sound"), .group = N_("General"), .keys = "Ctrl+M",
     .run = app_toggle_sound, .checked = app_sound_is_on, .offered = app_has_sound},
    {0},
};
/* clang-format on */
