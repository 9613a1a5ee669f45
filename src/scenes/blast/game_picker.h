/* The gallery of half-done puzzles and levels. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery BLAST_GAME_PICKER;
