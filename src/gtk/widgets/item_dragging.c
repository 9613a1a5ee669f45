#include "gtk/widgets/item_dragging.h"

#include "ui/shell/shell_input.h"

static Window *window_of(GtkListItem *slot)
{
    return g_object_get_data(G_OBJECT(slot), "window");
}

static GdkContentProvider *on_prepare(GtkDragSource *source, double x, double y, GtkListItem *slot)
{
    const Screen *screen = &window_of(slot)->screen;
    const Gallery *gallery =
        screen->page == PAGE_GALLERY ? screen->gallery : screen->view.side_list.gallery;
    if (!gallery || !gallery->move)
        return NULL;
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(gtk_list_item_get_child(slot));
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_UINT, gtk_list_item_get_position(slot));
}

static gboolean on_drop(GtkDropTarget *target, const GValue *from, double x, double y,
                        GtkListItem *slot)
{
    Window *window = window_of(slot);
    shell_move_item(window_begin(window), (int)g_value_get_uint(from),
                    (int)gtk_list_item_get_position(slot));
    window_end(window);
    return TRUE;
}

void item_allow_dragging(Window *window, GtkListItem *slot, GtkWidget *widget)
{
    g_object_set_data(G_OBJECT(slot), "window", window);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    g_signal_connect_object(source, "prepare", G_CALLBACK(on_prepare), slot, 0);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(source));
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), slot, 0);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
