#include "gtk/programs/arguments.h"

#include <glib.h>
#include <stdlib.h>

#include "base/platform.h"
#include "config.h"

const char *read_arguments(char **arguments, const char *program, const char *summary,
                           bool takes_file)
{
    gboolean version = FALSE;
    char **files = NULL;
    const GOptionEntry options[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL},
        {0},
    };
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(takes_file ? _("[FILE]") : NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    int count = (int)g_strv_length(arguments);
    if (!g_option_context_parse(context, &count, &arguments, &error) ||
        (files && g_strv_length(files) > (takes_file ? 1U : 0U))) {
        g_printerr("%s: %s\n", program, error ? error->message : _("Too many arguments."));
        g_printerr(_("Try '%s --help'.\n"), program);
        exit(2);
    }
    if (version) {
        g_print("%s (Pentablast) %s\n", program, PROJECT_VERSION);
        exit(0);
    }
    return files ? files[0] : NULL;
}
