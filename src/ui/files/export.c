#include "ui/files/export.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "ui/files/save_path.h"
#include "ui/files/svg.h"
#include "ui/shell/shell_state.h"

static bool can_render(const App *app)
{
    return app->shell->host.render != NULL;
}

static const char *usual_ending(const App *app, PictureFormat usual)
{
    return picture_ending(can_render(app) ? usual : PICTURE_SVG);
}

void app_ask_for_picture(App *app, const char *title, const char *action, const char *name,
                         PictureFormat usual)
{
    char *suggestion = save_path_suggest(name, usual_ending(app, usual));
    bool any = can_render(app);
    app_ask_for_file(app, (FileRequest){.title = title,
                                        .action = action,
                                        .saving = true,
                                        .suggestion = suggestion,
                                        .filter_name = any ? _("PNG, SVG or PDF") : _("SVG"),
                                        .endings = any ? "png svg pdf" : "svg"});
    free(suggestion);
}

char *app_picture_path(App *app, const char *typed, PictureFormat usual, PictureFormat *format)
{
    SaveEndings endings = {.usual = usual_ending(app, usual)};
    SavePath chosen = save_path_choose(typed, endings, NULL);
    char *path = chosen.path;
    Findings findings = {0};
    if (!picture_format_of(path, format) || (*format != PICTURE_SVG && !can_render(app)))
        findings_fault(
            &findings, (Place){0},
            can_render(app)
                ? _("%s: the name must end in .png, .svg or .pdf, which picks the format.")
                : _("%s: the name must end in .svg."),
            path);
    else if (chosen.clash == CLASH_OTHER_FILE)
        findings_fault(&findings, (Place){0},
                       _("%s already exists. To replace it, give its whole name."), path);
    else
        return path;
    app_report(app, _("Could Not Export the Picture"), &findings);
    free(path);
    return NULL;
}

void app_export(App *app, const Sheet *sheet, const char *path, PictureFormat format,
                Findings *notes)
{
    const Host *host = &app->shell->host;
    Buffer contents = {0};
    Findings findings = {0};
    const char *failure = NULL;
    if (format == PICTURE_SVG)
        svg_write(sheet, &contents);
    else
        failure = host->render(sheet, format, &contents);
    if (failure)
        findings_fault(&findings, (Place){0},
                       _("%s: the picture cannot be made: %s. Nothing was changed."), path,
                       failure);
    bool saved = !failure && save_path_write(path, &contents, &findings);
    if (saved && notes->count == 0)
        app_toast(app, _("Exported “%s”"), path_name(path));
    app_report(app, _("Could Not Export the Picture"), saved ? notes : &findings);
    findings_free(notes);
    buffer_free(&contents);
}

bool app_can_print(const App *app)
{
    return app->shell->host.print != NULL;
}

void app_print(App *app, const Sheet *sheet)
{
    if (app_can_print(app))
        app->shell->host.print(app->shell->host.context, sheet);
}
