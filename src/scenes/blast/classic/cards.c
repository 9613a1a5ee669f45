#include "scenes/blast/classic/cards.h"

#include <string.h>

#include "scenes/blast/classic/font.h"

enum {
    MIDDLE = EGA_WIDTH / 2,
    PANEL_WIDTH = 500,
    PADDING = 14,
    HEADING_HEIGHT = 26,
    BUTTON_HEIGHT = 26,
    BUTTON_PITCH = 30,
    MENU_TOP = 126,
    MENU_WIDTH = 220,
    CODE_HEIGHT = 40,
    CODE_PITCH = 28,
    DIGITS = 10,
};

typedef struct {
    Box panel;
    Box body;
    int code_top;
    Box digits[DIGITS]; /* for those with no keyboard; empty unless the card asks for a code */
    Box buttons[CARD_MAX_BUTTONS];
} Layout;

static Layout lay_out_menu(const Card *card)
{
    Layout layout = {0};
    for (int i = 0; i < card_count_buttons(card); i++)
        layout.buttons[i] =
            (Box){MIDDLE - MENU_WIDTH / 2, MENU_TOP + i * BUTTON_PITCH, MENU_WIDTH, BUTTON_HEIGHT};
    return layout;
}

/* After a loss the banner keeps to the top, since the blocks that are left lie at the bottom. */
static Layout lay_out(const Card *card)
{
    if (card->kind == CARD_MENU)
        return lay_out_menu(card);
    Layout layout = {.body = {MIDDLE - PANEL_WIDTH / 2 + PADDING, 0, PANEL_WIDTH - 2 * PADDING}};
    layout.body.height = ega_paragraphs(NULL, card->body, layout.body, EGA_GREY) + 6;
    int entry = card->entry_digits ? CODE_HEIGHT + BUTTON_PITCH + 4 : 0;
    int height = 2 * PADDING + HEADING_HEIGHT + layout.body.height + entry + BUTTON_HEIGHT;
    bool is_loss = card->kind == CARD_BANNER && card->tone == TONE_BAD;
    int top = is_loss ? 8 : max_int(4, min_int(116, EGA_HEIGHT - 28 - height));
    layout.panel = (Box){MIDDLE - PANEL_WIDTH / 2, top, PANEL_WIDTH, height};
    layout.body.y = top + PADDING + HEADING_HEIGHT;
    layout.code_top = layout.body.y + layout.body.height;
    for (int i = 0; entry && i < DIGITS; i++)
        layout.digits[i] = (Box){MIDDLE + (i - DIGITS / 2) * BUTTON_PITCH + 2,
                                 layout.code_top + CODE_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT};
    int count = card_count_buttons(card);
    int width = layout.body.width / max_int(count, 2);
    for (int i = 0; i < count; i++)
        layout.buttons[i] = (Box){MIDDLE - count * width / 2 + i * width, layout.code_top + entry,
                                  width, BUTTON_HEIGHT};
    return layout;
}

static int find_box(const Box *boxes, int count, Cell pixel)
{
    for (int i = 0; i < count; i++)
        if (pixel.x >= boxes[i].x && pixel.x < boxes[i].x + boxes[i].width &&
            pixel.y >= boxes[i].y && pixel.y < boxes[i].y + boxes[i].height)
            return i;
    return -1;
}

int ega_card_button_at(const Card *card, Cell pixel)
{
    Layout layout = lay_out(card);
    return find_box(layout.buttons, CARD_MAX_BUTTONS, pixel);
}

int ega_card_digit_at(const Card *card, Cell pixel)
{
    Layout layout = lay_out(card);
    return find_box(layout.digits, DIGITS, pixel);
}

/* In large letters if they fit. */
static void draw_label(Ega *ega, const char *text, Box box, EgaColour colour)
{
    int zoom = ega_text_width(text, 2) + 8 <= box.width ? 2 : 1;
    Cell at = {box.x + box.width / 2, box.y + (box.height - zoom * EGA_LETTER_HEIGHT) / 2};
    ega_centred_text(ega, text, at, (EgaPen){colour, zoom});
}

static void draw_code(Ega *ega, const Layout *layout, int length, const char *typed)
{
    for (int i = 0; i < length; i++) {
        Cell at = {MIDDLE + (2 * i + 1 - length) * CODE_PITCH / 2, layout->code_top};
        size_t place = (size_t)i;
        if (place < strlen(typed))
            ega_centred_text(ega, (char[]){typed[i], '\0'}, at, (EgaPen){EGA_YELLOW, 3});
        ega_fill(ega, (Box){at.x - 10, at.y + 25, 21, 2},
                 place == strlen(typed) ? EGA_YELLOW : EGA_DARK_GREY);
    }
    for (int i = 0; i < DIGITS; i++) {
        ega_fill(ega, layout->digits[i], EGA_GREY);
        ega_bevel(ega, layout->digits[i], EGA_WHITE, EGA_DARK_GREY);
        draw_label(ega, (char[]){(char)('0' + i), '\0'}, layout->digits[i], EGA_BLACK);
    }
}

static void draw_panel(Ega *ega, const Card *card, const Layout *layout)
{
    static const EgaColour HEADINGS[] = {
        [TONE_PLAIN] = EGA_LIGHT_CYAN, [TONE_GOOD] = EGA_LIGHT_GREEN, [TONE_BAD] = EGA_LIGHT_RED};
    Box heading = {layout->body.x, layout->panel.y + PADDING / 2, layout->body.width,
                   HEADING_HEIGHT};
    ega_fill(ega, box_grown(layout->panel, 2, 2), EGA_BLACK);
    ega_frame(ega, layout->panel, EGA_GREY);
    ega_frame(ega, box_grown(layout->panel, -2, -2), EGA_DARK_GREY);
    draw_label(ega, card->heading, heading, HEADINGS[card->tone]);
    ega_paragraphs(ega, card->body, layout->body, EGA_GREY);
}

void ega_draw_card(Ega *ega, const Card *card, int focus, const char *typed)
{
    Layout layout = lay_out(card);
    if (card->kind != CARD_MENU)
        draw_panel(ega, card, &layout);
    if (card->entry_digits)
        draw_code(ega, &layout, card->entry_digits, typed);
    for (int i = 0; i < card_count_buttons(card); i++) {
        bool chosen = i == focus;
        ega_fill(ega, layout.buttons[i], chosen ? EGA_LIGHT_RED : EGA_BLACK);
        ega_frame(ega, layout.buttons[i], chosen ? EGA_RED : EGA_BLACK);
        ega_fill(ega, box_grown(layout.buttons[i], -2, -2), EGA_BLACK);
        draw_label(ega, card->buttons[i].label, layout.buttons[i], chosen ? EGA_WHITE : EGA_GREY);
    }
}
