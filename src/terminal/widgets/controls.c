#include "terminal/widgets/controls.h"

#include "base/platform.h"
#include "terminal/keys.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell_input.h"

enum { GAP = 2, FAR = 1 << 20 };

void add_target(Terminal *terminal, Target target)
{
    terminal->targets = grow(terminal->targets, &terminal->target_capacity,
                             terminal->target_count + 1, sizeof target);
    terminal->targets[terminal->target_count++] = target;
}

void click_action(Terminal *terminal, const Target *target)
{
    shell_act(terminal->app, target->action, NULL);
}

Colour tone_colour(const Terminal *terminal, Tone tone)
{
    const Theme *theme = terminal->app->theme;
    if (tone == TONE_PLAIN)
        return theme->text;
    return tone == TONE_GOOD ? theme->good : theme->bad;
}

Pen chosen_pen(const Terminal *terminal)
{
    return (Pen){terminal->app->theme->surface, terminal->app->theme->accent, true, true};
}

static int action_width(const Terminal *terminal, const Action *action)
{
    char key[SHORT_TEXT];
    keys_label(action, 1, key);
    return text_width(&terminal->painter, key) + (*key != '\0') +
           text_width(&terminal->painter, _(action->label));
}

static void paint_action(Terminal *terminal, Box place, const Action *action)
{
    const Theme *theme = terminal->app->theme;
    bool enabled = shell_action_enabled(terminal->app, action);
    Colour faint = colour_mix(theme->dim_text, theme->surface, 0.4);
    Pen label = {enabled ? theme->text : faint, theme->surface};
    if (shell_action_checked(terminal->app, action))
        label = chosen_pen(terminal);
    char key[SHORT_TEXT];
    keys_label(action, 1, key);
    int used = paint_text(&terminal->painter, (Cell){place.x, place.y}, place.width, key,
                          (Pen){enabled ? theme->accent : faint, theme->surface, enabled});
    used += used > 0;
    paint_text(&terminal->painter, (Cell){place.x + used, place.y}, place.width - used,
               _(action->label), label);
    add_target(terminal, (Target){place, click_action, action->name});
}

/* Returns the place after the last label that it showed, or if it only measures, the last of all.
 */
static Cell flow(Terminal *terminal, Box area, const ActionList *lists, int list_count, int rows)
{
    Cell end = {0, 0};
    for (int i = 0; i < list_count; i++)
        for (ActionList name = lists[i]; name && *name; name++) {
            const Action *action = shell_find_action(terminal->app, *name);
            if (!action || (action->offered && !action->offered(terminal->app)))
                continue;
            int width = min_int(action_width(terminal, action), area.width);
            Cell at = {end.x ? end.x + GAP : 0, end.y};
            if (at.x + width > area.width)
                at = (Cell){0, at.y + 1};
            if (at.y >= rows)
                return end;
            if (area.height > 0)
                paint_action(terminal, (Box){area.x + at.x, area.y + at.y, width, 1}, action);
            end = (Cell){at.x + width, at.y};
        }
    return end;
}

int paint_actions(Terminal *terminal, Box area, const ActionList *lists, int list_count)
{
    Cell end = flow(terminal, area, lists, list_count, area.height > 0 ? area.height : FAR);
    return end.y + (end.x > 0);
}

int paint_actions_at_end(Terminal *terminal, Box row, const ActionList *lists, int list_count)
{
    enum { LEAST_WORTH_SHOWING = 8 };
    if (row.width < LEAST_WORTH_SHOWING)
        return 0;
    int width = flow(terminal, (Box){.width = row.width}, lists, list_count, 1).x;
    flow(terminal, (Box){row.x + row.width - width, row.y, width, 1}, lists, list_count, 1);
    return width;
}

int key_distance(const Event *event, int page)
{
    if (key_is(event, "Up") || key_is(event, "Down"))
        return key_is(event, "Up") ? -1 : 1;
    if (key_is(event, "PageUp") || key_is(event, "PageDown"))
        return (key_is(event, "PageUp") ? -1 : 1) * max_int(page - 1, 1);
    if (key_is(event, "Home") || key_is(event, "End"))
        return key_is(event, "Home") ? -FAR : FAR;
    return 0;
}
