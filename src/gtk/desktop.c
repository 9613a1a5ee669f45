#include "gtk/desktop.h"

#include "base/links/address.h"
#include "base/platform.h"
#include "scenes/registry.h"
#include "ui/shell/shell_input.h"

static GdkClipboard *clipboard_of(const Window *window)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(window->frame));
}

static void copy_text(void *context, const char *text, const char *done)
{
    Window *window = context;
    gdk_clipboard_set_text(clipboard_of(window), text);
    if (*done)
        app_toast(window->app, "%s", done);
}

static void share(void *context, const char *fragment)
{
    Window *window = context;
    const char *page = platform_variable("PENTABLAST_ADDRESS");
    Buffer link = {0};
    address_write(page, fragment, &link);
    copy_text(window, buffer_text(&link),
              page ? _("The link is on the clipboard.")
                   : _("The link is on the clipboard. Your friend can paste it into Pentablast."));
    buffer_free(&link);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    Window *window = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    shell_paste(window_begin(window), window->paste_action, text);
    window_end(window);
}

static void ask_for_paste(void *context, const char *action)
{
    Window *window = context;
    window->paste_action = action;
    gdk_clipboard_read_text_async(clipboard_of(window), NULL, on_pasted, window);
}

/* Our programs lie in one folder, both where they are built and where they are installed. */
static char *sibling_path(const char *program)
{
    g_autofree char *folder = platform_program_folder();
    return folder ? g_build_filename(folder, program, NULL) : g_find_program_in_path(program);
}

static bool has_program(void *window, const char *program)
{
    g_autofree char *path = sibling_path(program);
    return path && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
}

static void start_program(void *context, const char *program, const char *file)
{
    Window *window = context;
    g_autofree char *path = sibling_path(program);
    g_autofree char *operand = file && file[0] == '-' ? g_strconcat("./", file, NULL) : NULL;
    const char *words[] = {path, operand ? operand : file, NULL};
    g_auto(GStrv) environment = g_get_environ();
    /* Like the original, blast takes no file among its arguments. */
    if (file && g_str_equal(program, "blast")) {
        environment = g_environ_setenv(environment, "BLAST_LEVELS", file, TRUE);
        words[1] = NULL;
    }
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async(NULL, (char **)words, environment, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                       &error))
        app_toast(window->app, _("%s could not be started: %s"), program, error->message);
}

void desktop_serve(Host *host)
{
    host->copy_text = copy_text;
    host->share = share;
    host->apps = APPS;
    host->page = platform_page_path();
    host->ask_for_paste = ask_for_paste;
    host->has_program = has_program;
    host->start_program = start_program;
}
