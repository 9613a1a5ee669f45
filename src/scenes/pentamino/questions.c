#include "scenes/pentamino/questions.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"

void penta_question_ask_name(PentaQuestion *question)
{
    question->kind = QUESTION_NAME;
}

void penta_question_close(PentaQuestion *question)
{
    question->kind = QUESTION_NONE;
}

static void describe_name_question(const PentaGame *game, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"rename-to", _("Rename")}, {"cancel", _("Cancel")}},
                   .escape_action = "cancel",
                   .entry_label = _("Name")};
    SET_TEXT(card->heading, "%s", _("Rename the field"));
    if (penta_is_classic(game))
        SET_TEXT(card->body, "%s", _("A .pmn file holds up to 20 Latin or Cyrillic characters."));
    SET_TEXT(card->entry_text, "%s", penta_shown_name(game).text);
}

void penta_question_describe(const PentaQuestion *question, const PentaGame *game, Card *card)
{
    if (question->kind == QUESTION_NAME)
        describe_name_question(game, card);
}
