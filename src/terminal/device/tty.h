/* Taking the terminal over, hearing from it, and giving it back. */
#pragma once

#include "terminal/device/input.h"

typedef struct Tty Tty;

/* Call before any thread starts. NULL if this kind of terminal cannot show a game. */
Tty *tty_open(void);
void tty_close(Tty *tty);
/* Sleeps until something happens, or for that many seconds, which may be INFINITY. */
Event tty_wait(Tty *tty, double seconds);
/* Returns when the program is in the foreground again. */
void tty_suspend(Tty *tty);
/* Many terminals ignore it. */
void tty_offer_to_clipboard(const char *text);
