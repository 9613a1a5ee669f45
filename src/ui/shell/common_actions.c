#include "ui/shell/common_actions.h"

#include "ui/backup/backup_actions.h"
#include "ui/files/playable_page.h"
#include "ui/graphics/icons.h"
#include "ui/links/share.h"
#include "ui/shell/shell_state.h"
#include "ui/store/preferences.h"

static void flip_switch(App *app, const char *name, bool system)
{
    preference_flip(app->shell->preferences, name, system);
    shell_apply_style(app);
    app_changed(app);
}

static void flip_dark(App *app, const char *unused)
{
    flip_switch(app, "dark", app->shell->system_style.dark);
}

static bool is_dark(const App *app, const char *unused)
{
    return app->theme->dark;
}

static void flip_animations(App *app, const char *unused)
{
    flip_switch(app, "animations", app->shell->system_style.animated);
}

static bool is_animated(const App *app, const char *unused)
{
    return app->animated;
}

static void show_help(App *app, const char *unused)
{
    app_show_help(app);
}

static void show_shortcuts(App *app, const char *unused)
{
    app->shell->page = PAGE_SHORTCUTS;
}

static bool has_keys(const App *app)
{
    return !app->touch;
}

static bool can_dismiss(const App *app, const char *unused)
{
    return app->shell->page != PAGE_SCENE || app->shell->alert.kind != CARD_NONE ||
           app_asks_about_save(app);
}

static void dismiss(App *app, const char *unused)
{
    if (app->shell->page != PAGE_SCENE)
        app->shell->page = PAGE_SCENE;
    else if (app->shell->alert.kind != CARD_NONE)
        app->shell->alert = (Card){0};
    else
        saving_close_question(&app->shell->saving);
    app->shell->asked = NULL;
}

static void save_anyway(App *app, const char *unused)
{
    app_save_anyway(app);
}

static bool asks_about_save(const App *app, const char *unused)
{
    return app_asks_about_save(app);
}

static void quit(App *app, const char *unused)
{
    if (!app->kind->may_close || app->kind->may_close(app)) {
        app_quit(app);
        return;
    }
    /* The question is on the scene's page. */
    app->shell->page = PAGE_SCENE;
}

const Action COMMON_ACTIONS[] = {
    {"help", N_("How to Play"), N_("General"), "F1", ICON_HELP, .run = show_help},
    {"shortcuts", N_("Keyboard Shortcuts"), N_("General"), "Ctrl+?", .run = show_shortcuts,
     .offered = has_keys},
    {"dark", N_("Dark Style"), N_("General"), "Ctrl+D", .run = flip_dark, .checked = is_dark},
    {"animations", N_("Animations"), .run = flip_animations, .checked = is_animated},
    {"paste", N_("Paste a Link"), N_("General"), "Ctrl+V", .run = app_paste_link,
     .offered = app_has_clipboard},
    {"save-page", N_("Save as a Playable Page…"), .run = app_save_page, .offered = app_has_page},
    {"back-up", N_("Back Up Progress…"), .run = app_back_up, .offered = app_has_backups},
    {"restore", N_("Restore…"), .run = app_restore, .offered = app_has_backups},
    {"dismiss", N_("Back"), NULL, "Escape", ICON_BACK, .run = dismiss, .enabled = can_dismiss},
    {"save-anyway", N_("Save Anyway"), .run = save_anyway, .enabled = asks_about_save},
    {"quit", N_("Quit"), N_("General"), "Ctrl+Q Ctrl+W", .run = quit},
    {0},
};
