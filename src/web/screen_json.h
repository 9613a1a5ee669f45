/* What the page shows, as the JSON that page/types.d.ts describes. */
#pragma once

#include "base/buffer.h"
#include "ui/shell/viewport.h"

void write_screen(Buffer *out, const Viewport *viewport, const Screen *screen);
void write_gallery_item(Buffer *out, const App *app, const Gallery *gallery, int index);
void write_help(Buffer *out, const App *app);
void write_shortcuts(Buffer *out, const App *app);
