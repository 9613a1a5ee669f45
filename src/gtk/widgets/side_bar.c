#include "gtk/widgets/side_bar.h"

#include "base/platform.h"
#include "gtk/cairo_canvas.h"
#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/item_dragging.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/shell_input.h"

enum { BAR_WIDTH = 236, NARROWEST_WINDOW = 800, PICTURE_WIDTH = 72, PICTURE_HEIGHT = 54 };

struct SideBar {
    GtkWidget *box;
    GtkWidget *list;
    GtkWidget *tools;
    GtkWidget *menu;
    GtkStringList *blanks; /* only its length matters: items are looked up by position */
    GtkSingleSelection *selection;
    GHashTable *rows; /* those that are bound */
    guint shown_tools;
    unsigned shown_revision;
    bool shown_dark;
    bool must_scroll;
};

typedef struct {
    Window *window;
    GtkListItem *slot;
    GtkWidget *picture;
    GtkWidget *title;
    GtkWidget *caption;
    uint64_t shown_picture;
} Row;

/* NULL if the row shows nothing just now. */
static const Gallery *gallery_of(const Row *row, int *index)
{
    const Gallery *gallery = row->window->screen.view.side_list.gallery;
    guint position = gtk_list_item_get_position(row->slot);
    *index = (int)position;
    return gallery && position < (guint)gallery->count(row->window->app) ? gallery : NULL;
}

static void paint_row(GtkWidget *picture, const Canvas *canvas, Rect area, const void *data)
{
    const Row *row = data;
    int index = 0;
    const Gallery *gallery = gallery_of(row, &index);
    if (gallery)
        gallery->draw(row->window->app, index, canvas, area);
}

static void fill_row(Row *row)
{
    int index = 0;
    const Gallery *gallery = gallery_of(row, &index);
    if (!gallery)
        return;
    GalleryItem item = {0};
    shell_describe_item(row->window->app, gallery, index, &item);
    label_set(row->title, item.title);
    item_set_name_for_readers(row->slot, &item);
    label_set(row->caption, item.caption);
    widget_set_tone(row->caption, item.tone);
    uint64_t picture = item.picture + row->window->app->theme->dark;
    if (picture != row->shown_picture)
        gtk_widget_queue_draw(row->picture);
    row->shown_picture = picture;
}

static GtkWidget *line_new(GtkWidget *column, const char *style)
{
    GtkWidget *label = label_new("", style);
    g_object_set(label, "xalign", 0.0, "max-width-chars", 1, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(column), label);
    return label;
}

static void on_right_click(GtkGesture *click, int presses, double x, double y, Row *row)
{
    Window *window = row->window;
    SideBar *bar = window->side_bar;
    graphene_point_t at;
    int index = 0;
    if (!gallery_of(row, &index) || !window->screen.view.side_list.menu ||
        !gtk_widget_compute_point(gtk_list_item_get_child(row->slot), bar->box,
                                  &(graphene_point_t){(float)x, (float)y}, &at))
        return;
    shell_choose_in_side_list(window_begin(window), index);
    window_end(window);
    g_autoptr(GMenuModel) model = action_menu_new(window, window->screen.view.side_list.menu);
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(bar->menu), model);
    gtk_popover_set_pointing_to(GTK_POPOVER(bar->menu),
                                &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(bar->menu));
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *slot, Window *window)
{
    Row *row = g_new0(Row, 1);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    *row = (Row){window, slot, picture_new(PICTURE_WIDTH, PICTURE_HEIGHT, paint_row, row)};
    row->title = line_new(words, "heading");
    row->caption = line_new(words, "caption");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), row->picture);
    gtk_box_append(GTK_BOX(box), words);
    gtk_list_item_set_child(slot, box);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_right_click), row);
    gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(click));
    item_allow_dragging(window, slot, box);
    g_object_set_data_full(G_OBJECT(slot), "row", row, g_free);
}

static void on_bind(GtkListItemFactory *factory, GObject *slot, SideBar *bar)
{
    Row *row = g_object_get_data(slot, "row");
    g_hash_table_add(bar->rows, row);
    fill_row(row);
    gtk_widget_queue_draw(row->picture);
}

static void on_unbind(GtkListItemFactory *factory, GObject *slot, SideBar *bar)
{
    g_hash_table_remove(bar->rows, g_object_get_data(slot, "row"));
}

static void on_selected(Window *window)
{
    if (window->updating)
        return;
    guint index = gtk_single_selection_get_selected(window->side_bar->selection);
    shell_choose_in_side_list(window_begin(window), (int)index);
    window_end(window);
}

static GtkWidget *list_new(Window *window)
{
    SideBar *bar = window->side_bar;
    bar->blanks = gtk_string_list_new(NULL);
    bar->selection = gtk_single_selection_new(G_LIST_MODEL(bar->blanks));
    g_signal_connect_swapped(bar->selection, "notify::selected", G_CALLBACK(on_selected), window);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), window);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), bar);
    g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), bar);
    bar->list = gtk_list_view_new(GTK_SELECTION_MODEL(bar->selection), factory);
    gtk_widget_add_css_class(bar->list, "navigation-sidebar");
    /* Tab would walk through every row. The scene's own keys choose among them. */
    gtk_widget_set_can_focus(bar->list, FALSE);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "focusable", FALSE, "child", bar->list, NULL);
}

GtkWidget *side_bar_new(Window *window, GtkWidget *content)
{
    SideBar *bar = window->side_bar = g_new0(SideBar, 1);
    bar->rows = g_hash_table_new(NULL, NULL);
    bar->box = box_new(GTK_ORIENTATION_VERTICAL, 0, "side-bar");
    g_object_set(bar->box, "hexpand", FALSE, "visible", FALSE, NULL);
    bar->tools = wrapping_row_new();
    gtk_widget_add_css_class(bar->tools, "side-tools");
    gtk_box_append(GTK_BOX(bar->box), list_new(window));
    gtk_box_append(GTK_BOX(bar->box), bar->tools);
    bar->menu =
        g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    action_menu_prepare(window, GTK_POPOVER(bar->menu));
    gtk_box_append(GTK_BOX(bar->box), bar->menu);
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_hexpand(content, TRUE);
    gtk_box_append(GTK_BOX(both), bar->box);
    gtk_box_append(GTK_BOX(both), content);
    return both;
}

static void set_length(GtkStringList *blanks, guint wanted)
{
    guint length = g_list_model_get_n_items(G_LIST_MODEL(blanks));
    if (wanted < length) {
        gtk_string_list_splice(blanks, wanted, length - wanted, NULL);
    } else if (wanted > length) {
        const char **more = g_new0(const char *, wanted - length + 1);
        for (guint i = 0; i < wanted - length; i++)
            more[i] = "";
        gtk_string_list_splice(blanks, length, 0, more);
        g_free(more);
    }
}

static void follow_selection(SideBar *bar, guint selected)
{
    bar->must_scroll |= gtk_single_selection_get_selected(bar->selection) != selected;
    gtk_single_selection_set_selected(bar->selection, selected);
    /* The list can scroll only once it has a size. */
    if (bar->must_scroll && gtk_widget_get_height(bar->list) > 0) {
        gtk_widget_activate_action(bar->list, "list.scroll-to-item", "u", selected);
        bar->must_scroll = false;
    }
}

static void follow_items(Window *window, const SideList *list)
{
    SideBar *bar = window->side_bar;
    set_length(bar->blanks, (guint)list->gallery->count(window->app));
    if (list->revision == bar->shown_revision && window->app->theme->dark == bar->shown_dark)
        return;
    bar->shown_revision = list->revision;
    bar->shown_dark = window->app->theme->dark;
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, bar->rows);
    for (void *row; g_hash_table_iter_next(&rows, &row, NULL);)
        fill_row(row);
}

void side_bar_update(Window *window)
{
    SideBar *bar = window->side_bar;
    const SideList *list = &window->screen.view.side_list;
    int width = gtk_widget_get_width(GTK_WIDGET(window->frame));
    if (width == 0)
        g_object_get(window->frame, "default-width", &width, NULL);
    bool shown = list->gallery && width >= NARROWEST_WINDOW * window->app->text_scale;
    gtk_widget_set_size_request(bar->box, (int)(BAR_WIDTH * window->app->text_scale), -1);
    gtk_widget_set_visible(bar->box, shown);
    if (!shown)
        return;
    gtk_widget_set_sensitive(bar->box, !card_is_modal(&window->screen.view.card));
    if (action_list_changed(&bar->shown_tools, list->tools)) {
        box_clear(bar->tools);
        action_buttons_add(window, bar->tools, list->tools, NULL);
        widget_set_name_for_readers(bar->list, _(list->gallery->title));
    }
    follow_items(window, list);
    follow_selection(bar, (guint)list->selected);
}
