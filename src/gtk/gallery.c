#include "gtk/gallery.h"

#include "gtk/cairo_canvas.h"
#include "gtk/widgets.h"

static void paint_item(GtkWidget *picture, const Canvas *canvas, Rect area, const void *data)
{
    const Window *window = data;
    const Gallery *gallery = window->screen.gallery;
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(picture), "index"));
    if (gallery && index < gallery->count(window->app))
        gallery->draw(window->app, index, canvas, area);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *slot, Window *window)
{
    GtkBox *tile = GTK_BOX(box_new(GTK_ORIENTATION_VERTICAL, 2, "tile"));
    gtk_box_append(tile, picture_new(136, 108, paint_item, window));
    const char *styles[] = {"heading", "caption", "caption"};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        GtkWidget *label = label_new("", styles[i]);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 12);
        gtk_box_append(tile, label);
    }
    gtk_list_item_set_child(slot, GTK_WIDGET(tile));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *slot, Window *window)
{
    const Gallery *gallery = window->screen.gallery;
    int index = (int)gtk_list_item_get_position(slot);
    if (!gallery || index >= gallery->count(window->app))
        return;
    GalleryItem item = {0};
    gallery->describe(window->app, index, &item);
    GtkWidget *tile = gtk_list_item_get_child(slot);
    GtkWidget *picture = gtk_widget_get_first_child(tile);
    GtkWidget *caption = gtk_widget_get_last_child(tile);
    g_object_set_data(G_OBJECT(picture), "index", GINT_TO_POINTER(index));
    gtk_widget_queue_draw(picture);
    label_set(gtk_widget_get_next_sibling(picture), item.title);
    GtkWidget *section = gtk_widget_get_prev_sibling(caption);
    label_set(section, item.section);
    gtk_widget_set_visible(section, *item.section != '\0');
    label_set(caption, item.caption);
    widget_set_tone(caption, item.tone);
    widget_set_class(tile, "locked", item.locked);
}

static void on_activate(GtkGridView *grid, guint index, Window *window)
{
    /* Choosing removes the grid, which is still in the middle of this signal. */
    g_idle_add_once(g_object_unref, g_object_ref(gtk_widget_get_parent(GTK_WIDGET(grid))));
    shell_choose(window_begin(window), (int)index);
    window_end(window);
}

/* The grid can scroll to an item and focus it only once it has a size. */
static void focus_selected(GtkWidget *grid, guint selected)
{
    gtk_widget_activate_action(grid, "list.scroll-to-item", "u", selected);
    for (GtkWidget *slot = gtk_widget_get_first_child(grid); slot;
         slot = gtk_widget_get_next_sibling(slot)) {
        if (gtk_widget_get_state_flags(slot) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(slot);
    }
}

/* Keys may arrive before the next frame would lay the page out, and need a focused item. */
static void lay_out_now(GtkWidget *pages)
{
    GtkAllocation place;
    gtk_widget_get_allocation(pages, &place);
    place.width = MAX(place.width, widget_needs(pages, GTK_ORIENTATION_HORIZONTAL, -1));
    place.height = MAX(place.height, widget_needs(pages, GTK_ORIENTATION_VERTICAL, place.width));
    gtk_widget_size_allocate(pages, &place, -1);
}

void gallery_show(Window *window, AdwBin *page)
{
    /* The model only has to have the right length: items are looked up by position. */
    GtkStringList *blanks = gtk_string_list_new(NULL);
    int count = window->screen.gallery->count(window->app);
    for (int i = 0; i < count; i++)
        gtk_string_list_append(blanks, "");
    guint selected = (guint)CLAMP(window->screen.gallery_selected, 0, MAX(count - 1, 0));
    GtkSingleSelection *selection = gtk_single_selection_new(G_LIST_MODEL(blanks));
    gtk_single_selection_set_selected(selection, selected);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), window);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), window);
    GtkWidget *grid = gtk_grid_view_new(GTK_SELECTION_MODEL(selection), factory);
    g_object_set(grid, "single-click-activate", TRUE, "min-columns", 2, "max-columns", 8, NULL);
    g_signal_connect(grid, "activate", G_CALLBACK(on_activate), window);
    adw_bin_set_child(page, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                         GTK_POLICY_NEVER, "child", grid, NULL));
    lay_out_now(GTK_WIDGET(window->pages));
    focus_selected(grid, selected);
}
