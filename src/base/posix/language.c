#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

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

/* English has no catalogue, here or in GTK, so gettext would pass it over for a later language. */
static void end_languages_at_english(void)
{
    const char *list = getenv("LANGUAGE");
    for (const char *entry = list; entry && *entry; entry += strspn(entry, ":")) {
        bool english = strncmp(entry, "en", 2) == 0 && strcspn(entry, "_-.@:") == 2;
        entry += strcspn(entry, ":");
        if (english) {
            Buffer kept = {0};
            buffer_printf(&kept, "%.*s", (int)(entry - list), list);
            setenv("LANGUAGE", buffer_text(&kept), true);
            buffer_free(&kept);
            return;
        }
    }
}

void platform_use_language(void)
{
    end_languages_at_english();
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
