#include "base/path.h"

#include <string.h>
#include <strings.h>

#include "base/links/address.h"
#include "base/platform.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_for_messages(const char *path)
{
    if (address_stands_for_file(path))
        return _("the link");
    return strcmp(path, "-") == 0 ? _("standard input") : platform_shown_path(path);
}

bool path_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}
