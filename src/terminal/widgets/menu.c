#include "terminal/widgets/menu.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "terminal/keys.h"
#include "terminal/widgets/controls.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell_input.h"

enum { MOST_ROWS = 64 };

/* What the menu shows now: its top, or the open submenu with its own row first. */
typedef struct {
    const char *entries[MOST_ROWS];
    int count;
} Rows;

static Rows rows_of(const Terminal *terminal)
{
    Rows rows = {0};
    const char *group = NULL; /* the SUBMENU that the entries are in */
    for (ActionList name = terminal->screen.view.menu; name && *name; name++) {
        bool opens = submenu_label(*name) != NULL;
        bool parts_submenus = !**name && group && submenu_label(name[1]);
        if (opens || !**name)
            group = opens ? *name : NULL;
        bool shown =
            terminal->submenu ? group == terminal->submenu : opens || (!group && !parts_submenus);
        if (shown && rows.count < MOST_ROWS)
            rows.entries[rows.count++] = *name;
    }
    return rows;
}

static int count_entries(const Terminal *terminal)
{
    return rows_of(terminal).count;
}

/* "" for a separator, and past either end. */
static const char *name_at(const Terminal *terminal, int index)
{
    Rows rows = rows_of(terminal);
    return index >= 0 && index < rows.count ? rows.entries[index] : "";
}

/* NULL unless the row is an action's. */
static const Action *entry(const Terminal *terminal, int index)
{
    return shell_find_action(terminal->app, name_at(terminal, index));
}

/* NULL for a separator. */
static const char *label_at(const Terminal *terminal, int index)
{
    const Action *action = entry(terminal, index);
    return action ? _(action->label) : submenu_label(name_at(terminal, index));
}

static bool can_choose(const Terminal *terminal, int index)
{
    const Action *action = entry(terminal, index);
    return action ? shell_action_enabled(terminal->app, action) : label_at(terminal, index) != NULL;
}

/* Over as many entries as can be chosen, up to the menu's end. */
static void step(Terminal *terminal, int distance)
{
    int direction = distance < 0 ? -1 : 1;
    int count = count_entries(terminal);
    for (int i = terminal->menu_selected + direction; distance && i >= 0 && i < count;
         i += direction)
        if (can_choose(terminal, i)) {
            terminal->menu_selected = i;
            distance -= direction;
        }
}

void menu_open(Terminal *terminal, const Target *unused)
{
    terminal->submenu = NULL;
    terminal->menu_open = count_entries(terminal) > 0;
    terminal->menu_selected = -1;
    step(terminal, 1);
}

static void close_menu(Terminal *terminal, const Target *unused)
{
    terminal->menu_open = false;
}

/* Opens a submenu, or leaves the open one. */
static void turn_submenu(Terminal *terminal, const char *name)
{
    terminal->submenu = terminal->submenu ? NULL : name;
    terminal->menu_selected = 0;
    if (terminal->submenu)
        step(terminal, 1);
    for (int i = 0; !terminal->submenu && i < count_entries(terminal); i++)
        if (name_at(terminal, i) == name)
            terminal->menu_selected = i;
}

static void click_entry(Terminal *terminal, const Target *target)
{
    if (!can_choose(terminal, target->index))
        return;
    if (!entry(terminal, target->index)) {
        turn_submenu(terminal, name_at(terminal, target->index));
        return;
    }
    terminal->menu_open = false;
    shell_act(terminal->app, entry(terminal, target->index)->name, NULL);
}

static void paint_entry(Terminal *terminal, int index, Box row)
{
    const Painter *painter = &terminal->painter;
    const Theme *theme = painter->theme;
    const Action *action = entry(terminal, index);
    if (!label_at(terminal, index))
        return;
    bool chosen = index == terminal->menu_selected;
    Pen pen = {can_choose(terminal, index) ? 0 : colour_mix(theme->dim_text, theme->surface, 0.4),
               theme->surface};
    pen = chosen ? chosen_pen(terminal) : pen;
    char key[SHORT_TEXT] = "";
    const char *mark = " ";
    if (action) {
        keys_label(action, 1, key);
        mark = shell_action_checked(terminal->app, action) ? "✓" : " ";
    } else if (terminal->submenu) {
        mark = "‹";
    } else {
        SET_TEXT(key, "%s", "›");
    }
    char label[LINE_TEXT];
    SET_TEXT(label, "%s %s", mark, label_at(terminal, index));
    int key_width = text_width(painter, key) + 1;
    paint_fill(painter, row, pen);
    paint_text(painter, (Cell){row.x, row.y}, row.width - key_width - 1, label, pen);
    pen.ink = pen.ink ? pen.ink : theme->accent;
    paint_text(painter, (Cell){row.x + row.width - key_width, row.y}, key_width, key, pen);
    add_target(terminal, (Target){row, click_entry, .index = index});
}

void paint_menu(Terminal *terminal)
{
    enum { ROOM_FOR_MARK_AND_KEY = 16 };
    const Painter *painter = &terminal->painter;
    int count = count_entries(terminal);
    int width = 0;
    for (int i = 0; i < count; i++)
        if (label_at(terminal, i))
            width = max_int(width, text_width(painter, label_at(terminal, i)));
    width = min_int(width + ROOM_FOR_MARK_AND_KEY, painter->screen.width);
    int rows = clamp_int(painter->screen.height - 3, 1, count);
    int top = clamp_int(terminal->menu_selected - rows / 2, 0, count - rows);
    Box outer = {painter->screen.width - width, 1, width, rows + 2};
    add_target(terminal, (Target){painter->screen, close_menu});
    add_target(terminal, (Target){outer});
    paint_panel(painter, outer, painter->theme->accent);
    for (int i = 0; i < rows && top + i < count; i++)
        paint_entry(terminal, top + i, (Box){outer.x + 1, outer.y + 1 + i, width - 2, 1});
    Pen arrow = {painter->theme->accent, painter->theme->surface};
    if (top > 0)
        paint_text(painter, (Cell){outer.x + width / 2, outer.y}, 1, "▲", arrow);
    if (top + rows < count)
        paint_text(painter, (Cell){outer.x + width / 2, outer.y + rows + 1}, 1, "▼", arrow);
}

void menu_key(Terminal *terminal, const Event *event)
{
    bool opens = !terminal->submenu && submenu_label(name_at(terminal, terminal->menu_selected));
    if (key_is(event, "Enter") || key_is(event, "Space") || (opens && key_is(event, "Right")))
        click_entry(terminal, &(Target){.index = terminal->menu_selected});
    else if (terminal->submenu && (key_is(event, "Left") || key_is(event, "Escape")))
        turn_submenu(terminal, terminal->submenu);
    else if (key_is(event, "Escape") || key_is(event, "F10") || key_is(event, "M"))
        terminal->menu_open = false;
    else
        step(terminal, key_distance(event, terminal->painter.screen.height / 2));
}
