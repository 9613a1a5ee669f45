#include "ui/shell/shortcuts.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/shell/actions.h"

static ShortcutGroup *group_under(ShortcutPage *page, const char *heading)
{
    for (size_t i = 0; i < page->count; i++) {
        if (strcmp(page->groups[i].heading, heading) == 0)
            return &page->groups[i];
    }
    page->groups = grow(page->groups, &page->capacity, page->count + 1, sizeof *page->groups);
    page->groups[page->count] = (ShortcutGroup){.heading = heading};
    return &page->groups[page->count++];
}

ShortcutPage shortcut_page(const App *app, bool (*is_listed)(const Action *action))
{
    ShortcutPage page = {0};
    const Action *action = NULL;
    for (int i = 0; (action = shell_action_at(app, i)); i++) {
        if (!action->group || (is_listed && !is_listed(action)))
            continue;
        ShortcutGroup *group = group_under(&page, action->group);
        group->actions =
            grow(group->actions, &group->capacity, group->count + 1, sizeof(const Action *));
        group->actions[group->count++] = action;
    }
    return page;
}

void shortcut_page_free(ShortcutPage *page)
{
    for (size_t i = 0; i < page->count; i++)
        free(page->groups[i].actions);
    free(page->groups);
    *page = (ShortcutPage){0};
}
