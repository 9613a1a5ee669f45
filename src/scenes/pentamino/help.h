/* The page on how to play. Its pictures are small games, drawn as the real one is. */
#pragma once

#include "ui/shell/app.h"

extern const HelpTopic PENTA_HELP[];
