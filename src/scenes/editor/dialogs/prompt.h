/* The dialogs in which one value is typed. They check the answer, and leave acting on it to the
 * caller. */
#pragma once

#include "scenes/editor/document/document.h"
#include "ui/shell/app.h"

typedef enum {
    PROMPT_NONE,
    PROMPT_TITLE,
    PROMPT_CHAPTER,
    PROMPT_NOTE,
    PROMPT_PACK_NAME,
    PROMPT_AUTHOR,
    PROMPT_BOMBS,
    PROMPT_SIZE,
    PROMPT_GO_TO,
    PROMPT_MOVE_TO,
    PROMPT_DIFFICULTY,
} PromptKind;

/* Start from {0}. */
typedef struct {
    PromptKind kind;
    bool refused; /* the last answer */
} Prompt;

typedef struct {
    PromptKind kind;      /* PROMPT_NONE if the answer was refused */
    char name[LINE_TEXT]; /* for the kinds up to PROMPT_AUTHOR */
    int width;
    int height;
    int number; /* for every other kind; levels count from 1 */
} PromptAnswer;

/* The names are "title", "chapter", "note", "pack-name", "author", "bombs", "size", "go-to",
 * "move-to" and "difficulty". */
void prompt_open(Prompt *prompt, const char *name);
void prompt_close(Prompt *prompt);
/* Closes the prompt, unless the text is refused. A difficulty is offered again next time. */
PromptAnswer prompt_answer(Prompt *prompt, App *app, const Document *document, const char *text);
/* Leaves the card alone if the prompt is closed. */
void prompt_describe(const Prompt *prompt, const App *app, const Document *document, Card *card);
