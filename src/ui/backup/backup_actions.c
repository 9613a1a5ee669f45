#include "ui/backup/backup_actions.h"

#include <stdlib.h>

#include "base/path.h"
#include "ui/backup/backup.h"
#include "ui/shell/shell_state.h"
#include "ui/shell/storing.h"

bool app_has_backups(const App *app)
{
    return app->shell->host.apps != NULL;
}

void app_back_up(App *app, const char *typed)
{
    if (!*typed) {
        char *name = backup_suggest_name();
        app_ask_for_file(app, (FileRequest){_("Back Up Progress"), "back-up", true, name,
                                            _("Pentablast backups"), BACKUP_ENDING});
        free(name);
        return;
    }
    shell_store(app);
    Findings findings = {0};
    char *path =
        save_path_for_copy(typed, (SaveEndings){BACKUP_ENDING, "." BACKUP_ENDING}, &findings);
    bool saved = path && backup_save(app->shell->host.apps, path, &findings);
    if (saved)
        app_toast(app, _("Saved “%s”"), path_name(path));
    app_report(app, saved ? _("Stored progress could not be read") : _("No backup was made"),
               &findings);
    free(path);
}

void app_restore(App *app, const char *path)
{
    if (!*path) {
        app_ask_for_file(app, (FileRequest){_("Restore a Backup"), "restore", false, NULL,
                                            _("Pentablast backups"), BACKUP_ENDING});
        return;
    }
    shell_store(app);
    Findings findings = {0};
    if (backup_restore(app->shell->host.apps, path, &findings))
        app_toast(app, "%s", _("The backup has been merged with your progress."));
    app_report(app, _("Could not restore the backup"), &findings);
    shell_take_in_changes(app);
}
