#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

#include "base/platform.h"
#include "config.h"

/* What a catalogue's header is the translation of. */
static const char HEADER[] = "";

/* False if that folder has none for the user's language. */
static bool use_catalogues_in(const char *program_folder, const char *relative)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", program_folder, relative);
    bindtextdomain(PROJECT_ID, buffer_text(&path));
    buffer_free(&path);
    return *dgettext(PROJECT_ID, HEADER) != '\0';
}

void platform_use_language(void)
{
    setlocale(LC_ALL, "");
    bind_textdomain_codeset(PROJECT_ID, "UTF-8");
    /* An installed tree may have been moved, and a build folder was never installed. */
    char *folder = platform_program_folder();
    if (!folder ||
        !(use_catalogues_in(folder, LOCALE_FROM_PROGRAM) || use_catalogues_in(folder, "../../po")))
        bindtextdomain(PROJECT_ID, LOCALE_FOLDER);
    free(folder);
}

const char *platform_translate(const char *text)
{
    return *text ? dgettext(PROJECT_ID, text) : text;
}

const char *platform_translate_plural(const char *one, const char *many, long count)
{
    return dngettext(PROJECT_ID, one, many, (unsigned long)labs(count));
}
