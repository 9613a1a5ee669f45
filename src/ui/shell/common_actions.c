#include "ui/shell/common_actions.h"

#include "ui/graphics/icons.h"
#include "ui/shell/shell_state.h"

enum { FOLLOW_SYSTEM = -1 };

static bool switch_value(const App *app, const char *name, bool system)
{
    int64_t value = number_store_get(app->settings, name, FOLLOW_SYSTEM);
    return value == FOLLOW_SYSTEM ? system : value != 0;
}

void shell_apply_style(App *app)
{
    SystemStyle system = app->shell->system_style;
    app->theme = theme_with_contrast(switch_value(app, "dark", system.dark), system.high_contrast);
    app->text_scale = system.text_scale > 1 ? system.text_scale : 1;
    app->animated = switch_value(app, "animations", system.animated);
    app->shell->redraw = true;
}

/* A switch that is set back to what the system says follows the system again. */
static void flip_switch(App *app, const char *name, bool system)
{
    bool wanted = !switch_value(app, name, system);
    number_store_put(app->settings, name, wanted == system ? FOLLOW_SYSTEM : wanted, MERGE_REPLACE);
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
    {"shortcuts", N_("Keyboard Shortcuts"), N_("General"), "Ctrl+?", .run = show_shortcuts},
    {"dark", N_("Dark Style"), N_("General"), "Ctrl+D", .run = flip_dark, .checked = is_dark},
    {"animations", N_("Animations"), .run = flip_animations, .checked = is_animated},
    {"dismiss", N_("Back"), NULL, "Escape", ICON_BACK, .run = dismiss, .enabled = can_dismiss},
    {"save-anyway", N_("Save Anyway"), .run = save_anyway, .enabled = asks_about_save},
    {"quit", N_("Quit"), N_("General"), "Ctrl+Q Ctrl+W", .run = quit},
    {0},
};
