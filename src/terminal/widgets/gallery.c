#include "terminal/widgets/gallery.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "terminal/widgets/controls.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell_input.h"

enum { COLUMNS_FOR_PREVIEW = 70, WIDEST_LIST = 64 };

static GalleryItem item_at(const Terminal *terminal, int index)
{
    GalleryItem item = {0};
    shell_describe_item(terminal->app, terminal->screen.gallery, index, &item);
    return item;
}

/* The first click shows an item, and the second chooses it. */
static void click_item(Terminal *terminal, const Target *target)
{
    if (target->index == terminal->selected)
        shell_choose(terminal->app, target->index);
    terminal->selected = target->index;
}

static void click_menu(Terminal *terminal, const Target *target)
{
    shell_open_item_menu(terminal->app, target->index);
}

/* At the row's end. Returns its width. */
static int paint_menu_button(Terminal *terminal, int index, Box row)
{
    char label[SHORT_TEXT];
    SET_TEXT(label, " F2 %s ", _("More"));
    int width = min_int(text_width(&terminal->painter, label), row.width / 2);
    Box place = {row.x + row.width - width, row.y, width, 1};
    paint_text(&terminal->painter, (Cell){place.x, place.y}, width, label,
               (Pen){0, terminal->painter.theme->line});
    add_target(terminal, (Target){place, click_menu, .index = index});
    return width;
}

static void paint_item(Terminal *terminal, int index, const GalleryItem *item, Box row)
{
    const Painter *painter = &terminal->painter;
    bool chosen = index == terminal->selected;
    Pen title = {item->locked ? painter->theme->dim_text : 0};
    Pen caption = {item->tone ? tone_colour(terminal, item->tone) : painter->theme->dim_text};
    if (chosen)
        title = caption = chosen_pen(terminal);
    if (chosen && item->has_menu)
        row.width -= paint_menu_button(terminal, index, row);
    paint_fill(painter, row, title);
    paint_text(painter, (Cell){row.x, row.y}, 1, chosen ? "›" : "", title);
    int used = 4 + paint_text(painter, (Cell){row.x + 2, row.y}, row.width - 3, item->title, title);
    int width = min_int(text_width(painter, item->caption), row.width - used - 1);
    paint_text(painter, (Cell){row.x + row.width - 1 - width, row.y}, width, item->caption,
               caption);
    add_target(terminal, (Target){row, click_item, .index = index});
}

/* An item that is alone in its section names that beside it, and needs no heading. */
static bool is_alone(const Terminal *terminal, int index, int count, const char *section)
{
    return (index == 0 || strcmp(item_at(terminal, index - 1).section, section) != 0) &&
           (index + 1 == count || strcmp(item_at(terminal, index + 1).section, section) != 0);
}

static void paint_heading(Terminal *terminal, int index, const char *section, Box row)
{
    const Theme *theme = terminal->app->theme;
    int used = 2 + paint_text(&terminal->painter, (Cell){row.x, row.y}, row.width, section,
                              (Pen){theme->accent, .bold = true});
    GalleryHeading heading;
    if (used < row.width &&
        shell_describe_heading(terminal->app, terminal->screen.gallery, index, &heading))
        paint_text(&terminal->painter, (Cell){row.x + used, row.y}, row.width - used,
                   heading.totals, (Pen){theme->dim_text});
}

/* From page_top on. Returns the index after the last that fits. */
static int walk_items(Terminal *terminal, Box list, int count, bool painting)
{
    GalleryItem before = {0};
    int index = terminal->page_top;
    for (int y = list.y; index < count && y < list.y + list.height; index++, y++) {
        GalleryItem item = item_at(terminal, index);
        if (is_alone(terminal, index, count, item.section)) {
            if (!*item.caption)
                memcpy(item.caption, item.section, sizeof item.caption);
        } else if (strcmp(item.section, before.section) != 0 && list.height > 1) {
            if (painting)
                paint_heading(terminal, index, item.section, (Box){list.x, y, list.width, 1});
            if (++y == list.y + list.height)
                break;
        }
        if (painting)
            paint_item(terminal, index, &item, (Box){list.x, y, list.width, 1});
        before = item;
    }
    return index;
}

static void paint_preview(Terminal *terminal, Box area)
{
    const Painter *painter = &terminal->painter;
    GalleryItem item = item_at(terminal, terminal->selected);
    GlyphGrid grid = {{0, 0, area.width, area.height - 2},
                      painter->depth == COLOURS_MANY && painter->unicode};
    terminal->screen.gallery->preview(terminal->app, terminal->selected, &grid);
    paint_glyphs(painter, (Cell){area.x, area.y}, &grid);
    glyphs_free(&grid);
    Box foot = box_centred(area, min_int(text_width(painter, item.caption), area.width), 1);
    paint_text(painter, (Cell){foot.x, area.y + area.height - 1}, foot.width, item.caption,
               (Pen){tone_colour(terminal, item.tone)});
}

static void paint_filters(Terminal *terminal, Box *room)
{
    const View *view = &terminal->screen.view;
    const Painter *painter = &terminal->painter;
    int rows = paint_actions(terminal, (Box){.width = room->width}, &view->palette, 1);
    Box bar = {room->x, room->y, room->width, min_int(rows, room->height / 3)};
    paint_fill(painter, box_grown(bar, 1, 0), (Pen){.paper = painter->theme->surface});
    paint_actions(terminal, bar, &view->palette, 1);
    rows = bar.height;
    if (view->search_action) {
        Cell at = {room->x, room->y + rows++};
        int used = 1 + paint_text(painter, at, room->width / 2, _("Search"), (Pen){0});
        int width = min_int(room->width - used, 24);
        terminal->caret =
            field_paint(&terminal->search, painter, (Box){at.x + used, at.y, width, 1});
        used += width + 2;
        if (view->palette)
            paint_text(painter, (Cell){at.x + used, at.y}, room->width - used,
                       _("Tab goes to the next group."), (Pen){painter->theme->dim_text});
    }
    rows += room->height > 12;
    room->y += rows;
    room->height -= rows;
}

void paint_gallery(Terminal *terminal, Box room)
{
    const Screen *screen = &terminal->screen;
    int count = screen->gallery->count(terminal->app);
    if (terminal->gallery_revision != screen->gallery_revision)
        terminal->selected = screen->gallery_selected;
    terminal->gallery_revision = screen->gallery_revision;
    terminal->selected = clamp_int(terminal->selected, 0, count - 1);
    if (strcmp(terminal->search.text, screen->view.search_text) != 0)
        field_set(&terminal->search, screen->view.search_text, false);

    Box list = box_grown(room, -1, 0);
    paint_filters(terminal, &list);
    if (count > 0 && screen->gallery->preview && room.width >= COLUMNS_FOR_PREVIEW) {
        int width = min_int(list.width / 2, WIDEST_LIST);
        paint_preview(terminal,
                      (Box){list.x + width + 1, list.y, list.width - width - 1, list.height});
        list.width = width;
    }
    terminal->page_rows = list.height;
    terminal->page_top = clamp_int(terminal->page_top, max_int(terminal->selected - list.height, 0),
                                   terminal->selected);
    while (terminal->page_top < terminal->selected &&
           walk_items(terminal, list, count, false) <= terminal->selected)
        terminal->page_top++;
    walk_items(terminal, list, count, true);
}

/* An action with a key of its own is a switch beside the groups. */
static const Action *group_named(const Terminal *terminal, const char *name)
{
    const Action *action = shell_find_action(terminal->app, name);
    return action && !action->keys ? action : NULL;
}

/* Switches on the palette's next or previous group. */
static void change_group(Terminal *terminal, int direction)
{
    ActionList palette = terminal->screen.view.palette;
    int count = 0;
    int index = -1;
    for (; palette && palette[count]; count++) {
        const Action *action = group_named(terminal, palette[count]);
        if (action && shell_action_checked(terminal->app, action))
            index = count;
    }
    for (int tried = 0; tried < count; tried++) {
        index = (index + count + direction) % count;
        if (group_named(terminal, palette[index]) && shell_act(terminal->app, palette[index], NULL))
            return;
    }
}

bool gallery_key(Terminal *terminal, const Event *event)
{
    const char *search = terminal->screen.view.search_action;
    int distance = key_distance(event, terminal->page_rows);
    if (distance)
        terminal->selected += distance;
    else if (key_is(event, "Enter"))
        shell_choose(terminal->app, terminal->selected);
    else if (key_is(event, "F2"))
        shell_open_item_menu(terminal->app, terminal->selected);
    else if (key_is(event, "Tab") || key_is(event, "Right"))
        change_group(terminal, 1);
    else if (key_is(event, "Shift+Tab") || key_is(event, "Left"))
        change_group(terminal, -1);
    else if (search && field_key(&terminal->search, event))
        shell_act(terminal->app, search, terminal->search.text);
    else
        return false;
    return true;
}
