#include "gtk/widgets/toast.h"

#include "gtk/widgets/widgets.h"

/* At the foot of the scene, clear of the panel, or else at the foot of the page. */
static gboolean on_position(GtkWidget *overlay, GtkWidget *toast, GdkRectangle *place,
                            const Window *window)
{
    graphene_rect_t scene;
    if (window->screen.page != PAGE_SCENE ||
        !gtk_widget_compute_bounds(window->scene, overlay, &scene) || scene.size.width < 1)
        return FALSE;
    *place = (GdkRectangle){(int)scene.origin.x, 0, (int)scene.size.width,
                            (int)(scene.origin.y + scene.size.height)};
    return TRUE;
}

/* Not AdwToastOverlay: in libadwaita 1.2 it crashes when toasts come and go quickly. */
GtkWidget *toast_overlay_new(Window *window, GtkWidget *child)
{
    window->toast = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                                 "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                 70, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                                 "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(window->toast, "toast");
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", child, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), window->toast);
    g_signal_connect(overlay, "get-child-position", G_CALLBACK(on_position), window);
    return overlay;
}

static gboolean hide_toast(void *data)
{
    Window *window = data;
    window->toast_timer = 0;
    gtk_widget_set_visible(window->toast, FALSE);
    return G_SOURCE_REMOVE;
}

/* A new toast replaces the last, since a queue would report moves long past. */
void toast_show(void *context, const char *text)
{
    Window *window = context;
    label_set(window->toast, text);
    gtk_widget_set_visible(window->toast, TRUE);
    g_clear_handle_id(&window->toast_timer, g_source_remove);
    window->toast_timer =
        g_timeout_add(3000 + 50 * (guint)g_utf8_strlen(text, -1), hide_toast, window);
}

static void dismiss(Window *window)
{
    g_clear_handle_id(&window->toast_timer, g_source_remove);
    hide_toast(window);
}

static gboolean on_event(GtkEventController *controller, GdkEvent *event, Window *window)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
        (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier(event)))
        dismiss(window);
    return FALSE;
}

void toast_install(Window *window)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(on_event), window);
    gtk_widget_add_controller(GTK_WIDGET(window->frame), controller);
}

void toast_update(Window *window)
{
    const Card *card = &window->screen.view.card;
    if (card->kind == CARD_DIALOG && card->tone == TONE_BAD)
        dismiss(window);
}
