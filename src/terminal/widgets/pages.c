#include "terminal/widgets/pages.h"

#include "base/buffer.h"
#include "base/platform.h"
#include "terminal/keys.h"
#include "terminal/widgets/controls.h"
#include "ui/shell/shortcuts.h"

enum { WIDEST = 76, KEYS_WIDTH = 22 };

/* Text that runs down a column. In one of no height it is only measured. */
typedef struct {
    const Painter *painter;
    Box column;
    int y;
} Flow;

static void add_heading(Flow *flow, const char *text)
{
    flow->y += 1 + paint_paragraph(flow->painter, flow->column, flow->y + 1, text,
                                   (Pen){flow->painter->theme->accent, .bold = true});
}

static void add_shortcut(Flow *flow, const char *keys, const char *label)
{
    Box left = flow->column;
    left.width = min_int(KEYS_WIDTH, left.width / 2);
    Box right = {left.x + left.width + 1, left.y, flow->column.width - left.width - 1, left.height};
    int rows = paint_paragraph(flow->painter, left, flow->y, keys, (Pen){.bold = true});
    flow->y += max_int(rows, paint_paragraph(flow->painter, right, flow->y, label, (Pen){0}));
}

static void add_group(Flow *flow, const ShortcutGroup *group)
{
    add_heading(flow, _(group->heading));
    for (size_t i = 0; i < group->count; i++) {
        char keys[SHORT_TEXT];
        keys_label(group->actions[i], 4, keys);
        if (*keys)
            add_shortcut(flow, keys, _(group->actions[i]->label));
    }
}

static void add_shortcuts(Flow *flow, const App *app)
{
    ShortcutPage page = shortcut_page(app, NULL);
    for (size_t i = 0; i < page.count; i++)
        add_group(flow, &page.groups[i]);
    shortcut_page_free(&page);
    add_heading(flow, _("Terminal"));
    add_shortcut(flow, "M, F10", _("Menu"));
    add_shortcut(flow, "Tab", _("Next Button"));
    add_shortcut(flow, "Ctrl+Z", _("Suspend"));
    add_shortcut(flow, "Ctrl+C", _("Quit"));
}

/* Marks such as " (1)" point into the topic's picture, which a terminal does not show. */
static void add_topic_text(Flow *flow, const HelpTopic *topic)
{
    Buffer text = {0};
    for (const char *at = _(topic->text); *at;) {
        if (topic->draw && at[0] == ' ' && at[1] == '(' && at[2] >= '1' && at[2] <= '9' &&
            at[3] == ')')
            at += 4;
        else
            buffer_add_char(&text, *at++);
    }
    flow->y += paint_paragraph(flow->painter, flow->column, flow->y, buffer_text(&text), (Pen){0});
    buffer_free(&text);
}

/* Returns the row after the last. */
static int add_page(const Terminal *terminal, Flow flow)
{
    if (terminal->screen.page == PAGE_SHORTCUTS) {
        add_shortcuts(&flow, terminal->app);
        return flow.y;
    }
    for (const HelpTopic *topic = terminal->app->kind->help; topic && topic->heading; topic++) {
        add_heading(&flow, _(topic->heading));
        add_topic_text(&flow, topic);
    }
    return flow.y;
}

void paint_page(Terminal *terminal, Box room)
{
    const Painter *painter = &terminal->painter;
    Box column = box_centred(room, min_int(room.width - 4, WIDEST), room.height);
    int hidden = add_page(terminal, (Flow){painter, {.width = column.width}}) - room.height;
    terminal->page_rows = room.height;
    terminal->page_top = clamp_int(terminal->page_top, 0, hidden);
    add_page(terminal, (Flow){painter, column, column.y - terminal->page_top});
    if (terminal->page_top > 0)
        paint_text(painter, (Cell){room.width - 1, room.y}, 1, "▲", chosen_pen(terminal));
    if (terminal->page_top < hidden)
        paint_text(painter, (Cell){room.width - 1, room.y + room.height - 1}, 1, "▼",
                   chosen_pen(terminal));
}

bool page_key(Terminal *terminal, const Event *event)
{
    int distance = key_distance(event, terminal->page_rows);
    terminal->page_top += distance;
    return distance != 0;
}
