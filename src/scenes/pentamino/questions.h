/* The dialogs that wait for an answer. At most one is open. */
#pragma once

#include "pentamino/game.h"
#include "ui/shell/view.h"

typedef enum { QUESTION_NONE, QUESTION_NAME } PentaQuestionKind;

typedef struct {
    PentaQuestionKind kind;
} PentaQuestion;

void penta_question_ask_name(PentaQuestion *question);
void penta_question_close(PentaQuestion *question);
void penta_question_describe(const PentaQuestion *question, const PentaGame *game, Card *card);
