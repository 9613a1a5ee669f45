/* Sheets as PNG, as PDF and on a printer. */
#pragma once

#include "gtk/window.h"

void printing_serve(Host *host);
/* What has been drawn on an image surface. */
cairo_status_t png_encode(cairo_t *cairo, Buffer *out);
