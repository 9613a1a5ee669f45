#include "gtk/widgets/widgets.h"

enum { ROW_GAP = 12, LINE_GAP = 6 };

/* File names and stored text may hold any bytes, and Pango takes only UTF-8. */
void label_set(GtkWidget *label, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), valid) != 0)
        gtk_label_set_text(GTK_LABEL(label), valid);
}

static GtkWidget *styled(GtkWidget *widget, const char *style)
{
    if (style)
        gtk_widget_add_css_class(widget, style);
    return widget;
}

GtkWidget *label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    label_set(label, text);
    return styled(label, style);
}

GtkWidget *paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, NULL);
    label_set(label, text);
    return styled(label, style);
}

GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *style)
{
    return styled(gtk_box_new(orientation, spacing), style);
}

void box_clear(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

void widget_set_class(GtkWidget *widget, const char *style, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

void widget_set_tone(GtkWidget *widget, Tone tone)
{
    widget_set_class(widget, "success", tone == TONE_GOOD);
    widget_set_class(widget, "error", tone == TONE_BAD);
}

void widget_set_name_for_readers(GtkWidget *widget, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    /* GTK would tell readers of it again even if it is the same. */
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), "reader-name"), valid) == 0)
        return;
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, valid,
                                   -1);
    g_object_set_data_full(G_OBJECT(widget), "reader-name", g_steal_pointer(&valid), g_free);
}

void item_set_name_for_readers(GtkListItem *slot, const GalleryItem *item)
{
    GtkWidget *holder = gtk_widget_get_parent(gtk_list_item_get_child(slot));
    g_autofree char *name = g_strconcat(item->title, *item->section ? ", " : "", item->section,
                                        *item->caption ? ", " : "", item->caption, NULL);
    if (holder)
        widget_set_name_for_readers(holder, name);
}

int widget_wants(GtkWidget *widget, GtkOrientation orientation, int across)
{
    int natural = 0;
    gtk_widget_measure(widget, orientation, across, NULL, &natural, NULL, NULL);
    return natural;
}

int widget_needs(GtkWidget *widget, GtkOrientation orientation, int across)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, across, &minimum, NULL, NULL, NULL);
    return minimum;
}

typedef struct {
    GtkWidget *first;
    GtkWidget *after_last;
    int width;
    int height;
} Line;

static int width_within(GtkWidget *child, int room)
{
    return MIN(room, widget_wants(child, GTK_ORIENTATION_HORIZONTAL, -1));
}

static Line line_from(GtkWidget *first, int room)
{
    Line line = {first, first, -ROW_GAP, 0};
    for (; line.after_last; line.after_last = gtk_widget_get_next_sibling(line.after_last)) {
        int own = width_within(line.after_last, room);
        int width = line.width + ROW_GAP + own;
        if (width > room)
            break;
        line.width = width;
        line.height =
            MAX(line.height, widget_wants(line.after_last, GTK_ORIENTATION_VERTICAL, own));
    }
    return line;
}

static GtkSizeRequestMode height_for_width(GtkWidget *row)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_row(GtkWidget *row, GtkOrientation orientation, int across, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(row);
    *minimum = 0;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *natural = MAX(0, line_from(child, G_MAXINT).width);
        for (; child; child = gtk_widget_get_next_sibling(child))
            *minimum = MAX(*minimum, widget_needs(child, orientation, -1));
        return;
    }
    while (child) {
        Line line = line_from(child, across < 0 ? G_MAXINT : across);
        child = line.after_last;
        *minimum += line.height + (child ? LINE_GAP : 0);
    }
    *natural = *minimum;
}

static void allocate_row(GtkWidget *row, int width, int height, int baseline)
{
    int y = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(row); child;) {
        Line line = line_from(child, width);
        bool alone = y == 0 && !line.after_last;
        int spare = width - line.width;
        for (int x = alone ? 0 : spare / 2; child != line.after_last;) {
            GtkAllocation place = {x, y, width_within(child, width), line.height};
            gtk_widget_size_allocate(child, &place, -1);
            x += place.width + ROW_GAP + (alone && child == line.first ? spare : 0);
            child = gtk_widget_get_next_sibling(child);
        }
        y += line.height + LINE_GAP;
    }
}

GtkWidget *wrapping_row_new(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_layout_manager(
        row, gtk_custom_layout_new(height_for_width, measure_row, allocate_row));
    return row;
}
