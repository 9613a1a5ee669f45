/* What a screen reader should say: those parts of the view that differ from the last time. */
#pragma once

#include "base/buffer.h"
#include "ui/shell/view.h"

enum { SPEECH_PARTS = 6, SPEECH_TEXT = 12 * LINE_TEXT };

typedef struct {
    uint64_t said[SPEECH_PARTS]; /* a hash of each part */
    char news[LINE_TEXT];        /* a toast that is still to be said */
    char text[SPEECH_TEXT];      /* holds until there is something else to say */
} Speech;

/* It is said first, at the next speech_follow(). */
void speech_announce(Speech *speech, const char *news);
/* True if there is something new in `text`. */
bool speech_follow(Speech *speech, const View *view);
/* Appends to one of View.spoken's lines. */
void speech_add(char line[LINE_TEXT], const char *format, ...) PRINTF_LIKE(2, 3);
