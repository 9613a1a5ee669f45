#include "ui/sound/sound.h"

#include "ui/shell/shell_state.h"
#include "ui/store/preferences.h"

static const char SETTING[] = "sound";

bool app_has_sound(const App *app)
{
    return app->shell->host.play_sound != NULL;
}

bool app_sound_is_on(const App *app, const char *unused)
{
    return preference_is_on(app->shell->preferences, SETTING, true);
}

void app_toggle_sound(App *app, const char *unused)
{
    preference_flip(app->shell->preferences, SETTING, true);
    app_changed(app);
}

void app_play_sound(App *app, Sound sound)
{
    if (app_has_sound(app) && app_sound_is_on(app, ""))
        app->shell->host.play_sound(app->shell->host.context, sound);
}
