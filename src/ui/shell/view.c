#include "ui/shell/view.h"

#include "base/platform.h"
#include "base/text/utf8.h"

const char *submenu_label(const char *entry)
{
    return entry && *entry == *SUBMENU("") ? _(entry + 1) : NULL;
}

Stat *view_add_stat(View *view, const char *label, Tone tone, const char *format, ...)
{
    int count = 0;
    while (view->stats[count].label)
        count++;
    if (count == VIEW_MAX_STATS)
        return NULL;
    Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&value, format, arguments);
    va_end(arguments);
    view->stats[count] = (Stat){.label = label, .tone = tone};
    SET_TEXT(view->stats[count].value, "%s", buffer_text(&value));
    buffer_free(&value);
    return &view->stats[count];
}

bool card_is_modal(const Card *card)
{
    return card->kind == CARD_DIALOG || card->kind == CARD_NOTICE;
}

int card_count_buttons(const Card *card)
{
    int count = 0;
    while (card->buttons[count].action)
        count++;
    return count;
}
