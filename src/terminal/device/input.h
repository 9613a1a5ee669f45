/* Turns what a terminal sends into named keys and pointer events. */
#pragma once

#include <string.h>

#include "ui/shell/app.h"

enum { KEY_NAME_SIZE = 24 };

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_POINTER,
    EVENT_FOCUS,
    EVENT_BLUR,
    EVENT_RESIZE,
    EVENT_SUSPEND,
    EVENT_END,
} EventKind;

typedef struct {
    EventKind kind;
    char key[KEY_NAME_SIZE]; /* as in Action.keys, or "" */
    int32_t typed;           /* the key's character, or 0 */
    PointerEvent pointer;    /* in columns and rows */
    int signal;              /* that ends the program, or 0 */
} Event;

void input_start(void);
/* EVENT_NONE if nothing is waiting. */
Event input_read(void);

static inline bool key_is(const Event *event, const char *name)
{
    return strcmp(event->key, name) == 0;
}
