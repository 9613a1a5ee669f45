#include "scenes/blast/assist/loss_warning.h"

#include "base/platform.h"
#include "blast/formats/pack_file.h"

enum { TEACHING_CHAPTERS = 2 };

static const char SETTING[] = "warn-when-lost";

bool blast_loss_warning_is_on(const App *app, const BlastOpenPack *open, int number)
{
    bool teaches = blast_open_pack_is(open, BLAST_CAMPAIGN) &&
                   blast_pack_chapter_number(&open->pack, number) <= TEACHING_CHAPTERS;
    return number_store_get(app->settings, SETTING, teaches) != 0;
}

bool blast_loss_warning_is_refused(const App *app)
{
    return number_store_get(app->settings, SETTING, 1) == 0;
}

void blast_loss_warning_set(App *app, bool on)
{
    number_store_put(app->settings, SETTING, on, MERGE_REPLACE);
    app_toast(app, "%s",
              on ? _("Warnings of a lost game are on.") : _("Warnings of a lost game are off."));
    app_changed(app);
}
