#include "gtk/widgets/gallery.h"

#include "base/platform.h"
#include "gtk/cairo_canvas.h"
#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/blank_list.h"
#include "gtk/widgets/item_dragging.h"
#include "gtk/widgets/widgets.h"
#include "ui/graphics/icons.h"
#include "ui/shell/shell_input.h"

struct GalleryPage {
    GtkWidget *column;
    GtkWidget *bar;
    GtkWidget *tabs; /* the palette's first group, which stays put when the others change */
    GtkWidget *buttons;
    GtkWidget *search;
    GtkWidget *scroller;
    GtkWidget *grid;
    GtkWidget *empty;
    guint shown_buttons;
    unsigned shown_revision;
    unsigned shown_growth;
    unsigned shown_captions;
};

static void paint_item(GtkWidget *picture, const Canvas *canvas, Rect area, const void *data)
{
    const Window *window = data;
    const Gallery *gallery = window->screen.gallery;
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(picture), "index"));
    if (gallery && index < gallery->count(window->app))
        gallery->draw(window->app, index, canvas, area);
}

static void open_menu(Window *window, int index)
{
    shell_open_item_menu(window_begin(window), index);
    window_end(window);
}

static void on_menu_wanted(GtkListItem *slot)
{
    open_menu(g_object_get_data(G_OBJECT(slot), "window"), (int)gtk_list_item_get_position(slot));
}

/* The keys reach the menu through the grid, so Tab need not stop at every tile. */
static GtkWidget *with_menu_button(GtkWidget *tile, GtkListItem *slot, Window *window)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", icon_new(ICON_MORE), "halign", GTK_ALIGN_START,
                     "valign", GTK_ALIGN_START, "focusable", FALSE, NULL);
    g_autofree char *tooltip = g_strdup_printf("%s (F2)", _("More"));
    gtk_widget_set_tooltip_text(button, tooltip);
    widget_set_name_for_readers(button, _("More"));
    gtk_widget_add_css_class(button, "more");
    g_object_set_data(G_OBJECT(slot), "window", window);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_menu_wanted), slot, G_CONNECT_SWAPPED);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", tile, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), button);
    GtkGesture *right_click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_object(right_click, "released", G_CALLBACK(on_menu_wanted), slot,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(overlay, GTK_EVENT_CONTROLLER(right_click));
    return overlay;
}

static GtkWidget *narrow_label_new(const char *style)
{
    GtkWidget *label = label_new("", style);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 12);
    return label;
}

/* A grid has no rows of headings, so each stands over its first tile. */
static GtkWidget *heading_new(void)
{
    GtkWidget *box = box_new(GTK_ORIENTATION_VERTICAL, 0, "section");
    gtk_box_append(GTK_BOX(box), narrow_label_new("heading"));
    gtk_box_append(GTK_BOX(box), narrow_label_new("caption"));
    return box;
}

static void update_heading(GtkWidget *box, const Window *window, int index)
{
    const Gallery *gallery = window->screen.gallery;
    GalleryHeading heading = {0};
    gtk_widget_set_visible(box, shell_describe_heading(window->app, gallery, index, &heading));
    label_set(gtk_widget_get_first_child(box), heading.title);
    label_set(gtk_widget_get_last_child(box), heading.totals);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *slot, Window *window)
{
    GtkBox *tile = GTK_BOX(box_new(GTK_ORIENTATION_VERTICAL, 2, "tile"));
    gtk_box_append(tile, heading_new());
    gtk_box_append(tile,
                   picture_new((int)(136 * window->app->text_scale), 108, paint_item, window));
    const char *styles[] = {"heading", "caption", "caption"};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        gtk_box_append(tile, narrow_label_new(styles[i]));
    gtk_list_item_set_child(slot, with_menu_button(GTK_WIDGET(tile), slot, window));
    g_object_set_data(G_OBJECT(gtk_list_item_get_child(slot)), "slot", slot);
    item_allow_dragging(window, slot, gtk_list_item_get_child(slot));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *slot, Window *window)
{
    const Gallery *gallery = window->screen.gallery;
    int index = (int)gtk_list_item_get_position(slot);
    if (!gallery || index >= gallery->count(window->app))
        return;
    GalleryItem item = {0};
    shell_describe_item(window->app, gallery, index, &item);
    GtkWidget *tile = gtk_overlay_get_child(GTK_OVERLAY(gtk_list_item_get_child(slot)));
    gtk_widget_set_visible(gtk_widget_get_next_sibling(tile), item.has_menu);
    GtkWidget *heading = gtk_widget_get_first_child(tile);
    update_heading(heading, window, index);
    gtk_widget_set_valign(tile, gallery->heading ? GTK_ALIGN_END : GTK_ALIGN_FILL);
    GtkWidget *picture = gtk_widget_get_next_sibling(heading);
    GtkWidget *caption = gtk_widget_get_last_child(tile);
    g_object_set_data(G_OBJECT(picture), "index", GINT_TO_POINTER(index));
    gtk_widget_queue_draw(picture);
    label_set(gtk_widget_get_next_sibling(picture), item.title);
    GtkWidget *section = gtk_widget_get_prev_sibling(caption);
    label_set(section, item.section);
    gtk_widget_set_visible(section, *item.section && !gallery->heading);
    label_set(caption, item.caption);
    widget_set_tone(caption, item.tone);
    item_set_name_for_readers(slot, &item);
    widget_set_class(tile, "locked", item.locked);
}

static void bind_again(Window *window)
{
    window->gallery->shown_captions = window->screen.gallery_captions;
    for (GtkWidget *cell = gtk_widget_get_first_child(window->gallery->grid); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        GtkWidget *tile = gtk_widget_get_first_child(cell);
        GtkListItem *slot = tile ? g_object_get_data(G_OBJECT(tile), "slot") : NULL;
        if (slot && gtk_list_item_get_item(slot))
            on_bind(NULL, slot, window);
    }
}

static void on_activate(GtkWidget *source, guint index, Window *window)
{
    shell_choose(window_begin(window), (int)index);
    window_end(window);
}

static void on_search_entered(GtkWidget *search, Window *window)
{
    GtkSelectionModel *model = gtk_grid_view_get_model(GTK_GRID_VIEW(window->gallery->grid));
    on_activate(search, gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(model)), window);
}

static void on_search_changed(GtkEditable *search, Window *window)
{
    if (window->updating)
        return;
    /* Typing may have begun in the grid, where a space would choose an item. */
    gtk_widget_grab_focus(GTK_WIDGET(search));
    window_act(window, window->screen.view.search_action, gtk_editable_get_text(search));
}

/* The page is removed in the middle of a signal from one of its own widgets. */
static void on_unmap(GtkWidget *column)
{
    g_idle_add_once(g_object_unref, g_object_ref(column));
}

static void focus_selected(GtkWidget *grid)
{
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

static void load_items(Window *window, int wanted)
{
    GalleryPage *page = window->gallery;
    page->shown_revision = window->screen.gallery_revision;
    page->shown_growth = window->screen.gallery_growth;
    GtkWidget *focus = gtk_window_get_focus(window->frame);
    bool takes_focus = !focus || gtk_widget_is_ancestor(focus, page->grid);
    int count = window->screen.gallery->count(window->app);
    guint selected = (guint)CLAMP(wanted, 0, MAX(count - 1, 0));
    g_autoptr(GtkSingleSelection) model = gtk_single_selection_new(blank_list_new((guint)count));
    gtk_single_selection_set_selected(model, selected);
    if (takes_focus)
        gtk_window_set_focus(window->frame, NULL);
    gtk_grid_view_set_model(GTK_GRID_VIEW(page->grid), GTK_SELECTION_MODEL(model));
    gtk_widget_set_visible(page->scroller, count > 0);
    gtk_widget_set_visible(page->empty, count == 0);
    if (count == 0) {
        if (takes_focus)
            gtk_widget_grab_focus(page->empty);
        return;
    }
    /* The grid can scroll to an item and focus it only once it has a size. */
    lay_out_now(GTK_WIDGET(window->pages));
    gtk_widget_activate_action(page->grid, "list.scroll-to-item", "u", selected);
    if (takes_focus)
        focus_selected(page->grid);
}

static void load_buttons(Window *window, ActionList list)
{
    GalleryPage *page = window->gallery;
    GtkWidget *focus = gtk_window_get_focus(window->frame);
    if (focus &&
        (gtk_widget_is_ancestor(focus, page->tabs) || gtk_widget_is_ancestor(focus, page->buttons)))
        gtk_window_set_focus(window->frame, NULL);
    box_clear(page->tabs);
    box_clear(page->buttons);
    /* Not in groups, which would not wrap in a narrow window. */
    for (GtkWidget *row = page->tabs; list && *list; list++) {
        if (**list)
            gtk_box_append(GTK_BOX(row), action_button_new(window, *list));
        else
            row = page->buttons;
    }
    gtk_widget_set_visible(page->buttons, gtk_widget_get_first_child(page->buttons) != NULL);
}

static void update_bar(Window *window)
{
    GalleryPage *page = window->gallery;
    const View *view = &window->screen.view;
    gtk_widget_set_visible(page->bar, view->palette || view->search_action);
    if (action_list_changed(&page->shown_buttons, view->palette))
        load_buttons(window, view->palette);
    GtkEditable *search = GTK_EDITABLE(page->search);
    gtk_widget_set_visible(page->search, view->search_action != NULL);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(search),
                                            view->search_action ? page->column : NULL);
    /* The scene may hold only the start of a very long text. */
    const char *typed = gtk_editable_get_text(search);
    bool cut_short = *view->search_text && strlen(typed) >= LINE_TEXT;
    if (!cut_short && strcmp(typed, view->search_text) != 0)
        gtk_editable_set_text(search, view->search_text);
}

static int selected_item(const GalleryPage *page)
{
    GtkSelectionModel *model = gtk_grid_view_get_model(GTK_GRID_VIEW(page->grid));
    return (int)gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(model));
}

void gallery_update(Window *window)
{
    update_bar(window);
    if (window->gallery->shown_revision != window->screen.gallery_revision)
        load_items(window, window->screen.gallery_selected);
    else if (window->gallery->shown_growth != window->screen.gallery_growth)
        load_items(window, selected_item(window->gallery));
    else if (window->gallery->shown_captions != window->screen.gallery_captions)
        bind_again(window);
}

static GtkWidget *bar_new(Window *window, GalleryPage *page)
{
    page->tabs = wrapping_row_new();
    page->buttons = wrapping_row_new();
    g_object_set(page->buttons, "halign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    gtk_widget_add_css_class(page->buttons, "filters");
    page->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL);
    widget_set_name_for_readers(page->search, _("Search"));
    g_signal_connect(page->search, "changed", G_CALLBACK(on_search_changed), window);
    g_signal_connect(page->search, "activate", G_CALLBACK(on_search_entered), window);
    GtkWidget *bar = box_new(GTK_ORIENTATION_VERTICAL, 6, "palette");
    GtkWidget *top = wrapping_row_new();
    gtk_box_append(GTK_BOX(top), page->tabs);
    gtk_box_append(GTK_BOX(top), page->search);
    gtk_box_append(GTK_BOX(bar), top);
    gtk_box_append(GTK_BOX(bar), page->buttons);
    return bar;
}

static gboolean on_menu_key(GtkWidget *grid, GVariant *unused, void *data)
{
    Window *window = data;
    open_menu(window, selected_item(window->gallery));
    return TRUE;
}

static GtkWidget *grid_new(Window *window)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), window);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), window);
    GtkWidget *grid = gtk_grid_view_new(NULL, factory);
    g_object_set(grid, "single-click-activate", TRUE, "min-columns",
                 window->app->text_scale > 1 ? 1 : 2, "max-columns", 8, NULL);
    g_signal_connect(grid, "activate", G_CALLBACK(on_activate), window);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("F2|Menu|<Shift>F10"),
                         gtk_callback_action_new(on_menu_key, window, NULL)));
    gtk_widget_add_controller(grid, keys);
    return grid;
}

void gallery_show(Window *window, AdwBin *bin)
{
    GalleryPage *page = g_new0(GalleryPage, 1);
    window->gallery = page;
    page->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set_data_full(G_OBJECT(page->column), "page", page, g_free);
    g_signal_connect(page->column, "unmap", G_CALLBACK(on_unmap), NULL);
    page->bar = bar_new(window, page);
    page->grid = grid_new(window);
    page->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "accessible-role", NAMED_SCROLLER_ROLE,
                                  "hscrollbar-policy", GTK_POLICY_NEVER, "child", page->grid,
                                  "vexpand", TRUE, NULL);
    widget_set_name_for_readers(page->scroller, window->screen.view.title);
    widget_set_name_for_readers(page->grid, window->screen.view.title);
    page->empty = label_new(_("Nothing to show"), "empty");
    g_object_set(page->empty, "vexpand", TRUE, "focusable", TRUE, "xalign", 0.5F, NULL);
    gtk_box_append(GTK_BOX(page->column), page->bar);
    gtk_box_append(GTK_BOX(page->column), page->scroller);
    gtk_box_append(GTK_BOX(page->column), page->empty);
    adw_bin_set_child(bin, page->column);
    update_bar(window);
    load_items(window, window->screen.gallery_selected);
}
