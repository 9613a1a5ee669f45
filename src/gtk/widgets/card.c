#include "gtk/widgets/card.h"

#include "base/platform.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell_input.h"

/* PADDING is on each side, as in style.css. */
enum { DIALOG_WIDTH = 440, PADDING = 21 };

static int index_of(const CardWidget *card, GtkWidget *button)
{
    int index = 0;
    while (index < CARD_MAX_BUTTONS - 1 && card->buttons[index] != button)
        index++;
    return index;
}

static void press(CardWidget *card, int button)
{
    Window *window = card->window;
    const char *typed = card->entry ? gtk_editable_get_text(GTK_EDITABLE(card->entry)) : NULL;
    shell_press_card_button(window_begin(window), button, typed);
    if (card->entry)
        gtk_widget_grab_focus(card->entry);
    window_end(window);
}

static void on_clicked(GtkWidget *button, CardWidget *card)
{
    press(card, index_of(card, button));
}

static void on_entered(GtkWidget *entry, CardWidget *card)
{
    press(card, 0);
}

static void choose(GtkEventController *controller, CardWidget *card)
{
    Window *window = card->window;
    int button = index_of(card, gtk_event_controller_get_widget(controller));
    if (window->updating || button == window->screen.card_focus)
        return;
    shell_focus_card_button(window_begin(window), button);
    window_end(window);
}

static void on_hover(GtkEventController *controller, double x, double y, CardWidget *card)
{
    /* GTK also sends motion when widgets appear under a resting pointer. */
    if (gtk_event_controller_get_current_event_time(controller) != 0)
        choose(controller, card);
}

static void keep_digits(GtkEditable *editable, const char *text, int length, int *position,
                        void *unused)
{
    g_autoptr(GString) digits = g_string_new("");
    size_t count = length < 0 ? strlen(text) : (size_t)length;
    for (size_t i = 0; i < count; i++) {
        if (g_ascii_isdigit(text[i]))
            g_string_append_c(digits, text[i]);
    }
    if (digits->len == count)
        return;
    g_signal_stop_emission_by_name(editable, "insert-text");
    gtk_editable_insert_text(editable, digits->str, (int)digits->len, position);
}

static GtkWidget *entry_new(CardWidget *widget, const Card *card)
{
    GtkWidget *entry = gtk_entry_new();
    widget_set_name_for_readers(entry, card->entry_label);
    gtk_editable_set_text(GTK_EDITABLE(entry), card->entry_text);
    if (card->entry_digits) {
        g_object_set(entry, "max-length", card->entry_digits, "input-purpose",
                     GTK_INPUT_PURPOSE_DIGITS, "xalign", 0.5, "halign", GTK_ALIGN_CENTER,
                     "max-width-chars", card->entry_digits + 4, NULL);
        gtk_widget_add_css_class(entry, "digits");
        g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(entry)), "insert-text",
                         G_CALLBACK(keep_digits), NULL);
    }
    g_signal_connect(entry, "activate", G_CALLBACK(on_entered), widget);
    return entry;
}

static GtkWidget *button_new(CardWidget *widget, const Card *card, int index)
{
    CardButton wanted = card->buttons[index];
    const Action *action = shell_find_action(widget->window->app, wanted.action);
    GtkWidget *button = gtk_button_new();
    const char *label = wanted.label ? wanted.label : _(action->label);
    gtk_button_set_child(GTK_BUTTON(button), label_new(label, NULL));
    widget_set_name_for_readers(button, label);
    widget_set_class(button, "suggested-action", index == 0 && card->kind != CARD_MENU);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), widget);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect(focus, "enter", G_CALLBACK(choose), widget);
    gtk_widget_add_controller(button, focus);
    if (card->kind == CARD_MENU) {
        GtkEventController *motion = gtk_event_controller_motion_new();
        g_signal_connect(motion, "motion", G_CALLBACK(on_hover), widget);
        gtk_widget_add_controller(button, motion);
    }
    return button;
}

/* In a row of a dialog's fixed width, their labels would be cut short. */
static bool buttons_need_a_column(const CardWidget *widget, const Card *card)
{
    enum { CHARACTERS_IN_ROW = 45, BUTTON_EDGES = 5, BUTTONS_IN_ROW = 5 };
    long characters = 0;
    for (int i = 0; i < card_count_buttons(card); i++)
        characters += g_utf8_strlen(card->buttons[i].label, -1) + BUTTON_EDGES;
    return card->kind == CARD_DIALOG && (card_count_buttons(card) > BUTTONS_IN_ROW ||
                                         (widget->scroller && characters > CHARACTERS_IN_ROW));
}

static GtkWidget *line_of_buttons_new(CardWidget *widget, const Card *card, int first, int end)
{
    bool column = card->kind == CARD_MENU || buttons_need_a_column(widget, card);
    GtkWidget *box = gtk_box_new(column ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 8);
    for (int i = first; i < end; i++) {
        widget->buttons[i] = button_new(widget, card, i);
        gtk_widget_set_hexpand(widget->buttons[i], TRUE);
        /* The shorter column's first button takes up the difference. */
        gtk_widget_set_vexpand(widget->buttons[i], card->second_column && i == first);
        gtk_box_append(GTK_BOX(box), widget->buttons[i]);
    }
    return box;
}

static GtkWidget *buttons_new(CardWidget *widget, const Card *card)
{
    GtkWidget *last =
        line_of_buttons_new(widget, card, card->second_column, card_count_buttons(card));
    if (!card->second_column)
        return last;
    GtkWidget *columns = box_new(GTK_ORIENTATION_HORIZONTAL, 8, "columns");
    gtk_box_append(GTK_BOX(columns), line_of_buttons_new(widget, card, 0, card->second_column));
    gtk_box_append(GTK_BOX(columns), last);
    gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
    return columns;
}

static GtkWidget *centred(GtkWidget *label)
{
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 36, NULL);
    return label;
}

static GtkWidget *body_new(CardWidget *widget, const Card *card)
{
    enum { LONGEST_CENTRED = 140 };
    widget->body = paragraph_new(card->body, NULL);
    if (!card_is_modal(card) || g_utf8_strlen(card->body, -1) <= LONGEST_CENTRED)
        return centred(widget->body);
    widget->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "accessible-role",
                                    NAMED_SCROLLER_ROLE, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "vexpand", TRUE, "child", widget->body, NULL);
    widget_set_name_for_readers(widget->scroller, card->heading);
    return widget->scroller;
}

CardWidget *card_widget_new(Window *window, const Card *card)
{
    CardWidget *widget = g_new0(CardWidget, 1);
    widget->window = window;
    widget->chosen = -1;
    widget->box = box_new(GTK_ORIENTATION_VERTICAL, 12, card->kind == CARD_MENU ? "menu" : "sheet");
    g_object_set_data_full(G_OBJECT(widget->box), "card", widget, g_free);
    GtkBox *box = GTK_BOX(widget->box);
    if (*card->heading) {
        GtkWidget *heading = centred(paragraph_new(card->heading, "title-2"));
        widget_set_tone(heading, card->tone);
        gtk_box_append(box, heading);
    }
    if (*card->body)
        gtk_box_append(box, body_new(widget, card));
    if (card->entry_label) {
        widget->entry = entry_new(widget, card);
        gtk_box_append(box, widget->entry);
    }
    gtk_box_append(box, buttons_new(widget, card));
    return widget;
}

void card_widget_focus(CardWidget *card, int chosen)
{
    if (chosen == card->chosen)
        return;
    for (int i = 0; i < CARD_MAX_BUTTONS && card->buttons[i]; i++)
        widget_set_class(card->buttons[i], "chosen", i == chosen);
    GtkWidget *target = card->entry && card->chosen < 0 ? card->entry : card->buttons[chosen];
    card->chosen = chosen;
    if (target)
        gtk_widget_grab_focus(target);
}

GdkRectangle card_widget_size(const CardWidget *card, int most_width, int most_height)
{
    int width = widget_wants(card->box, GTK_ORIENTATION_HORIZONTAL, -1);
    if (card->scroller)
        width = (int)(DIALOG_WIDTH * card->window->app->text_scale);
    width = MAX(MIN(width, most_width), widget_needs(card->box, GTK_ORIENTATION_HORIZONTAL, -1));
    int least = widget_needs(card->box, GTK_ORIENTATION_VERTICAL, width);
    int height = least;
    if (card->scroller)
        height += widget_wants(card->body, GTK_ORIENTATION_VERTICAL, width - 2 * PADDING) -
                  widget_needs(card->scroller, GTK_ORIENTATION_VERTICAL, -1);
    return (GdkRectangle){0, 0, width, MAX(least, MIN(height, most_height))};
}
