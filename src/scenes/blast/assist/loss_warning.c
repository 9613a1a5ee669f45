#include "scenes/blast/assist/loss_warning.h"

#include "base/platform.h"

static const char SETTING[] = "warn-when-lost";

bool blast_loss_warning_is_on(const App *app)
{
    return number_store_get(app->settings, SETTING, 1) != 0;
}

void blast_loss_warning_toggle(App *app)
{
    number_store_put(app->settings, SETTING, !blast_loss_warning_is_on(app), MERGE_REPLACE);
    app_toast(app, "%s",
              blast_loss_warning_is_on(app) ? _("Warnings of a lost game are on.")
                                            : _("Warnings of a lost game are off."));
    app_changed(app);
}
