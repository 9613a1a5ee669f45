#include "gtk/announcer.h"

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
