#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/levels/session.h"
#include "scenes/blast/links.h"
#include "scenes/blast/parts.h"
#include "scenes/blast/scene.h"
#include "ui/graphics/icons.h"
#include "ui/links/share.h"

static const BlastScene *scene_of(const App *app)
{
    return app->scene;
}

static bool has_level(const App *app)
{
    return scene_of(app)->level > 0;
}

static bool has_faults(const App *app)
{
    return scene_of(app)->faults.count > 0;
}

static bool is_off_campaign(const App *app)
{
    return !blast_pack_is(app, BLAST_CAMPAIGN);
}

static bool is_off_fans(const App *app)
{
    return !blast_pack_is(app, BLAST_FANS);
}

static bool is_asking_for_difficulty(const App *app)
{
    return scene_of(app)->screen == BLAST_SCREEN_DIFFICULTY;
}

static bool is_off_menu(const App *app)
{
    return scene_of(app)->screen != BLAST_SCREEN_MENU;
}

static bool is_asking_for_code(const App *app)
{
    return scene_of(app)->screen == BLAST_SCREEN_CODE;
}

static bool is_on_map(const App *app)
{
    return scene_of(app)->screen == BLAST_SCREEN_MAP;
}

static bool is_playing(const App *app)
{
    return blast_scene_is(app->scene, BLAST_PLAYING);
}

static bool is_won(const App *app)
{
    return blast_scene_is(app->scene, BLAST_WON);
}

static bool is_lost(const App *app)
{
    return blast_scene_is(app->scene, BLAST_LOST);
}

static bool can_undo(const App *app)
{
    return is_on_map(app) && history_can_undo(blast_scene_history(app->scene));
}

static bool can_redo(const App *app)
{
    return is_on_map(app) && history_can_redo(blast_scene_history(app->scene));
}

static void start(App *app, const char *argument)
{
    blast_show_screen(app, BLAST_SCREEN_MAP);
}

static void show_menu(App *app, const char *argument)
{
    blast_show_screen(app, BLAST_SCREEN_MENU);
}

static void ask_for_code(App *app, const char *argument)
{
    if (blast_leave_puzzle(app))
        blast_show_screen(app, BLAST_SCREEN_CODE);
}

static void ask_for_difficulty(App *app, const char *argument)
{
    blast_show_screen(app, BLAST_SCREEN_DIFFICULTY);
}

static void show_about(App *app, const char *argument)
{
    blast_show_screen(app, BLAST_SCREEN_ABOUT);
}

static void show_levels(App *app, const char *argument)
{
    if (blast_aid_is_busy(app))
        blast_aid_stop(app, NULL);
    if (blast_leave_puzzle(app))
        app_show_gallery(app, &BLAST_PICKER, scene_of(app)->level - 1);
}

static void show_faults(App *app, const char *argument)
{
    blast_report_faults(app);
}

static bool has_editor(const App *app)
{
    return app_can_start_program(app, "blast-editor");
}

static void start_editor(App *app, const char *argument)
{
    if (scene_of(app)->puzzles.playing)
        blast_edit_puzzle(app);
    else
        app_start_program(app, "blast-editor", scene_of(app)->source);
}

static void open_pack(App *app, const char *path)
{
    if (*path) {
        blast_open_pack(app, path);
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
        blast_save_pack(app, path);
    else
        blast_ask_where_to_save(app);
}

/* The argument is "columns rows". */
static void step_cursor(App *app, const char *step)
{
    int x = 0;
    int y = 0;
    Cell cursor = scene_of(app)->cursor;
    if (scan_int(&step, -BLAST_MAX_WIDTH, BLAST_MAX_WIDTH, &x) &&
        scan_int(&step, -BLAST_MAX_HEIGHT, BLAST_MAX_HEIGHT, &y))
        blast_move_cursor(app, (Cell){cursor.x + x, cursor.y + y});
}

/* The argument may name a cell, as "x,y", to move the cursor to first. */
static void select_cell(App *app, const char *move)
{
    Cell cell = scene_of(app)->cursor;
    if (*move && !(blast_parse_move(move, &cell) &&
                   blast_map_contains(&blast_scene_game(app->scene)->map, cell)))
        return;
    blast_move_cursor(app, cell);
    blast_select(app);
}

static void next_level(App *app, const char *argument)
{
    blast_leave_won_level(app);
}

static void undo(App *app, const char *argument)
{
    blast_undo(app);
}

static void redo(App *app, const char *argument)
{
    blast_redo(app);
}

static void restart(App *app, const char *argument)
{
    blast_restart(app);
}

#define CURSOR N_("Cursor")
#define PLAYING N_("Playing")
#define STUCK N_("When Stuck")
#define LEVELS N_("Levels")
#define STEP(step) .run = step_cursor, .argument = (step), .enabled = is_playing

const Action BLAST_ACTIONS[] = {
    {"left", N_("Move Left"), CURSOR, "Left", STEP("-1 0")},
    {"right", N_("Move Right"), CURSOR, "Right", STEP("1 0")},
    {"up", N_("Move Up"), CURSOR, "Up", STEP("0 -1")},
    {"down", N_("Move Down"), CURSOR, "Down", STEP("0 1")},
    {"far-left", N_("Go to the Left Edge"), CURSOR, "Home", STEP("-37 0")},
    {"far-right", N_("Go to the Right Edge"), CURSOR, "End", STEP("37 0")},
    {"top", N_("Go to the Top"), CURSOR, "PageUp", STEP("0 -19")},
    {"bottom", N_("Go to the Bottom"), CURSOR, "PageDown", STEP("0 19")},

    {"hint", N_("Hint"), STUCK, "H", ICON_BULB, true, blast_aid_hint, .enabled = is_playing},
    {"solve", N_("Show Solution"), STUCK, "Shift+H", ICON_WAND, .run = blast_aid_show_solution,
     .enabled = is_playing},
    {"stop", N_("Stop the Search or Solution"), STUCK, "Escape", ICON_STOP, .run = blast_aid_stop,
     .enabled = blast_aid_is_busy},
    {"go-back", N_("Undo to a Winnable Position"), STUCK, "B", ICON_TO_START,
     .run = blast_aid_go_back, .enabled = blast_aid_can_go_back},
    {"warn", N_("Warn When There Is No Way to Win"), STUCK, "W", .run = blast_aid_toggle_warning,
     .checked = blast_aid_warns},

    {"select", N_("Blast, or Take a Bomb"), PLAYING, "Enter Space", .run = select_cell,
     .enabled = is_playing},
    {"next", N_("Next Level, After a Win"), PLAYING, "Enter", .run = next_level, .enabled = is_won},
    {"retry", N_("Try Again, After a Loss"), PLAYING, "Enter", .run = restart, .enabled = is_lost},
    {"undo", N_("Undo"), PLAYING, "Ctrl+Z U Backspace", ICON_UNDO, .run = undo,
     .enabled = can_undo},
    {"redo", N_("Redo"), PLAYING, "Ctrl+Shift+Z Ctrl+Y Y", ICON_REDO, .run = redo,
     .enabled = can_redo},
    {"restart", N_("Restart"), PLAYING, "R Ctrl+R", ICON_TURN_LEFT, .run = restart,
     .enabled = can_undo},
    {"menu", N_("Back to the Menu"), PLAYING, "Escape", ICON_BACK, .run = show_menu,
     .enabled = is_off_menu},

    {"levels", N_("Choose a Level"), LEVELS, "L Ctrl+L", ICON_GRID, .run = show_levels,
     .enabled = has_level},
    {"code", N_("Enter a Code…"), LEVELS, "C", .run = ask_for_code, .enabled = has_level},
    {"open", N_("Open Levels…"), LEVELS, "Ctrl+O", .run = open_pack},
    {"save-as", N_("Save Levels As…"), LEVELS, "Ctrl+S", .run = save_pack, .enabled = has_level},
    {"built-in", N_("Campaign"), .run = open_pack, .argument = BLAST_CAMPAIGN,
     .enabled = is_off_campaign},
    {"fans", N_("Levels with Fans"), .run = open_pack, .argument = BLAST_FANS,
     .enabled = is_off_fans},
    {"new-puzzle", N_("New Puzzle…"), LEVELS, "N Ctrl+N", .run = ask_for_difficulty},
    {"daily-puzzle", N_("Daily Puzzle"), LEVELS, "D", .run = blast_daily_puzzle},
    {"shared-level", N_("Shared Level"), .run = blast_continue_shared,
     .enabled = blast_can_continue_shared, .offered = app_can_share},
    {"share", N_("Share…"), .run = blast_share, .enabled = is_on_map, .offered = app_can_share},
    {"open-link", N_("Open a Link"), .run = blast_open_link},
    {"editor", N_("Level Editor"), LEVELS, "Ctrl+E", .run = start_editor, .offered = has_editor},
    {"faults", N_("Errors in This Pack"), .run = show_faults, .enabled = has_faults},

    {"start", N_("Start"), .run = start, .enabled = has_level},
    {"enter-code", N_("Play"), .run = blast_enter_code, .enabled = is_asking_for_code},
    {"make-puzzle", N_("Play"), .run = blast_make_puzzle, .enabled = is_asking_for_difficulty},
    {"last-puzzle", N_("Last Puzzle"), .run = blast_continue_puzzle,
     .enabled = blast_can_continue_puzzle},
    {"about", N_("About Blast"), .run = show_about},
    {"classic", N_("Classic Screen"), N_("General"), "F9", .run = blast_classic_toggle,
     .checked = blast_classic_is_on, .offered = app_shows_pixels},
    {"sound", N_("Sound"), N_("General"), "Ctrl+M", .run = app_toggle_sound,
     .checked_with = app_sound_is_on, .offered = app_has_sound},
    {0},
};
