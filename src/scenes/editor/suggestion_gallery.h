/* What Suggest found, as a page of pictures to choose from. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery EDITOR_SUGGESTION_GALLERY;
