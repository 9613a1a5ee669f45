/* A line of text that the player types. */
#pragma once

#include "terminal/device/input.h"
#include "terminal/device/paint.h"

enum { FIELD_SIZE = 4096 };

typedef struct {
    char text[FIELD_SIZE];
    size_t caret;
    int digits;     /* if not 0, it takes only that many digits */
    bool suggested; /* typing replaces it all */
} Field;

void field_set(Field *field, const char *text, bool suggested);
/* False if the key means nothing to a field. */
bool field_key(Field *field, const Event *event);
/* In one row. Returns the caret's place. */
Cell field_paint(const Field *field, const Painter *painter, Box row);
