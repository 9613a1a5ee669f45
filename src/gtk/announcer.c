#include "gtk/announcer.h"

/* Readers drop a new program's events until it has registered with them, which GTK does not tell.
 */
enum { REFOCUS_DELAY_MS = 300 };

static void describe(GtkWidget *widget, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   valid, -1);
}

/* GTK 4.8 cannot announce, but Orca reads out a change to the focused widget's description. */
void announcer_update(Window *window)
{
    if (!window->screen.speech_is_new)
        return;
    GtkWidget *focus = gtk_window_get_focus(window->frame);
    /* A field's inner text has the focus, but readers see only the field. */
    if (GTK_IS_TEXT(focus))
        focus = gtk_widget_get_parent(focus);
    if (!focus)
        focus = window->scene;
    if (window->announcer && window->announcer != focus)
        describe(window->announcer, "");
    g_set_weak_pointer(&window->announcer, focus);
    describe(focus, window->screen.speech);
}

static gboolean refocus(void *data)
{
    GtkWindow *frame = data;
    GtkWidget *focus = gtk_window_get_focus(frame);
    if (!focus || !gtk_window_is_active(frame) || gtk_widget_get_native(focus) != GTK_NATIVE(frame))
        return G_SOURCE_REMOVE;
    gtk_window_set_focus(frame, NULL);
    if (GTK_IS_TEXT(focus))
        gtk_text_grab_focus_without_selecting(GTK_TEXT(focus));
    else
        gtk_widget_grab_focus(focus);
    return G_SOURCE_REMOVE;
}

static void on_active(GtkWindow *frame)
{
    if (gtk_window_is_active(frame))
        g_timeout_add_full(G_PRIORITY_LOW, REFOCUS_DELAY_MS, refocus, g_object_ref(frame),
                           g_object_unref);
}

static void on_frames_changed(GListModel *frames, guint first, guint removed, guint added)
{
    for (guint i = first; i < first + added; i++) {
        g_autoptr(GObject) frame = g_list_model_get_item(frames, i);
        g_signal_connect(frame, "notify::is-active", G_CALLBACK(on_active), NULL);
    }
}

void announcer_install(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_frames_changed),
                     NULL);
}
