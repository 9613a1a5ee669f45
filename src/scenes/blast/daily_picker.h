/* The gallery of past Daily Puzzles. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery BLAST_DAILY_PICKER;
