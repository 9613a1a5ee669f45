#include "web/keys.h"

#include <string.h>

#include "base/text/utf8.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell.h"

/* Browsers never pass the first five on. People rely on the others, for the address and a reload.
 */
static const char BROWSERS_OWN[] = " Ctrl+N Ctrl+T Ctrl+W Ctrl+Q Ctrl+Shift+P Ctrl+L Ctrl+R ";

bool page_keys(const char *keys, char left[SHORT_TEXT])
{
    left[0] = '\0';
    for (char key[SHORT_TEXT]; keys_next(&keys, key);) {
        char spaced[SHORT_TEXT];
        SET_TEXT(spaced, " %s ", key);
        size_t used = strlen(left);
        if (!strstr(BROWSERS_OWN, spaced))
            utf8_format(left + used, SHORT_TEXT - used, "%s%s", used ? " " : "", key);
    }
    return left[0] != '\0';
}
