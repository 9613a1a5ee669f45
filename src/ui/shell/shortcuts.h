/* What the shortcuts page lists, in the same order in every front end. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    const char *heading; /* N_() */
    const Action **actions;
    size_t count;
    size_t capacity;
} ShortcutGroup;

typedef struct {
    ShortcutGroup *groups;
    size_t count;
    size_t capacity;
} ShortcutPage;

/* The offered actions that have a group, in the order of their tables. A group stands where its
 * first action does. `is_listed` leaves out those that a front end has no keys for; it may be NULL.
 */
ShortcutPage shortcut_page(const App *app, bool (*is_listed)(const Action *action));
void shortcut_page_free(ShortcutPage *page);
