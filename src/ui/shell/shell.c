#include "ui/shell/shell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "ui/shell/actions.h"
#include "ui/shell/job.h"
#include "ui/shell/shell_state.h"
#include "ui/store/preferences.h"

static NumberStore *open_number_store(const AppKind *kind, const char *subject, Findings *findings)
{
    char name[64];
    SET_TEXT(name, "%s-%s", kind->id, subject);
    return number_store_open(name, findings);
}

static void start_scene(App *app, Findings *findings)
{
    KeyValues session = {0};
    bool resuming = state_file_read(&app->shell->session, &session, findings);
    if (!app->kind->start(app, resuming ? &session : NULL)) {
        state_file_reject(&app->shell->session, findings);
        jobs_stop_all(app->shell->jobs);
        app->kind->stop(app);
        memset(app->scene, 0, app->kind->scene_size);
        app->shell->alert = (Card){0};
        app->kind->start(app, NULL);
    }
    key_values_free(&session);
}

App *shell_open(const AppKind *kind, Host host, double now)
{
    Findings findings = {0};
    App *app = allocate(1, sizeof *app);
    *app = (App){.kind = kind,
                 .scene = allocate(1, kind->scene_size),
                 .progress = open_number_store(kind, "progress", &findings),
                 .settings = open_number_store(kind, "settings", &findings),
                 .area = {0, 0, 800, 600},
                 .zoom = 1,
                 .now = now,
                 .last_input = -INFINITY,
                 .focused = true,
                 .shell = allocate(1, sizeof *app->shell)};
    *app->shell = (Shell){.host = host,
                          .preferences = preferences_open(&findings),
                          .jobs = jobs_new(),
                          .system_style.animated = true,
                          .store_at = INFINITY,
                          .wake_at = INFINITY};
    shell_apply_style(app);
    state_file_claim_session(&app->shell->session, kind->id, kind->urgent_key);
    start_scene(app, &findings);
    app_report(app, _("Stored progress could not be read"), &findings);
    return app;
}

void shell_close_reporting(App *app, Findings *findings)
{
    if (isfinite(app->shell->store_at) || app->shell->session.failing)
        shell_write(app, NULL);
    /* In place of the advice to play on, which is given only once. */
    const StateFile *session = &app->shell->session;
    if (session->failing)
        findings_fault(findings, (Place){0}, _("The game could not be stored in %s: %s."),
                       session->path, platform_error_text(session->error));
    number_store_report_unsaved(app->progress, findings);
    number_store_report_unsaved(app->settings, findings);
    number_store_report_unsaved(app->shell->preferences, findings);
    saving_free(&app->shell->saving);
    jobs_stop_all(app->shell->jobs);
    app->kind->stop(app);
    state_file_close(&app->shell->session);
    number_store_close(app->progress);
    number_store_close(app->settings);
    number_store_close(app->shell->preferences);
    free(app->scene);
    free(app->shell->jobs);
    free(app->shell->menu);
    free(app->shell);
    free(app);
}

void shell_close(App *app)
{
    Findings unheard = {0};
    shell_close_reporting(app, &unheard);
    findings_free(&unheard);
}

void shell_advance(App *app, double now)
{
    Shell *shell = app->shell;
    /* Judged by the time before, so that an animation's last frame is drawn. */
    shell->redraw |= app->now < shell->animate_until;
    app->now = fmax(app->now, now);
    if (app->now >= shell->wake_at)
        shell->wake_at = INFINITY;
    update_scene(app);
    jobs_poll(app);
    if (app->now >= shell->store_at)
        shell_store(app);
}

void shell_resize(App *app, double width, double height)
{
    app->shell->next_area = (Rect){0, 0, width, height};
    if (!app->shell->is_pressed)
        app->area = app->shell->next_area;
    app->shell->redraw = true;
}

void shell_set_style(App *app, SystemStyle style)
{
    app->shell->system_style = style;
    shell_apply_style(app);
}

static const char *page_title(const App *app)
{
    const Shell *shell = app->shell;
    if (shell->page == PAGE_GALLERY)
        return _(shell->gallery->title);
    return _(shell_find_action(app, shell->page == PAGE_HELP ? "help" : "shortcuts")->label);
}

/* Every new card starts with its first button chosen. */
static void follow_card(Shell *shell, const Card *card)
{
    uint64_t identity = hash_bytes(card->heading, strlen(card->heading)) + card->kind;
    if (identity != shell->card_identity || shell->card_focus >= card_count_buttons(card))
        shell->card_focus = 0;
    shell->card_identity = identity;
}

/* What a text field holds is left alone, because it comes back to be stored. */
static void make_showable(View *view)
{
    char *texts[] = {view->title, view->subtitle,     view->name,     view->status,
                     view->note,  view->card.heading, view->card.body};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        utf8_make_showable(texts[i]);
    for (int i = 0; i < VIEW_MAX_STATS; i++)
        utf8_make_showable(view->stats[i].value);
}

void shell_describe_item(const App *app, const Gallery *gallery, int index, GalleryItem *item)
{
    gallery->describe(app, index, item);
    utf8_make_showable(item->title);
    utf8_make_showable(item->section);
    utf8_make_showable(item->caption);
}

bool shell_describe_heading(const App *app, const Gallery *gallery, int index,
                            GalleryHeading *heading)
{
    if (!gallery->heading || !gallery->heading(app, index, heading))
        return false;
    utf8_make_showable(heading->title);
    return true;
}

void shell_describe(App *app, View *view)
{
    static const char *const BACK[] = {"dismiss", NULL};
    Shell *shell = app->shell;
    memset(view, 0, sizeof *view);
    if (shell->page == PAGE_SCENE) {
        app->kind->describe(app, view);
        if (shell->alert.kind != CARD_NONE)
            view->card = shell->alert;
        else if (app_asks_about_save(app))
            view->card = shell->saving.question;
    } else {
        SET_TEXT(view->title, "%s", page_title(app));
        SET_TEXT(view->subtitle, "%s", _(app->kind->name));
        view->header_start = BACK;
        if (shell->page == PAGE_GALLERY && shell->gallery->describe_page)
            shell->gallery->describe_page(app, view);
    }
    make_showable(view);
    follow_card(shell, &view->card);
}

/* A group that is left with no action goes too. */
static ActionList offered_menu(App *app, ActionList menu)
{
    Shell *shell = app->shell;
    size_t group = 0;
    for (size_t count = 0; menu; menu++) {
        const Action *action = *menu ? shell_find_action(app, *menu) : NULL;
        if (action && !shell_action_offered(app, action))
            continue;
        if (!*menu || !**menu) {
            bool is_empty = count == group || submenu_label(shell->menu[count - 1]);
            count = is_empty ? group : count;
            if (is_empty && *menu)
                continue;
            group = count + 1;
        }
        shell->menu = grow(shell->menu, &shell->menu_capacity, count + 1, sizeof *shell->menu);
        shell->menu[count++] = *menu;
        if (!*menu)
            return shell->menu;
    }
    return NULL;
}

void shell_screen(App *app, Screen *screen)
{
    Shell *shell = app->shell;
    shell_describe(app, &screen->view);
    screen->view.menu = offered_menu(app, screen->view.menu);
    screen->page = shell->page;
    screen->speech_is_new = speech_follow(&shell->speech, &screen->view);
    screen->speech = shell->speech.text;
    screen->card_focus = shell->card_focus;
    screen->gallery = shell->page == PAGE_GALLERY ? shell->gallery : NULL;
    screen->gallery_selected = shell->gallery_selected;
    screen->gallery_revision = shell->gallery_revision;
    screen->gallery_growth = shell->gallery_growth;
    screen->gallery_captions = shell->gallery_captions;
    screen->redraw = shell->redraw;
    screen->animating = app->now < shell->animate_until;
    screen->wake_at = fmin(fmin(shell->wake_at, shell->store_at), jobs_next_poll(app));
    shell->redraw = false;
}

void shell_draw(const App *app, const Canvas *canvas)
{
    canvas_fill_rect(canvas, app->area, 0, app->theme->background);
    app->kind->draw(app, canvas);
}

void shell_draw_glyphs(const App *app, GlyphGrid *grid)
{
    app->kind->draw_glyphs(app, grid);
}
