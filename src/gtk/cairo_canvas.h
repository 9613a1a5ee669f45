/* The canvas, drawn with Cairo and Pango. */
#pragma once

#include <gtk/gtk.h>

#include "ui/graphics/canvas.h"

/* `scale` is the number of device pixels to a unit, or 0 for a picture that is all vectors. */
Canvas cairo_canvas(cairo_t *cairo, int scale);

typedef void (*Painter)(GtkWidget *picture, const Canvas *canvas, Rect area, const void *subject);

/* A widget of at least that size. Readers skip it, so what it shows must also be said in words. */
GtkWidget *picture_new(int width, int height, Painter paint, const void *subject);
/* In the colour of the text around it. */
GtkWidget *icon_new(const char *icon);
