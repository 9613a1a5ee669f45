#include "terminal/keys.h"

#include <string.h>

#include "base/text/utf8.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell.h"

typedef struct {
    const char *from;
    const char *to;
} Renaming;

/* Terminals send Ctrl+Shift+S as Ctrl+S, and Ctrl+? as Backspace. */
#define CTRL_SHIFT "Ctrl+Shift+"
#define ALT "Alt+"
static const Renaming STAND_INS[] = {{"Ctrl+?", "?"}, {"Ctrl+Q", "Q"}};
static const Renaming SHORT_NAMES[] = {
    {"Escape", "Esc"}, {"Delete", "Del"}, {"Minus", "-"}, {"Plus", "+"}};
/* These quit, suspend, or arrive as Backspace, Tab and Enter. */
static const char *const TAKEN[] = {"Ctrl+C", "Ctrl+Z", "Ctrl+H", "Ctrl+I", "Ctrl+J", "Ctrl+M"};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

void key_in_window(const char *key, char original[KEY_NAME_SIZE])
{
    for (size_t i = 0; i < COUNT_OF(STAND_INS); i++)
        key = strcmp(key, STAND_INS[i].to) == 0 ? STAND_INS[i].from : key;
    if (starts_with(key, ALT))
        utf8_format(original, KEY_NAME_SIZE, CTRL_SHIFT "%s", key + strlen(ALT));
    else
        utf8_format(original, KEY_NAME_SIZE, "%s", key);
}

/* False if a terminal has no way to send it. */
static bool name_here(const char *key, char name[KEY_NAME_SIZE])
{
    for (size_t i = 0; i < COUNT_OF(TAKEN); i++)
        if (strcmp(key, TAKEN[i]) == 0)
            return false;
    for (size_t i = 0; i < COUNT_OF(STAND_INS); i++)
        key = strcmp(key, STAND_INS[i].from) == 0 ? STAND_INS[i].to : key;
    for (size_t i = 0; i < COUNT_OF(SHORT_NAMES); i++)
        key = strcmp(key, SHORT_NAMES[i].from) == 0 ? SHORT_NAMES[i].to : key;
    if (!starts_with(key, CTRL_SHIFT))
        return utf8_format(name, KEY_NAME_SIZE, "%s", key);
    key += strlen(CTRL_SHIFT);
    return strlen(key) == 1 && utf8_format(name, KEY_NAME_SIZE, ALT "%s", key);
}

void keys_label(const Action *action, int most, char label[SHORT_TEXT])
{
    *label = '\0';
    char key[SHORT_TEXT];
    for (int modified = 0; modified <= 1; modified++)
        for (const char *keys = action->keys; most > 0 && keys_next(&keys, key);) {
            char name[KEY_NAME_SIZE];
            if (!name_here(key, name) || (strchr(name + 1, '+') != NULL) != modified)
                continue;
            size_t used = strlen(label);
            utf8_format(label + used, SHORT_TEXT - used, "%s%s", used ? ", " : "", name);
            most--;
        }
}
