/* Keys and the pointer on a card that is drawn into the classic screen, where no native control
 * keeps the focus or the typed text. */
#pragma once

#include "blast/codes.h"
#include "ui/shell/app.h"

/* Start from {0}. */
typedef struct {
    int focus; /* the chosen button */
    char typed[BLAST_CODE_DIGITS + 1];
    bool refused; /* so one digit more than fits starts a new code */
} BlastCardInput;

/* For a new card. */
void blast_card_input_reset(BlastCardInput *input);
/* The pointer moves to a pixel of the classic screen, or clicks it. True if the picture changed. */
bool blast_card_input_point(BlastCardInput *input, App *app, const Card *card, Cell pixel,
                            bool clicks);
/* True if the card takes the key. */
bool blast_card_input_key(BlastCardInput *input, App *app, const Card *card, const char *key);
/* Takes the view's card from the native controls, and leaves it and the input to be spoken. */
void blast_card_input_speak(const BlastCardInput *input, View *view);
