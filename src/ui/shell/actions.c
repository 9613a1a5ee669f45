#include "ui/shell/actions.h"

#include <string.h>

#include "base/text/utf8.h"
#include "ui/shell/common_actions.h"

static const Action *find_in(const Action *table, const char *name)
{
    for (const Action *action = table; action->name; action++) {
        if (strcmp(action->name, name) == 0)
            return action;
    }
    return NULL;
}

bool shell_action_offered(const App *app, const Action *action)
{
    return !action->offered || action->offered(app);
}

const Action *shell_action_at(const App *app, int index)
{
    for (const Action *action = app->kind->actions; action->name; action++) {
        if (shell_action_offered(app, action) && index-- == 0)
            return action;
    }
    for (const Action *action = COMMON_ACTIONS; action->name; action++) {
        if (!find_in(app->kind->actions, action->name) && shell_action_offered(app, action) &&
            index-- == 0)
            return action;
    }
    return NULL;
}

const Action *shell_find_action(const App *app, const char *name)
{
    const Action *own = find_in(app->kind->actions, name);
    return own ? own : find_in(COMMON_ACTIONS, name);
}

const char *action_argument(const Action *action)
{
    return action->argument ? action->argument : "";
}

bool shell_action_enabled(const App *app, const Action *action)
{
    return shell_action_offered(app, action) &&
           (!action->enabled || action->enabled(app, action_argument(action)));
}

bool shell_action_is_switch(const Action *action)
{
    return action->checked != NULL;
}

bool shell_action_checked(const App *app, const Action *action)
{
    return action->checked && action->checked(app, action_argument(action));
}

bool keys_next(const char **keys, char key[SHORT_TEXT])
{
    if (!*keys || !**keys)
        return false;
    int length = (int)strcspn(*keys, " ");
    utf8_format(key, SHORT_TEXT, "%.*s", length, *keys);
    *keys += length + ((*keys)[length] == ' ');
    return true;
}
