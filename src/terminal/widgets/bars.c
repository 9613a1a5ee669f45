#include "terminal/widgets/bars.h"

#include "base/platform.h"
#include "terminal/widgets/controls.h"
#include "terminal/widgets/menu.h"

/* Lower screens leave the tools to the menu. */
enum { ROWS_FOR_TOOLS = 12, ROWS_FOR_EACH_TOOL_ROW = 6, USUAL_TOOL_ROWS = 2 };

/* Takes rows off the bottom, and returns them less a margin. */
static Box take_rows(Terminal *terminal, Box *room, int rows, Colour paper)
{
    rows = clamp_int(rows, 0, max_int(room->height - 1, 0));
    room->height -= rows;
    Box taken = {room->x, room->y + room->height, room->width, rows};
    paint_fill(&terminal->painter, taken, (Pen){.paper = paper});
    return box_grown(taken, -1, 0);
}

/* Writes at the row's start, and shortens the row by that and a gap. */
static void write_on(const Terminal *terminal, Box *row, const char *text, Pen pen, int gap)
{
    if (row->height == 0 || !*text)
        return;
    int used = paint_text(&terminal->painter, (Cell){row->x, row->y}, row->width, text, pen) + gap;
    row->x += used;
    row->width -= used;
}

void paint_header(Terminal *terminal, Box *room)
{
    const View *view = &terminal->screen.view;
    const Theme *theme = terminal->app->theme;
    const Painter *painter = &terminal->painter;
    Box row = {room->x, room->y++, room->width, 1};
    room->height--;
    paint_fill(painter, row, (Pen){.paper = theme->surface});
    row = box_grown(row, -1, 0);
    int menu_width = text_width(painter, _("Menu")) + 2;
    if (view->menu && row.width >= menu_width) {
        Box place = {row.x + row.width - menu_width, row.y, menu_width, 1};
        add_target(terminal, (Target){place, menu_open});
        write_on(terminal, &place, "M", (Pen){theme->accent, theme->surface, true}, 1);
        write_on(terminal, &place, _("Menu"), (Pen){0, theme->surface}, 0);
        row.width -= menu_width + 2;
    }
    write_on(terminal, &row, view->title, (Pen){0, theme->surface, true}, 2);
    int kept = min_int(text_width(painter, view->subtitle), row.width / 2) + 1;
    const ActionList lists[] = {view->header_start, view->header_end};
    row.width -= 1 + paint_actions_at_end(terminal, (Box){row.x + kept, row.y, row.width - kept, 1},
                                          lists, COUNT_OF(lists));
    write_on(terminal, &row, view->subtitle, (Pen){theme->dim_text, theme->surface}, 0);
}

static void paint_stats(Terminal *terminal, Box row)
{
    const View *view = &terminal->screen.view;
    const Theme *theme = terminal->app->theme;
    for (const Stat *stat = view->stats; stat->label; stat++) {
        write_on(terminal, &row, stat->label, (Pen){theme->dim_text}, 1);
        write_on(terminal, &row, stat->value, (Pen){tone_colour(terminal, stat->tone), 0, true}, 2);
    }
    int spare = max_int(row.width - text_width(&terminal->painter, view->name), 0);
    row = (Box){row.x + spare, row.y, row.width - spare, row.height};
    if (view->name_action)
        add_target(terminal, (Target){row, click_action, view->name_action});
    write_on(terminal, &row, view->name, (Pen){.bold = true}, 0);
}

static void paint_tools(Terminal *terminal, Box *room)
{
    const View *view = &terminal->screen.view;
    int height = terminal->painter.screen.height;
    if (height < ROWS_FOR_TOOLS)
        return;
    /* The floating ones get no rows of their own, or the scene would jump as a piece is taken. */
    const ActionList lists[] = {view->floating, view->palette, view->tools};
    int needed = paint_actions(terminal, (Box){.width = room->width - 2}, lists + 1, 2);
    int rows = clamp_int(needed, USUAL_TOOL_ROWS, height / ROWS_FOR_EACH_TOOL_ROW);
    paint_actions(terminal, take_rows(terminal, room, rows, terminal->app->theme->surface), lists,
                  COUNT_OF(lists));
}

static void paint_sentence(Terminal *terminal, Box *room, const char *text, Tone tone, int least)
{
    Pen pen = {tone_colour(terminal, tone), .bold = tone == TONE_BAD};
    int rows = paint_paragraph(&terminal->painter, (Box){.width = room->width - 2}, 0, text, pen);
    Box area = take_rows(terminal, room, max_int(min_int(rows, room->height / 4), least), 0);
    paint_paragraph(&terminal->painter, area, area.y, text, pen);
}

void paint_information(Terminal *terminal, Box *room)
{
    const View *view = &terminal->screen.view;
    if (!view->stats[0].label)
        return;
    paint_tools(terminal, room);
    paint_sentence(terminal, room, view->note, view->note_tone, 0);
    paint_sentence(terminal, room, view->status, view->status_tone, 1);
    paint_stats(terminal, take_rows(terminal, room, 1, 0));
}

void paint_toast(Terminal *terminal, Box room)
{
    const Painter *painter = &terminal->painter;
    if (terminal->app->now >= terminal->toast_ends)
        return;
    Pen pen = {painter->theme->background, painter->theme->text, .stands_out = true};
    int width = min_int(text_width(painter, terminal->toast), room.width - 4);
    int rows = paint_paragraph(painter, (Box){.width = width}, 0, terminal->toast, pen);
    Box area = box_centred(room, width, rows);
    area.y = max_int(room.y + room.height - rows, 0);
    paint_fill(painter, box_grown(area, 1, 0), pen);
    paint_paragraph(painter, area, area.y, terminal->toast, pen);
}
