#include "terminal/widgets/field.h"

#include <string.h>

#include "base/text/utf8.h"

void field_set(Field *field, const char *text, bool suggested)
{
    SET_TEXT(field->text, "%s", text);
    field->caret = strlen(field->text);
    field->suggested = suggested;
}

/* To the start of the character before or after, where there is one. */
static size_t step(const Field *field, size_t from, bool forwards)
{
    while (forwards ? field->text[from] != '\0' : from > 0) {
        from = forwards ? from + 1 : from - 1;
        if ((field->text[from] & 0xc0) != 0x80)
            break;
    }
    return from;
}

static void cut(Field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

static void insert(Field *field, int32_t character)
{
    if (field->digits && (character < '0' || character > '9'))
        return;
    if (field->suggested)
        field_set(field, "", false);
    Buffer bytes = {0};
    utf8_add(&bytes, character);
    size_t room = field->digits ? (size_t)field->digits : FIELD_SIZE - 1;
    if (strlen(field->text) + bytes.length <= room) {
        char *place = field->text + field->caret;
        memmove(place + bytes.length, place, strlen(place) + 1);
        memcpy(place, bytes.data, bytes.length);
        field->caret += bytes.length;
    }
    buffer_free(&bytes);
}

bool field_key(Field *field, const Event *event)
{
    const char *key = event->key;
    if (event->typed)
        insert(field, event->typed);
    else if (strcmp(key, "Backspace") == 0)
        cut(field, step(field, field->caret, false), field->caret);
    else if (strcmp(key, "Delete") == 0)
        cut(field, field->caret, step(field, field->caret, true));
    else if (strcmp(key, "Ctrl+U") == 0)
        cut(field, 0, field->caret);
    else if (strcmp(key, "Left") == 0 || strcmp(key, "Right") == 0)
        field->caret = step(field, field->caret, *key == 'R');
    else if (strcmp(key, "Home") == 0 || strcmp(key, "Ctrl+A") == 0)
        field->caret = 0;
    else if (strcmp(key, "End") == 0 || strcmp(key, "Ctrl+E") == 0)
        field->caret = strlen(field->text);
    else
        return false;
    field->suggested = false;
    return true;
}

Cell field_paint(const Field *field, const Painter *painter, Box row)
{
    /* A long text shows the part that ends at the caret. */
    char before[FIELD_SIZE];
    SET_TEXT(before, "%.*s", (int)field->caret, field->text);
    size_t start = field->caret;
    while (start > 0 && text_width(painter, before + step(field, start, false)) < row.width - 1)
        start = step(field, start, false);
    Pen pen = {field->suggested ? painter->theme->accent : 0, painter->theme->line,
               .stands_out = true};
    paint_fill(painter, row, pen);
    paint_text(painter, (Cell){row.x, row.y}, row.width, field->text + start, pen);
    return (Cell){row.x + text_width(painter, before + start), row.y};
}
