#include "terminal/widgets/card.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "terminal/widgets/controls.h"
#include "ui/shell/shell_input.h"

enum { WIDEST_DIALOG = 60, WIDEST_BANNER = 34, NARROWEST = 18, BUTTON_EDGES = 4 };

static Box place_in_columns(const Card *card, int button, Box area)
{
    int half = area.width / 2;
    if (button < card->second_column)
        return (Box){area.x, area.y + button, half, 1};
    return (Box){area.x + half, area.y + button - card->second_column, area.width - half, 1};
}

/* Returns the rows that they take; an area of no height only measures. */
static int paint_buttons(Terminal *terminal, const CardPlan *plan, Box area)
{
    const Painter *painter = &terminal->painter;
    const Card *card = plan->card;
    bool column = card->kind == CARD_MENU;
    Cell at = {0, -1};
    int rows = 0;
    for (int i = 0; i < card_count_buttons(card); i++) {
        const char *label = card->buttons[i].label;
        int width = min_int(text_width(painter, label) + BUTTON_EDGES, area.width);
        if (i == 0 || column || at.x + width > area.width)
            at = (Cell){0, at.y + 1};
        Box place = {area.x + at.x, area.y + at.y, column ? area.width : width, 1};
        if (card->second_column)
            place = place_in_columns(card, i, area);
        at.x += width + 1;
        rows = max_int(rows, place.y - area.y + 1);
        if (area.height == 0)
            continue;
        Pen pen = {0, column ? painter->theme->surface : painter->theme->line};
        pen = i == plan->focus ? chosen_pen(terminal) : pen;
        char text[LINE_TEXT];
        SET_TEXT(text, i == plan->focus ? "› %s" : "  %s", label);
        paint_fill(painter, place, pen);
        paint_text(painter, (Cell){place.x, place.y}, place.width, text, pen);
        add_target(terminal, (Target){place, plan->press, .index = i});
    }
    return rows;
}

static int inner_width(const Terminal *terminal, const CardPlan *plan)
{
    const Painter *painter = &terminal->painter;
    const Card *card = plan->card;
    int buttons = 0;
    for (int i = 0; i < card_count_buttons(card); i++) {
        int width = text_width(painter, card->buttons[i].label) + BUTTON_EDGES;
        buttons = card->kind == CARD_MENU ? max_int(buttons, width) : buttons + width + (i > 0);
    }
    buttons *= card->second_column ? 2 : 1;
    int width = max_int(text_width(painter, card->heading), text_width(painter, card->body));
    if (plan->field && !plan->field->digits)
        width = WIDEST_DIALOG;
    int widest = card->kind == CARD_BANNER ? WIDEST_BANNER : WIDEST_DIALOG;
    width = clamp_int(max_int(width, buttons), NARROWEST, widest);
    return max_int(min_int(width, painter->screen.width - 4), 1);
}

static void paint_entry(Terminal *terminal, const CardPlan *plan, Box row)
{
    const Painter *painter = &terminal->painter;
    int used = 1 + paint_text(painter, (Cell){row.x, row.y}, row.width / 2, plan->card->entry_label,
                              (Pen){painter->theme->dim_text, painter->theme->surface});
    row.x += used;
    row.width -= used;
    if (plan->field->digits)
        row.width = min_int(row.width, plan->field->digits + 2);
    terminal->caret = field_paint(plan->field, painter, row);
}

void paint_card(Terminal *terminal, CardPlan plan)
{
    const Painter *painter = &terminal->painter;
    const Card *card = plan.card;
    Box screen = painter->screen;
    Pen text = {0, painter->theme->surface};
    Box measure = {.width = inner_width(terminal, &plan)};
    int heading = paint_paragraph(painter, measure, 0, card->heading, text);
    int body = paint_paragraph(painter, measure, 0, card->body, text);
    int buttons = paint_buttons(terminal, &plan, measure);
    int gap = (heading || body) && screen.height >= 12;
    int others = heading + (plan.field ? 1 + gap : 0) + gap + buttons;
    int shown = clamp_int(screen.height - 2 - others, 0, body);
    terminal->card_top = clamp_int(terminal->card_top, 0, body - shown);

    Box outer = {0, 0, measure.width + 4, others + shown + 2};
    outer.x = clamp_int(box_centred(plan.area, outer.width, 1).x, 0, screen.width - outer.width);
    outer.y = clamp_int(plan.area.y + (plan.area.height - outer.height) / 2,
                        outer.height < screen.height, screen.height - outer.height);
    Colour colour = card->tone ? tone_colour(terminal, card->tone) : painter->theme->accent;
    paint_panel(painter, outer, colour);
    add_target(terminal, (Target){outer});

    Box inner = box_grown(outer, -2, -1);
    paint_paragraph(painter, inner, inner.y, card->heading, (Pen){colour, text.paper, true});
    Box rest = {inner.x, inner.y + heading, inner.width, shown};
    paint_paragraph(painter, rest, rest.y - terminal->card_top, card->body, text);
    if (terminal->card_top + shown < body)
        paint_text(painter, (Cell){outer.x + outer.width - 1, rest.y + shown - 1}, 1, "▼", text);
    if (plan.field)
        paint_entry(terminal, &plan, (Box){inner.x, rest.y + shown + gap, inner.width, 1});
    paint_buttons(terminal, &plan,
                  (Box){inner.x, inner.y + inner.height - buttons, inner.width, buttons});
}

static void press_button(Terminal *terminal, int button)
{
    bool has_entry = terminal->screen.view.card.entry_label;
    shell_press_card_button(terminal->app, button, has_entry ? terminal->entry.text : NULL);
    /* If the text is refused, typing starts afresh. */
    terminal->entry.suggested = true;
}

static void click_button(Terminal *terminal, const Target *target)
{
    press_button(terminal, target->index);
}

void paint_scene_card(Terminal *terminal)
{
    const Card *card = &terminal->screen.view.card;
    if (strcmp(card->heading, terminal->card_heading) != 0) {
        SET_TEXT(terminal->card_heading, "%s", card->heading);
        field_set(&terminal->entry, card->entry_text, true);
        terminal->entry.digits = card->entry_digits;
        terminal->card_top = 0;
    }
    if (card->kind == CARD_NONE)
        return;
    Box area = terminal->grid.card_area;
    area.x += terminal->scene_area.x - terminal->grid.sight.x;
    area.y += terminal->scene_area.y - terminal->grid.sight.y;
    bool placed = area.width > 0 && (card->kind == CARD_MENU || card->kind == CARD_BANNER);
    paint_card(terminal, (CardPlan){card, card->entry_label ? &terminal->entry : NULL,
                                    terminal->screen.card_focus, click_button,
                                    placed ? area : terminal->scene_area});
}

bool card_key(Terminal *terminal, const Event *event)
{
    const Card *card = &terminal->screen.view.card;
    int count = card_count_buttons(card);
    int focus = terminal->screen.card_focus;
    if (count == 0)
        return false;
    if (card_is_modal(card) && (key_is(event, "PageUp") || key_is(event, "PageDown")))
        terminal->card_top += key_distance(event, terminal->scene_area.height / 2);
    else if (key_is(event, "Tab") || key_is(event, "Shift+Tab"))
        shell_focus_card_button(terminal->app,
                                (focus + (key_is(event, "Tab") ? 1 : count - 1)) % count);
    else if (key_is(event, "Enter"))
        press_button(terminal, focus);
    else
        return card->entry_label && field_key(&terminal->entry, event);
    return true;
}
