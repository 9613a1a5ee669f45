#include "gtk/file_chooser.h"

#include "base/platform.h"

static void on_response(GtkFileChooser *chooser, int response, Window *window)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    g_clear_object(&window->chooser);
    if (path)
        window_act(window, window->chooser_action, path);
    else if (file)
        app_toast(window->app, "%s", _("Only files on this computer can be used."));
}

static void add_filters(GtkFileChooser *chooser, const FileRequest *request)
{
    g_autoptr(GtkFileFilter) ours = gtk_file_filter_new();
    gtk_file_filter_set_name(ours, request->filter_name);
    g_auto(GStrv) endings = g_strsplit(request->endings, " ", -1);
    for (char **ending = endings; *ending; ending++)
        gtk_file_filter_add_suffix(ours, *ending);
    gtk_file_chooser_add_filter(chooser, ours);
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

static void suggest(GtkFileChooser *chooser, const FileRequest *request)
{
    g_autofree char *path = g_canonicalize_filename(request->suggestion, NULL);
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    if (g_file_test(folder_path, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (request->saving) {
        g_autofree char *name = g_filename_display_basename(path);
        gtk_file_chooser_set_current_name(chooser, name);
    }
}

void file_chooser_show(Window *window, const FileRequest *request)
{
    if (window->chooser)
        return;
    window->chooser = gtk_file_chooser_native_new(
        request->title, window->frame,
        request->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    window->chooser_action = request->action;
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(window->chooser);
    if (request->endings)
        add_filters(chooser, request);
    if (request->suggestion && *request->suggestion)
        suggest(chooser, request);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), window);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
