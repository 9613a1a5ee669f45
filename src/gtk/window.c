#include "gtk/window.h"

#include <glib-unix.h>
#include <math.h>
#include <signal.h>

#include "base/platform.h"
#include "gtk/announcer.h"
#include "gtk/cairo_canvas.h"
#include "gtk/desktop.h"
#include "gtk/file_chooser.h"
#include "gtk/input.h"
#include "gtk/printing.h"
#include "gtk/style.h"
#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/header.h"
#include "gtk/widgets/overlays.h"
#include "gtk/widgets/pages.h"
#include "gtk/widgets/panel.h"
#include "gtk/widgets/side_bar.h"
#include "gtk/widgets/toast.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/shell_input.h"

enum { LOW_WINDOW = 600 };

bool toolkit_start(const char *program)
{
    /* Under a limit on file size, a save then fails with a message and the game goes on. */
    signal(SIGXFSZ, SIG_IGN);
    g_set_prgname(program);
    if (!gtk_init_check()) {
        g_printerr(_("%s: there is no display to open a window on.\n"), program);
        return false;
    }
    adw_init();
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     "/pentablast/icons");
    gtk_window_set_default_icon_name(program);
    style_install();
    announcer_install();
    return true;
}

App *window_begin(Window *window)
{
    shell_advance(window->app, platform_now());
    return window->app;
}

void window_act(Window *window, const char *action, const char *argument)
{
    shell_act(window_begin(window), action, argument);
    window_end(window);
}

static gboolean on_frame(GtkWidget *frame, GdkFrameClock *clock, void *data)
{
    Window *window = data;
    window_begin(window);
    window_end(window);
    return G_SOURCE_CONTINUE;
}

static gboolean on_wake(void *data)
{
    Window *window = data;
    window->wake_timer = 0;
    window_begin(window);
    window_end(window);
    return G_SOURCE_REMOVE;
}

static void wake_at(Window *window, double time)
{
    if (window->wake_timer && time >= window->wake_at)
        return;
    g_clear_handle_id(&window->wake_timer, g_source_remove);
    window->wake_at = time;
    if (isfinite(time)) {
        double milliseconds = ceil(fmax(0, time - platform_now()) * 1000);
        window->wake_timer = g_timeout_add((guint)milliseconds, on_wake, window);
    }
}

/* With nothing to animate or wait for, no timer is left, and the process sleeps. */
static void schedule(Window *window)
{
    GtkWidget *frame = GTK_WIDGET(window->frame);
    if (window->screen.animating && !window->frame_callback) {
        window->frame_callback = gtk_widget_add_tick_callback(frame, on_frame, window, NULL);
    } else if (!window->screen.animating && window->frame_callback) {
        gtk_widget_remove_tick_callback(frame, window->frame_callback);
        window->frame_callback = 0;
    }
    wake_at(window, window->screen.wake_at);
}

static void palette_update(Window *window)
{
    ActionList list = window->screen.view.palette;
    /* In a low window, a dialog needs the palette's room. */
    bool gives_way = card_is_modal(&window->screen.view.card) &&
                     gtk_widget_get_height(GTK_WIDGET(window->frame)) < LOW_WINDOW;
    gtk_widget_set_visible(window->palette, list && !gives_way);
    if (list && action_list_changed(&window->shown_palette, list)) {
        box_clear(window->palette);
        action_buttons_add(window, window->palette, list, "group");
    }
}

void window_end(Window *window)
{
    if (window->updating)
        return;
    window->updating = true;
    shell_screen(window->app, &window->screen);
    style_update(window);
    actions_update(window);
    header_update(window);
    pages_update(window);
    if (window->screen.page == PAGE_SCENE) {
        palette_update(window);
        side_bar_update(window);
        panel_update(window);
        overlays_update(window);
    }
    toast_update(window);
    announcer_update(window);
    if (window->screen.redraw)
        gtk_widget_queue_draw(window->scene);
    schedule(window);
    window->updating = false;
}

static void draw_scene(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Window *window = data;
    Canvas canvas = cairo_canvas(cairo, gtk_widget_get_scale_factor(GTK_WIDGET(area)));
    shell_draw(window->app, &canvas);
}

static void on_resize(GtkDrawingArea *area, int width, int height, Window *window)
{
    shell_resize(window->app, width, height);
    /* Widgets may not change in the middle of a layout. */
    wake_at(window, 0);
}

static void on_active(GtkWindow *frame, GParamSpec *property, Window *window)
{
    window->held_buttons = 0;
    shell_set_focused(window_begin(window), gtk_window_is_active(frame));
    window_end(window);
}

static void ask_for_file(void *window, const FileRequest *request)
{
    file_chooser_show(window, request);
}

static void play_sound(void *window, Sound sound)
{
    speaker_play(((Window *)window)->speaker, sound);
}

static void quit(void *window)
{
    ((Window *)window)->closed = true;
}

static gboolean on_stop_signal(void *window)
{
    quit(window);
    return G_SOURCE_CONTINUE;
}

static gboolean on_close(void *window)
{
    window_act(window, "quit", NULL);
    return TRUE;
}

static GtkWidget *scene_page_new(Window *window, const AppKind *kind)
{
    window->scene = g_object_new(GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "vexpand", TRUE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    widget_set_name_for_readers(window->scene, _(kind->name));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(window->scene), draw_scene, window, NULL);
    g_signal_connect(window->scene, "resize", G_CALLBACK(on_resize), window);
    window->palette = wrapping_row_new();
    gtk_widget_add_css_class(window->palette, "palette");
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(page), window->palette);
    gtk_box_append(GTK_BOX(page), overlays_new(window));
    gtk_box_append(GTK_BOX(page), panel_new(window));
    return side_bar_new(window, page);
}

static void build(Window *window, const AppKind *kind)
{
    window->frame = GTK_WINDOW(adw_window_new());
    gtk_window_set_default_size(window->frame, 960, 720);
    gtk_widget_set_size_request(GTK_WIDGET(window->frame), 360, 480);
    window->scene_page = scene_page_new(window, kind);
    window->other_page = adw_bin_new();
    window->pages = GTK_STACK(gtk_stack_new());
    gtk_stack_add_child(window->pages, window->scene_page);
    gtk_stack_add_child(window->pages, window->other_page);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), header_new(window));
    gtk_box_append(GTK_BOX(content), toast_overlay_new(window, GTK_WIDGET(window->pages)));
    adw_window_set_content(ADW_WINDOW(window->frame), content);
    gtk_widget_grab_focus(window->scene);
    g_signal_connect_swapped(window->frame, "close-request", G_CALLBACK(on_close), window);
    g_signal_connect(window->frame, "notify::is-active", G_CALLBACK(on_active), window);
}

void window_run(const AppKind *kind, const char *file)
{
    /* A desktop finds a window's entry by this name, which the chooser hands on to the game. */
    g_set_prgname(kind->id);
    gtk_window_set_default_icon_name(kind->id);
    Window *window = g_new0(Window, 1);
    build(window, kind);
    Host host = {
        .context = window, .toast = toast_show, .ask_for_file = ask_for_file, .quit = quit};
    host.shows_pixels = true;
    host.play_sound = play_sound;
    window->speaker = speaker_new();
    desktop_serve(&host);
    printing_serve(&host);
    window->app = shell_open(kind, host, platform_now());
    actions_install(window);
    input_install(window);
    toast_install(window);
    style_follow_system(window);
    if (file)
        window_act(window, "open", file);
    window_end(window);
    gtk_window_present(window->frame);

    const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(STOP_SIGNALS); i++)
        g_unix_signal_add(STOP_SIGNALS[i], on_stop_signal, window);
    while (!window->closed)
        g_main_context_iteration(NULL, TRUE);
    /* The widgets end with the process; no event reaches them from here on. */
    Findings findings = {0};
    shell_close_reporting(window_begin(window), &findings);
    for (size_t i = 0; i < findings.count; i++)
        g_printerr("%s: %s\n", kind->id, findings.items[i].message);
    findings_free(&findings);
}
