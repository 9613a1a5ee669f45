/* Taking the terminal over, hearing from it, and giving it back. */
#pragma once

#include <stdbool.h>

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

typedef struct Tty Tty;

/* Call before any thread starts. NULL if this kind of terminal cannot show a game. */
Tty *tty_open(void);
void tty_close(Tty *tty);
/* Sleeps until something happens, or for that many seconds, which may be INFINITY. */
Event tty_wait(Tty *tty, double seconds);
/* Returns when the program is in the foreground again. */
void tty_suspend(Tty *tty);

/* input.c, for tty.c alone. The second gives EVENT_NONE if nothing is waiting. */
void input_start(void);
Event input_read(void);
