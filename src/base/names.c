#include "base/names.h"

#include "base/platform.h"
#include "base/text/utf8.h"

const char *name_translated(const char *name)
{
    /* gettext's key for a message with a context. tools/data_names.py gives them this one. */
    char key[256];
    if (!SET_TEXT(key, "name\004%s", name))
        return name;
    const char *translated = platform_translate(key);
    return translated == key ? name : translated;
}
