/* The page of the open pack's levels. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery BLAST_LEVEL_PICKER;
