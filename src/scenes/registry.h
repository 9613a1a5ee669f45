/* The games that the start screens offer, in their order, and that the terminal can play. The
 * editor is not among them: it has only its own program. */
#pragma once

#include "ui/shell/app.h"

/* NULL ends it. */
extern const AppKind *const GAMES[];
