/* Small helpers over GTK. Text is never read as markup. */
#pragma once

#include <gtk/gtk.h>

#include "ui/shell/app.h"

/* Newer GTK gives a scrolled window a role that may have no name. */
#define NAMED_SCROLLER_ROLE GTK_ACCESSIBLE_ROLE_GROUP

/* One line, cut with an ellipsis if it must be. `style` is a CSS class, or NULL. */
GtkWidget *label_new(const char *text, const char *style);
GtkWidget *paragraph_new(const char *text, const char *style);
void label_set(GtkWidget *label, const char *text);

GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *style);
void box_clear(GtkWidget *box);
/* A row with its first child at the start and the rest at the end, or centred on several lines if
 * it is too narrow. Add to it with gtk_box_append(). */
GtkWidget *wrapping_row_new(void);

void widget_set_class(GtkWidget *widget, const char *style, bool wanted);
void widget_set_tone(GtkWidget *widget, Tone tone);
void widget_set_name_for_readers(GtkWidget *widget, const char *name);
void item_set_name_for_readers(GtkListItem *slot, const GalleryItem *item);
/* The natural size; `across` is the size the other way, or -1. */
int widget_wants(GtkWidget *widget, GtkOrientation orientation, int across);
int widget_needs(GtkWidget *widget, GtkOrientation orientation, int across);
