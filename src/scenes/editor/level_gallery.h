/* The pack as thumbnails, for the side list and the All Levels page. */
#pragma once

#include "ui/shell/app.h"

extern const Gallery EDITOR_LEVEL_GALLERY;
