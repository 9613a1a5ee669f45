#include "gtk/input.h"

#include <math.h>

#include "base/platform.h"
#include "gtk/keys.h"
#include "ui/shell/shell_input.h"

/* A text field, an open menu or a button reached with Tab keeps the keys that work it. */
static bool belongs_to_control(const Window *window, GtkWidget *focus, const char *key)
{
    CardKind card = window->screen.view.card.kind;
    if (!focus || card == CARD_NOTICE)
        return false;
    if (gtk_widget_get_native(focus) != GTK_NATIVE(window->frame))
        return true;
    if (GTK_IS_EDITABLE(focus))
        return strcmp(key, "Escape") != 0 && strcmp(key, "Ctrl+Q") != 0;
    bool presses = strcmp(key, "Enter") == 0 || strcmp(key, "Space") == 0;
    return presses && GTK_IS_BUTTON(focus) && !gtk_widget_has_css_class(focus, "chosen");
}

static gboolean on_key(GtkEventController *controller, guint keyval, guint keycode,
                       GdkModifierType held, Window *window)
{
    g_autofree char *key = key_name_of_event(gtk_event_controller_get_current_event(controller));
    if (!key || belongs_to_control(window, gtk_window_get_focus(window->frame), key))
        return FALSE;
    bool used = shell_key(window_begin(window), key);
    window_end(window);
    CardKind card = window->screen.view.card.kind;
    if (used && window->screen.page == PAGE_SCENE && (card == CARD_NONE || card == CARD_BANNER))
        gtk_widget_grab_focus(window->scene);
    return used;
}

static void deliver(Window *window, PointerEvent event)
{
    window->pointer = event.at;
    shell_pointer(window_begin(window), event);
    window_end(window);
}

/* Where the event is in the scene. False if something else lies there, such as a button. */
static bool locate(const Window *window, GdkEvent *event, Point *at)
{
    GtkWidget *frame = GTK_WIDGET(window->frame);
    Point place = {0};
    Point margin = {0};
    if (gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(frame)) ||
        !gdk_event_get_position(event, &place.x, &place.y))
        return false;
    gtk_native_get_surface_transform(GTK_NATIVE(frame), &margin.x, &margin.y);
    place = (Point){place.x - margin.x, place.y - margin.y};
    gtk_widget_translate_coordinates(frame, window->scene, place.x, place.y, &at->x, &at->y);
    return gtk_widget_pick(frame, place.x, place.y, GTK_PICK_DEFAULT) == window->scene;
}

static PointerButton button_of(GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_END)
        return gdk_touch_event_get_emulating_pointer(event) ? BUTTON_LEFT : BUTTON_NONE;
    guint button = gdk_button_event_get_button(event);
    return button <= GDK_BUTTON_SECONDARY ? (PointerButton)button : BUTTON_NONE;
}

static void moved(Window *window, Point at, bool inside)
{
    if (inside || window->pointer_inside)
        deliver(window, (PointerEvent){inside ? POINTER_MOVE : POINTER_LEAVE, at});
    window->pointer_inside = inside;
}

/* GTK merges the motions of one frame, and a fast stroke would cut its corners without them. */
static void replay_merged_motions(Window *window, GdkEvent *event, Point at)
{
    Point last = {0};
    guint count = 0;
    gdk_event_get_position(event, &last.x, &last.y);
    g_autofree GdkTimeCoord *earlier = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++) {
        const double *axes = earlier[i].axes;
        if ((earlier[i].flags & GDK_AXIS_FLAG_X) && (earlier[i].flags & GDK_AXIS_FLAG_Y))
            moved(window,
                  (Point){at.x + axes[GDK_AXIS_X] - last.x, at.y + axes[GDK_AXIS_Y] - last.y},
                  true);
    }
}

static Point place_of(GdkEvent *event)
{
    Point place = {0};
    gdk_event_get_position(event, &place.x, &place.y);
    return place;
}

/* The first click on a level's tile or on Start uncovers the scene; the second is not a move. */
static bool repeats_control_press(const Window *window, guint32 time, Point at)
{
    int interval = 0;
    int distance = 0;
    g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &interval,
                 "gtk-double-click-distance", &distance, NULL);
    Point first = window->control_press_at;
    return time - window->control_press_time < (guint32)interval &&
           hypot(at.x - first.x, at.y - first.y) <= distance;
}

static bool pressed(Window *window, GdkEvent *event)
{
    Point at = {0};
    if (!locate(window, event, &at) && !window->held_buttons) {
        window->control_press_time = gdk_event_get_time(event);
        window->control_press_at = place_of(event);
        return false;
    }
    if (!button_of(event) ||
        repeats_control_press(window, gdk_event_get_time(event), place_of(event)))
        return false;
    if (window->screen.view.card.kind != CARD_MENU)
        gtk_widget_grab_focus(window->scene);
    window->held_buttons |= 1U << button_of(event);
    deliver(window, (PointerEvent){POINTER_PRESS, at, button_of(event)});
    return true;
}

/* Raw events, since GTK's gestures give up a drag when a second button is pressed, and players
 * turn a piece with the right button while they hold it with the left. */
static gboolean on_event(GtkEventController *controller, GdkEvent *event, Window *window)
{
    Point at = {0};
    switch (gdk_event_get_event_type(event)) {
    case GDK_MOTION_NOTIFY:
    case GDK_TOUCH_UPDATE: {
        bool inside = locate(window, event, &at) || window->held_buttons;
        if (window->held_buttons && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY)
            replay_merged_motions(window, event, at);
        /* After a layout GTK makes up motion, with no time, which would undo the arrow keys. */
        if (gdk_event_get_time(event) != GDK_CURRENT_TIME)
            moved(window, at, inside);
        return FALSE;
    }
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
        return pressed(window, event);
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
        if (!(window->held_buttons & 1U << button_of(event)))
            return FALSE;
        locate(window, event, &at);
        window->held_buttons &= ~(1U << button_of(event));
        deliver(window, (PointerEvent){POINTER_RELEASE, at, button_of(event)});
        return TRUE;
    case GDK_TOUCH_CANCEL:
    case GDK_GRAB_BROKEN:
        window->held_buttons = 0;
        deliver(window, (PointerEvent){POINTER_CANCEL});
        return FALSE;
    default:
        return FALSE;
    }
}

static void on_leave(Window *window)
{
    if (!window->held_buttons && !window->updating)
        moved(window, (Point){0}, false);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, Window *window)
{
    /* Scroll events carry no position of their own. */
    if (dy != 0)
        deliver(window, (PointerEvent){POINTER_WHEEL, window->pointer, .wheel = dy > 0 ? 1 : -1});
    return TRUE;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        Window *window)
{
    g_autofree char *path = g_file_get_path(g_value_get_object(value));
    if (!path) {
        app_toast(window->app, "%s", _("Only files on this computer can be opened."));
        return FALSE;
    }
    shell_act(window_begin(window), "dismiss", NULL);
    window_act(window, "open", path);
    return TRUE;
}

static void capture(void *widget, GtkEventController *controller, const char *signal,
                    GCallback handler, Window *window)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_SAME_NATIVE);
    g_signal_connect(controller, signal, handler, window);
    gtk_widget_add_controller(widget, controller);
}

void input_install(Window *window)
{
    capture(window->frame, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
            window);
    capture(window->frame, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event),
            window);
    capture(window->scene,
            gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                            GTK_EVENT_CONTROLLER_SCROLL_DISCRETE),
            "scroll", G_CALLBACK(on_scroll), window);
    capture(window->frame, GTK_EVENT_CONTROLLER(gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY)),
            "drop", G_CALLBACK(on_drop), window);
    GtkEventController *crossing = gtk_event_controller_motion_new();
    g_signal_connect_swapped(crossing, "leave", G_CALLBACK(on_leave), window);
    gtk_widget_add_controller(window->scene, crossing);
}
