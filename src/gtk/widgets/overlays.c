#include "gtk/widgets/overlays.h"

#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/card.h"
#include "gtk/widgets/widgets.h"

enum { MARGIN = 8 };

struct Overlays {
    GtkOverlay *overlay;
    GtkWidget *scrim;
    GtkWidget *floating;
    guint shown_floating;
    CardWidget *card;
    guint shown_card;
    Rect places[2]; /* of the floating buttons and the card, as last laid out */
};

static int kept_inside(double start, int size, int room)
{
    return MAX(MIN(MARGIN, (room - size) / 2), MIN((int)start, room - size - MARGIN));
}

static GdkRectangle place_card(const Window *window, int width, int height)
{
    GdkRectangle place =
        card_widget_size(window->overlays->card, width - 2 * MARGIN, height - 2 * MARGIN);
    Rect area = window->screen.view.card.area;
    Point centre = rect_centre(area.width > 0 ? area : (Rect){0, 0, width, height});
    place.x = kept_inside(centre.x - place.width / 2.0, place.width, width);
    place.y = MAX(0, kept_inside(centre.y - place.height / 2.0, place.height, height));
    return place;
}

/* Above the thing if there is room, else below it. */
static GdkRectangle place_floating(const Window *window, int width, int height)
{
    GtkWidget *buttons = window->overlays->floating;
    GdkRectangle place = {.width = widget_wants(buttons, GTK_ORIENTATION_HORIZONTAL, -1),
                          .height = widget_wants(buttons, GTK_ORIENTATION_VERTICAL, -1)};
    Rect thing = window->screen.view.floating_beside;
    double above = thing.y - MARGIN - place.height;
    place.x = kept_inside(rect_centre(thing).x - place.width / 2.0, place.width, width);
    place.y = above >= 0 ? (int)above
                         : kept_inside(thing.y + thing.height + MARGIN, place.height, height);
    return place;
}

static gboolean on_position(GtkWidget *overlay, GtkWidget *child, GdkRectangle *place,
                            const Window *window)
{
    if (child == window->overlays->scrim)
        return FALSE;
    *place = (child == window->overlays->floating ? place_floating : place_card)(
        window, gtk_widget_get_width(overlay), gtk_widget_get_height(overlay));
    return TRUE;
}

GtkWidget *overlays_new(Window *window)
{
    Overlays *overlays = window->overlays = g_new0(Overlays, 1);
    overlays->overlay = GTK_OVERLAY(gtk_overlay_new());
    overlays->floating = box_new(GTK_ORIENTATION_HORIZONTAL, 4, "floating");
    overlays->scrim = box_new(GTK_ORIENTATION_HORIZONTAL, 0, "scrim");
    gtk_overlay_set_child(overlays->overlay, window->scene);
    gtk_overlay_add_overlay(overlays->overlay, overlays->floating);
    gtk_overlay_add_overlay(overlays->overlay, overlays->scrim);
    g_signal_connect(overlays->overlay, "get-child-position", G_CALLBACK(on_position), window);
    return GTK_WIDGET(overlays->overlay);
}

static guint card_hash(const Card *card)
{
    if (card->kind == CARD_NONE)
        return 0;
    guint hash = card->kind * 31 + card->tone;
    const char *texts[] = {card->heading, card->body, card->entry_text};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        hash = hash * 1000003 + g_str_hash(texts[i]);
    for (const CardButton *button = card->buttons; button->action; button++)
        hash = hash * 1000003 + g_str_hash(button->label ? button->label : button->action);
    return hash;
}

static void replace_card(Window *window, const Card *card)
{
    Overlays *overlays = window->overlays;
    if (overlays->card) {
        gtk_widget_grab_focus(window->scene);
        gtk_overlay_remove_overlay(overlays->overlay, overlays->card->box);
        overlays->card = NULL;
    }
    if (card->kind != CARD_NONE) {
        overlays->card = card_widget_new(window, card);
        gtk_overlay_add_overlay(overlays->overlay, overlays->card->box);
    }
}

static bool rects_differ(Rect a, Rect b)
{
    return a.x != b.x || a.y != b.y || a.width != b.width || a.height != b.height;
}

void overlays_update(Window *window)
{
    Overlays *overlays = window->overlays;
    const View *view = &window->screen.view;
    bool modal = card_is_modal(&view->card);
    gtk_widget_set_visible(overlays->scrim, modal);
    gtk_widget_set_visible(overlays->floating, view->floating && !modal);
    if (view->floating && action_list_changed(&overlays->shown_floating, view->floating)) {
        box_clear(overlays->floating);
        action_buttons_add(window, overlays->floating, view->floating, NULL);
    }
    guint hash = card_hash(&view->card);
    if (hash != overlays->shown_card)
        replace_card(window, &view->card);
    overlays->shown_card = hash;
    if (overlays->card && view->card.kind != CARD_BANNER)
        card_widget_focus(overlays->card, window->screen.card_focus);
    if (rects_differ(overlays->places[0], view->floating_beside) ||
        rects_differ(overlays->places[1], view->card.area))
        gtk_widget_queue_allocate(GTK_WIDGET(overlays->overlay));
    overlays->places[0] = view->floating_beside;
    overlays->places[1] = view->card.area;
}
