/* A window from which the file named on the command line can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int main(int count, char **arguments)
{
    gtk_init();
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, NULL);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(
        source, gdk_content_provider_new_typed(G_TYPE_FILE, g_file_new_for_path(arguments[1])));
    gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
    gtk_window_present(GTK_WINDOW(window));
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}
