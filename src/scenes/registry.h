/* The programs that a front end can show. */
#pragma once

#include "ui/shell/app.h"

/* The games that the start screens offer, in their order, and that the terminal can play. NULL ends
 * both lists. */
extern const AppKind *const GAMES[];
/* The games, and then the editor. */
extern const AppKind *const APPS[];
