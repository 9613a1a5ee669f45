/* All that a player of Blast can do from a menu, a button or a key. */
#pragma once

#include "ui/shell/app.h"

extern const Action BLAST_ACTIONS[];
