#include "ui/files/playable_page.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/text/utf8.h"
#include "ui/shell/shell_state.h"

enum { LARGEST_PAGE = 32 << 20 };

static const char MARKER[] = "<!--pentablast:embedded-->";

bool app_has_page(const App *app)
{
    return app->shell->host.page && app->kind->write_puzzle;
}

static void add_as_text(Buffer *page, const char *text)
{
    for (; *text; text++) {
        if (*text == '<' || *text == '&')
            buffer_add_text(page, *text == '<' ? "&lt;" : "&amp;");
        else
            buffer_add_char(page, *text);
    }
}

/* The page finds the game, the file's name and the file, in that order, on lines of their own. */
static bool fill_page(const App *app, const char *name, const char *text, Buffer *page,
                      Findings *findings)
{
    const char *path = app->shell->host.page;
    Buffer blank = {0};
    int error = platform_read_file(path, LARGEST_PAGE, &blank);
    const char *marker = error ? NULL : strstr(buffer_text(&blank), MARKER);
    if (marker) {
        Buffer inside = {0};
        buffer_printf(&inside, "%s\n", app_game(app));
        utf8_add_printable(&inside, name);
        buffer_printf(&inside, "\n%s", text);
        buffer_add(page, blank.data, (size_t)(marker - blank.data));
        add_as_text(page, inside.data);
        buffer_add_text(page, marker + strlen(MARKER));
        buffer_free(&inside);
    } else {
        findings_fault(findings, (Place){0}, _("%s: the file cannot be read: %s."), path,
                       error ? platform_error_text(error) : _("the file is damaged"));
    }
    buffer_free(&blank);
    return page->length > 0;
}

static void save(App *app, const char *typed, const char *name, const char *text,
                 Findings *findings)
{
    Buffer page = {0};
    char *path = save_path_for_copy(typed, (SaveEndings){"html htm", ".html"}, findings);
    if (path && fill_page(app, name, text, &page, findings) &&
        save_path_write(path, &page, findings))
        app_toast(app, _("Saved “%s”"), path_name(path));
    free(path);
    buffer_free(&page);
}

static void ask_where(App *app, char *name)
{
    *strrchr(name, '.') = '\0';
    char *suggestion = save_path_suggest(name, ".html");
    app_ask_for_file(app, (FileRequest){_("Save as a Playable Page"), "save-page", true, suggestion,
                                        _("Web pages"), "html"});
    free(suggestion);
}

void app_save_page(App *app, const char *typed)
{
    Buffer name = {0};
    Buffer text = {0};
    Findings findings = {0};
    bool written = app->kind->write_puzzle(app, &name, &text, &findings);
    if (written && *typed) {
        save(app, typed, name.data, buffer_text(&text), &findings);
    } else if (written) {
        /* Its notes wait until there is a file. */
        findings_truncate(&findings, 0);
        ask_where(app, name.data);
    }
    app_report(app, _("The page was not saved"), &findings);
    buffer_free(&name);
    buffer_free(&text);
}
