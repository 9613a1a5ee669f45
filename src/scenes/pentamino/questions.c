#include "scenes/pentamino/questions.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"

void penta_question_ask_name(PentaQuestion *question)
{
    question->kind = QUESTION_NAME;
}

void penta_question_ask_to_replace(PentaQuestion *question, const char *path)
{
    free(question->path_to_replace);
    *question = (PentaQuestion){QUESTION_REPLACE, copy_string(path)};
}

void penta_question_close(PentaQuestion *question)
{
    question->kind = QUESTION_NONE;
}

void penta_question_free(PentaQuestion *question)
{
    free(question->path_to_replace);
}

static void describe_name_question(const PentaGame *game, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"rename-to", _("Rename")}, {"cancel", _("Cancel")}},
                   .escape_action = "cancel",
                   .entry_label = _("Name")};
    SET_TEXT(card->heading, "%s", _("Rename the field"));
    SET_TEXT(card->body, "%s", _("A .pmn file holds up to 20 Latin or Cyrillic characters."));
    SET_TEXT(card->entry_text, "%s", penta_shown_name(game).text);
}

static void describe_replace_question(const char *path, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"cancel", _("Cancel")}, {"replace", _("Replace")}},
                   .escape_action = "cancel"};
    Buffer name = {0};
    utf8_add_printable(&name, path_name(path));
    SET_TEXT(card->heading, "%s", _("Replace the file?"));
    SET_TEXT(card->body, _("“%s” already exists. Saving will overwrite it."), buffer_text(&name));
    buffer_free(&name);
}

void penta_question_describe(const PentaQuestion *question, const PentaGame *game, Card *card)
{
    if (question->kind == QUESTION_NAME)
        describe_name_question(game, card);
    else if (question->kind == QUESTION_REPLACE)
        describe_replace_question(question->path_to_replace, card);
}
