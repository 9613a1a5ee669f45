#include "ui/shell/storing.h"

#include <math.h>

#include "ui/shell/shell_state.h"
#include "ui/store/preferences.h"

void shell_apply_style(App *app)
{
    SystemStyle system = app->shell->system_style;
    const NumberStore *chosen = app->shell->preferences;
    app->theme =
        theme_with_contrast(preference_is_on(chosen, "dark", system.dark), system.high_contrast);
    app->text_scale = system.text_scale > 1 ? system.text_scale : 1;
    app->animated = preference_is_on(chosen, "animations", system.animated);
    app->shell->redraw = true;
}

void shell_take_in_changes(App *app)
{
    Findings findings = {0};
    number_store_sync(app->progress, &findings);
    number_store_sync(app->settings, &findings);
    number_store_sync(app->shell->preferences, &findings);
    app_report(app, _("Stored progress could not be read"), &findings);
    shell_apply_style(app);
    update_scene(app);
}

void shell_write(App *app, Findings *findings)
{
    KeyValues session = {0};
    number_store_sync(app->progress, findings);
    number_store_sync(app->settings, findings);
    number_store_sync(app->shell->preferences, findings);
    app->kind->save(app, &session);
    state_file_write(&app->shell->session, &session, findings);
    key_values_free(&session);
    app->shell->store_at = INFINITY;
}

void shell_store(App *app)
{
    if (isinf(app->shell->store_at))
        return;
    Findings findings = {0};
    shell_write(app, &findings);
    app_report(app, _("Progress could not be stored"), &findings);
}
