#include "scenes/blast/classic/card_input.h"

#include <string.h>

#include "base/text/utf8.h"
#include "scenes/blast/classic/cards.h"
#include "ui/shell/shell_input.h"

void blast_card_input_reset(BlastCardInput *input)
{
    *input = (BlastCardInput){0};
}

static void press(BlastCardInput *input, App *app, const Card *card, int button)
{
    BlastCardInput before = *input;
    input->refused = true; /* a code that is taken leads to a new card */
    shell_act(app, card->buttons[button].action,
              button == 0 && card->entry_digits ? before.typed : NULL);
}

static void type_digit(BlastCardInput *input, int digit)
{
    size_t length = strlen(input->typed);
    if (input->refused && length == BLAST_CODE_DIGITS)
        length = 0;
    input->refused = false;
    utf8_format(input->typed + length, sizeof input->typed - length, "%d", digit);
    input->focus = 0;
}

bool blast_card_input_point(BlastCardInput *input, App *app, const Card *card, Cell pixel,
                            bool clicks)
{
    int button = clicks && card->kind == CARD_NOTICE ? 0 : ega_card_button_at(card, pixel);
    int digit = ega_card_digit_at(card, pixel);
    bool changes = clicks || (button >= 0 && button != input->focus);
    if (button >= 0)
        input->focus = button;
    if (clicks && button >= 0)
        press(input, app, card, button);
    else if (clicks && digit >= 0)
        type_digit(input, digit);
    return changes;
}

static bool is_either(const char *key, const char *first, const char *second)
{
    return strcmp(key, first) == 0 || strcmp(key, second) == 0;
}

/* A stray letter must not run a shortcut in the middle of a code. */
static bool edit_code(BlastCardInput *input, const char *key)
{
    if (is_either(key, "Backspace", "Delete") && input->typed[0])
        input->typed[strlen(input->typed) - 1] = '\0';
    else if (strlen(key) != 1)
        return false;
    else if (*key >= '0' && *key <= '9')
        type_digit(input, *key - '0');
    return true;
}

bool blast_card_input_key(BlastCardInput *input, App *app, const Card *card, const char *key)
{
    int count = card_count_buttons(card);
    if (card->kind == CARD_NOTICE || strcmp(key, "Escape") == 0)
        shell_act(app, card->escape_action, NULL);
    else if (is_either(key, "Enter", "Space"))
        press(input, app, card, input->focus % count);
    else if (is_either(key, "Down", "Right"))
        input->focus = (input->focus + 1) % count;
    else if (is_either(key, "Up", "Left"))
        input->focus = (input->focus + count - 1) % count;
    else
        return card->entry_digits && edit_code(input, key);
    return true;
}

/* No front end shows a card of no kind, but its heading and body are still spoken. */
void blast_card_input_speak(const BlastCardInput *input, View *view)
{
    Card drawn = view->card;
    view->card = (Card){0};
    SET_TEXT(view->card.heading, "%s", drawn.heading);
    SET_TEXT(view->card.body, "%s", drawn.body);
    if (drawn.entry_digits)
        SET_TEXT(view->spoken.remark, "%s", input->typed);
    SET_TEXT(view->spoken.cursor, "%s",
             drawn.buttons[input->focus % card_count_buttons(&drawn)].label);
}
