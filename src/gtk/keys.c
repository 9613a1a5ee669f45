#include "gtk/keys.h"

#include <stdbool.h>

static const struct {
    const char *name;
    guint main;
    guint keypad;
} NAMED_KEYS[] = {
    {"Up", GDK_KEY_Up, GDK_KEY_KP_Up},
    {"Down", GDK_KEY_Down, GDK_KEY_KP_Down},
    {"Left", GDK_KEY_Left, GDK_KEY_KP_Left},
    {"Right", GDK_KEY_Right, GDK_KEY_KP_Right},
    {"Home", GDK_KEY_Home, GDK_KEY_KP_Home},
    {"End", GDK_KEY_End, GDK_KEY_KP_End},
    {"PageUp", GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up},
    {"PageDown", GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down},
    {"Enter", GDK_KEY_Return, GDK_KEY_KP_Enter},
    {"Space", GDK_KEY_space, GDK_KEY_KP_Space},
    {"Escape", GDK_KEY_Escape, GDK_KEY_Escape},
    {"Backspace", GDK_KEY_BackSpace, GDK_KEY_BackSpace},
    {"Delete", GDK_KEY_Delete, GDK_KEY_KP_Delete},
    {"Plus", GDK_KEY_plus, GDK_KEY_KP_Add},
    {"Minus", GDK_KEY_minus, GDK_KEY_KP_Subtract},
};

/* What a US keyboard has at an X11 or Wayland key code, or 0. */
static guint us_key_at(guint code)
{
    static const struct {
        guint first_code;
        const char *keys;
    } ROWS[] = {{10, "1234567890"}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        if (code >= ROWS[i].first_code && code - ROWS[i].first_code < strlen(ROWS[i].keys))
            return (guint)ROWS[i].keys[code - ROWS[i].first_code];
    }
    return 0;
}

/* A Latin letter means itself wherever it is. Other alphabets go by the key's place, and so does
 * the top row, whose digits need Shift on AZERTY. */
static guint portable_key(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    guint by_place = us_key_at(gdk_key_event_get_keycode(event));
    bool shifted = gdk_event_get_modifier_state(event) & GDK_SHIFT_MASK;
    bool foreign = gdk_keyval_to_unicode(key) > 0x7f;
    bool top_row = g_ascii_isdigit(by_place) && !shifted;
    return by_place && (foreign || top_row) ? by_place : key;
}

static const char *named_key(guint key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED_KEYS); i++) {
        if (key == NAMED_KEYS[i].main || key == NAMED_KEYS[i].keypad)
            return NAMED_KEYS[i].name;
    }
    return NULL;
}

char *key_name_of_event(GdkEvent *event)
{
    if (gdk_key_event_is_modifier(event))
        return NULL;
    guint key = portable_key(event);
    gunichar character = gdk_keyval_to_unicode(key);
    bool printable = character > ' ' && character < 0x7f;
    char typed[] = {g_ascii_toupper((char)character), '\0'};
    const char *name = named_key(key);
    if (!name)
        name = printable ? typed : gdk_keyval_name(key);
    GdkModifierType held = gdk_event_get_modifier_state(event);
    /* Where Shift only picks the character, it is not part of the name. */
    bool shift = (held & GDK_SHIFT_MASK) && (!printable || g_ascii_isalpha(typed[0]));
    return g_strconcat(held & GDK_CONTROL_MASK ? "Ctrl+" : "", held & GDK_ALT_MASK ? "Alt+" : "",
                       shift ? "Shift+" : "", name ? name : "Unknown", NULL);
}

static guint key_from_name(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED_KEYS); i++) {
        if (strcmp(name, NAMED_KEYS[i].name) == 0)
            return NAMED_KEYS[i].main;
    }
    if (strlen(name) == 1)
        return gdk_unicode_to_keyval((guchar)g_ascii_tolower(name[0]));
    return gdk_keyval_from_name(name);
}

char *key_accelerator(const char *keys)
{
    g_autofree char *first = g_strndup(keys, strcspn(keys, " "));
    const char *plus = strrchr(first, '+');
    GdkModifierType held = (strstr(first, "Ctrl+") ? GDK_CONTROL_MASK : 0) |
                           (strstr(first, "Alt+") ? GDK_ALT_MASK : 0) |
                           (strstr(first, "Shift+") ? GDK_SHIFT_MASK : 0);
    return gtk_accelerator_name(key_from_name(plus ? plus + 1 : first), held);
}

char *key_label(const char *keys)
{
    /* GTK would say "Return" and "BackSpace", which no keyboard does. */
    if (g_str_has_prefix(keys, "Enter"))
        return g_strdup("Enter");
    if (g_str_has_prefix(keys, "Backspace"))
        return g_strdup("Backspace");
    g_autofree char *accelerator = key_accelerator(keys);
    guint key = 0;
    GdkModifierType held = 0;
    gtk_accelerator_parse(accelerator, &key, &held);
    return gtk_accelerator_get_label(key, held);
}
