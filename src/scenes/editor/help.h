/* The pages of How to Make Levels. */
#pragma once

#include "ui/shell/app.h"

extern const HelpTopic EDITOR_HELP[];
