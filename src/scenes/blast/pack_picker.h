/* The gallery of the files of levels that the player has opened. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery BLAST_PACK_PICKER;
