/* What a scene may ask of the shell around it. */
#include <math.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/shell/shell_state.h"

/* Long enough to join a burst of moves into one write. */
static const double STORE_DELAY = 0.4;
static const double CLOCK_STORE_DELAY = 15;

enum { MOST_LINES_IN_ALERT = 6, MOST_NOTES_IN_TOAST = 2 };

const char *app_game(const App *app)
{
    return app->kind->edits ? app->kind->edits : app->kind->id;
}

void app_changed(App *app)
{
    app->shell->store_at = fmin(app->shell->store_at, app->now + STORE_DELAY);
}

void app_clock_changed(App *app)
{
    app->shell->store_at = fmin(app->shell->store_at, app->now + CLOCK_STORE_DELAY);
}

void app_animate_until(App *app, double time)
{
    app->shell->animate_until = fmax(app->shell->animate_until, time);
    app->shell->redraw = true;
}

void app_wake_at(App *app, double time)
{
    app->shell->wake_at = fmin(app->shell->wake_at, time);
}

Rect app_sight(const App *app)
{
    return (Rect){app->corner.x, app->corner.y, round(app->area.width / app->zoom),
                  round(app->area.height / app->zoom)};
}

double app_shown_width(const App *app)
{
    return app_sight(app).width;
}

bool app_is_covered(const App *app)
{
    const Shell *shell = app->shell;
    return shell->covered || shell->page != PAGE_SCENE || shell->alert.kind != CARD_NONE;
}

void app_toast(App *app, const char *format, ...)
{
    Buffer raw = {0};
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);
    utf8_add_showable(&text, buffer_text(&raw));
    speech_announce(&app->shell->speech, buffer_text(&text));
    app->shell->host.toast(app->shell->host.context, buffer_text(&text));
    buffer_free(&raw);
    buffer_free(&text);
}

void app_alert(App *app, const char *heading, const char *body)
{
    Card *alert = &app->shell->alert;
    if (alert->kind != CARD_NONE && !app->shell->asked) {
        if (strstr(alert->body, body))
            return;
        size_t used = strlen(alert->body);
        utf8_format(alert->body + used, sizeof alert->body - used, "\n\n%s\n%s", heading, body);
        return;
    }
    app->shell->asked = NULL;
    *alert = (Card){.kind = CARD_DIALOG,
                    .tone = TONE_BAD,
                    .buttons = {{"dismiss", _("OK")}},
                    .escape_action = "dismiss"};
    SET_TEXT(alert->heading, "%s", heading);
    SET_TEXT(alert->body, "%s", body);
    app->shell->page = PAGE_SCENE;
}

static bool repeats_earlier(const Findings *findings, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(findings->items[i].message, findings->items[index].message) == 0)
            return true;
    return false;
}

/* Faults come first, so that notes never crowd them out. */
static void list_findings(const Findings *findings, const char *separator, Buffer *text)
{
    size_t listed = 0;
    size_t repeated = 0;
    for (int faults = 1; faults >= 0; faults--) {
        for (size_t i = 0; i < findings->count && listed < MOST_LINES_IN_ALERT; i++) {
            if (findings->items[i].is_fault != (faults == 1))
                continue;
            if (repeats_earlier(findings, i))
                repeated++;
            else
                buffer_printf(text, "%s%s", listed++ ? separator : "", findings->items[i].message);
        }
    }
    size_t more = findings->count - listed - repeated;
    if (more > 0) {
        buffer_add_text(text, separator);
        buffer_printf(text, P_("There is %zu more message.", "There are %zu more messages.", more),
                      more);
    }
}

void app_report(App *app, const char *heading, Findings *findings)
{
    Buffer text = {0};
    if (findings->faults > 0 || findings->count > MOST_NOTES_IN_TOAST) {
        list_findings(findings, "\n\n", &text);
        app_alert(app, findings->faults > 0 ? heading : _("Please note"), buffer_text(&text));
    } else if (findings->count > 0) {
        list_findings(findings, "\n", &text);
        app->shell->host.toast(app->shell->host.context, buffer_text(&text));
    }
    buffer_free(&text);
    findings_free(findings);
}

void app_show_gallery(App *app, const Gallery *gallery, int selected)
{
    app->shell->page = PAGE_GALLERY;
    app->shell->gallery = gallery;
    app_gallery_changed(app, selected);
}

bool app_shows_gallery(const App *app, const Gallery *gallery)
{
    return app->shell->page == PAGE_GALLERY && app->shell->gallery == gallery;
}

void app_gallery_changed(App *app, int selected)
{
    app->shell->gallery_selected = selected;
    app->shell->gallery_revision++;
}

void app_gallery_grew(App *app)
{
    app->shell->gallery_growth++;
}

void app_gallery_captions_changed(App *app)
{
    app->shell->gallery_captions++;
}

void app_refuse(App *app)
{
    app->shell->refused = true;
}

void app_ask_for_file(App *app, FileRequest request)
{
    app->shell->host.ask_for_file(app->shell->host.context, &request);
}

void app_show_help(App *app)
{
    app->shell->page = PAGE_HELP;
}

void app_quit(App *app)
{
    app->shell->host.quit(app->shell->host.context);
}

bool app_shows_pixels(const App *app)
{
    return app->shell->host.shows_pixels;
}

bool app_is_in_glyphs(const App *app)
{
    return app->shell->host.in_glyphs;
}

bool app_has_clipboard(const App *app)
{
    return app->shell->host.copy_text && app->shell->host.ask_for_paste;
}

void app_copy_text(App *app, const char *text, const char *done)
{
    if (app_has_clipboard(app))
        app->shell->host.copy_text(app->shell->host.context, text, done);
}

void app_ask_for_paste(App *app, const char *action)
{
    if (app_has_clipboard(app))
        app->shell->host.ask_for_paste(app->shell->host.context, action);
}

bool app_can_start_program(const App *app, const char *program)
{
    const Host *host = &app->shell->host;
    return host->has_program && host->has_program(host->context, program);
}

void app_start_program(App *app, const char *program, const char *file)
{
    if (app_can_start_program(app, program))
        app->shell->host.start_program(app->shell->host.context, program, file);
}

char *app_session_path(const App *app, const char *suffix)
{
    Buffer path = {0};
    buffer_printf(&path, "%s%s", app->shell->session.path, suffix);
    return buffer_take(&path);
}

const char *help_topic_text(const HelpTopic *topic, const App *app)
{
    const char *text = app->touch && topic->touch_text ? topic->touch_text : topic->text;
    return *text ? _(text) : NULL;
}

bool app_session_may_move(const App *app)
{
    return app->shell->host.moves_sessions;
}

void help_topic_draw(const HelpTopic *topic, const Theme *theme, const Canvas *canvas, Rect area)
{
    canvas_fill_rect(canvas, area, 12, theme->background);
    topic->draw(theme, canvas, rect_inset(area, 12));
}
