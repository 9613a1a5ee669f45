/* Blast as the shell sees it. It passes drawing and input to the picture that is in use. */
#pragma once

#include "ui/shell/app.h"

extern const AppKind BLAST_APP;
