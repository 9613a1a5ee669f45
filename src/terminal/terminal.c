#include "terminal/terminal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/links/address.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/registry.h"
#include "terminal/device/tty.h"
#include "terminal/keys.h"
#include "terminal/widgets/bars.h"
#include "terminal/widgets/card.h"
#include "terminal/widgets/gallery.h"
#include "terminal/widgets/menu.h"
#include "terminal/widgets/pages.h"
#include "terminal/widgets/prompt.h"
#include "terminal/widgets/scene.h"
#include "ui/shell/shell_input.h"

#define FRAME_SECONDS (1.0 / 30)
#define TOAST_SECONDS 4.0
#define TOAST_SECONDS_A_BYTE 0.03

static void show_toast(void *context, const char *text)
{
    Terminal *terminal = context;
    /* What one event has to say is shown together. */
    size_t used = terminal->toast_is_new ? strlen(terminal->toast) : 0;
    utf8_format(terminal->toast + used, sizeof terminal->toast - used, "%s%s", used ? "\n" : "",
                text);
    terminal->toast_is_new = true;
    terminal->toast_ends =
        platform_now() + TOAST_SECONDS + TOAST_SECONDS_A_BYTE * (double)strlen(terminal->toast);
}

static void quit(void *context)
{
    ((Terminal *)context)->done = true;
}

/* Whether a terminal took it cannot be known, so it is printed too, where it can be selected. */
static void share(void *context, const char *fragment)
{
    Terminal *terminal = context;
    size_t start = terminal->links.length;
    address_write(platform_variable("PENTABLAST_ADDRESS"), fragment, &terminal->links);
    tty_offer_to_clipboard(terminal->links.data + start);
    buffer_add_char(&terminal->links, '\n');
    app_toast(terminal->app, "%s",
              _("The link is on the clipboard, if this terminal allows that. It is also printed "
                "when you quit."));
}

static void paint(Terminal *terminal)
{
    shell_screen(terminal->app, &terminal->screen);
    if (terminal->page != terminal->screen.page)
        terminal->page_top = 0;
    terminal->page = terminal->screen.page;
    terminal->toast_is_new = false;
    terminal->target_count = 0;
    terminal->caret = (Cell){-1, -1};
    paint_begin(&terminal->painter, terminal->app->theme);
    Box room = terminal->painter.screen;
    paint_header(terminal, &room);
    if (terminal->page == PAGE_SCENE) {
        paint_information(terminal, &room);
        paint_scene(terminal, room);
        paint_scene_card(terminal);
    } else if (terminal->page == PAGE_GALLERY) {
        paint_gallery(terminal, room);
    } else {
        paint_page(terminal, room);
    }
    paint_toast(terminal, room);
    if (terminal->prompt.action)
        paint_prompt(terminal);
    else if (terminal->menu_open)
        paint_menu(terminal);
    paint_end(&terminal->painter, terminal->caret);
}

static bool control_takes_key(Terminal *terminal, const Event *event)
{
    if (terminal->page == PAGE_SCENE)
        return card_key(terminal, event);
    return terminal->page == PAGE_GALLERY ? gallery_key(terminal, event)
                                          : page_key(terminal, event);
}

static void take_key(Terminal *terminal, const Event *event)
{
    char original[KEY_NAME_SIZE];
    key_in_window(event->key, original);
    if (terminal->prompt.action)
        prompt_key(terminal, event);
    else if (terminal->menu_open)
        menu_key(terminal, event);
    else if (control_takes_key(terminal, event) || !*original || shell_key(terminal->app, original))
        return;
    else if (key_is(event, "F10") || key_is(event, "M"))
        menu_open(terminal, NULL);
}

static const Target *target_at(const Terminal *terminal, Point point)
{
    for (size_t i = terminal->target_count; i-- > 0;)
        if (box_contains(terminal->targets[i].area, (Cell){(int)point.x, (int)point.y}))
            return &terminal->targets[i];
    return NULL;
}

static void take_pointer(Terminal *terminal, PointerEvent event)
{
    const Target *target = target_at(terminal, event.at);
    bool on_list = terminal->page != PAGE_SCENE || terminal->menu_open;
    bool on_scene = !on_list && !target &&
                    box_contains(terminal->scene_area, (Cell){(int)event.at.x, (int)event.at.y});
    terminal->pointing = true;
    if (on_scene || terminal->dragging) {
        scene_pointer(terminal, event);
    } else if (event.kind == POINTER_WHEEL && on_list) {
        Event key = {EVENT_KEY};
        SET_TEXT(key.key, "%s", event.wheel > 0 ? "Down" : "Up");
        take_key(terminal, &key);
    } else if (event.kind == POINTER_PRESS && event.button == BUTTON_LEFT && target &&
               target->click) {
        terminal->pointing = !target->action;
        target->click(terminal, target);
    }
}

static void set_focused(Terminal *terminal, bool focused)
{
    terminal->dragging = BUTTON_NONE;
    shell_advance(terminal->app, platform_now());
    shell_set_focused(terminal->app, focused);
}

static void take_event(Terminal *terminal, Tty *tty, const Event *event)
{
    if (event->kind == EVENT_KEY || event->kind == EVENT_RESIZE)
        terminal->pointing = false;
    if (event->kind == EVENT_KEY) {
        take_key(terminal, event);
    } else if (event->kind == EVENT_POINTER) {
        take_pointer(terminal, event->pointer);
    } else if (event->kind == EVENT_FOCUS || event->kind == EVENT_BLUR) {
        set_focused(terminal, event->kind == EVENT_FOCUS);
    } else if (event->kind == EVENT_SUSPEND) {
        set_focused(terminal, false);
        shell_store(terminal->app);
        tty_suspend(tty);
        set_focused(terminal, true);
    } else if (event->kind == EVENT_END) {
        terminal->done = true;
    }
}

static double seconds_to_sleep(const Terminal *terminal)
{
    double now = terminal->app->now;
    double wake_at = terminal->screen.wake_at;
    if (terminal->screen.animating)
        wake_at = fmin(wake_at, now + FRAME_SECONDS);
    if (now < terminal->toast_ends)
        wake_at = fmin(wake_at, terminal->toast_ends);
    return wake_at - platform_now();
}

/* Some terminals tell their colours' numbers there, the background's last. */
static bool terminal_is_dark(void)
{
    const char *colours = platform_variable("COLORFGBG");
    const char *paper = colours ? strrchr(colours, ';') : NULL;
    return !paper || (strcmp(paper, ";7") != 0 && strcmp(paper, ";15") != 0);
}

/* Returns the signal that ended it, or 0. */
static int play(Terminal *terminal, Tty *tty)
{
    Event event = {EVENT_NONE};
    while (!terminal->done) {
        paint(terminal);
        event = tty_wait(tty, seconds_to_sleep(terminal));
        shell_advance(terminal->app, platform_now());
        take_event(terminal, tty, &event);
    }
    return event.signal;
}

static void complain(const char *program, const char *message)
{
    Buffer text = {0};
    utf8_add_showable(&text, message);
    fprintf(stderr, "%s: %s\n", program, buffer_text(&text));
    buffer_free(&text);
}

int terminal_run(const AppKind *kind, const char *file, const char *program)
{
    Tty *tty = tty_open();
    if (!tty) {
        complain(program, _("TERM names no terminal that can show a game. Try TERM=xterm."));
        return 2;
    }
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->painter = painter_new();
    char *page = platform_page_path();
    Host host = {terminal,       show_toast,   prompt_ask_for_file, quit,
                 .share = share, .apps = APPS, .page = page,        .in_glyphs = true};
    terminal->app = shell_open(kind, host, platform_now());
    shell_set_style(terminal->app, (SystemStyle){terminal_is_dark(), .animated = true});
    if (file)
        shell_act(terminal->app, "open", file);
    int signal = play(terminal, tty);

    Findings findings = {0};
    shell_close_reporting(terminal->app, &findings);
    tty_close(tty);
    fputs(buffer_text(&terminal->links), stdout);
    buffer_free(&terminal->links);
    for (size_t i = 0; i < findings.count; i++)
        complain(program, findings.items[i].message);
    int status = findings.faults > 0 ? 2 : 0;
    findings_free(&findings);
    glyphs_free(&terminal->grid);
    free(terminal->targets);
    free(terminal);
    free(page);
    return signal ? 128 + signal : status;
}
