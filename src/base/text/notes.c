#include "base/text/notes.h"

#include "base/platform.h"

bool text_wants_note(TextReader *reader)
{
    if (reader->notes < TEXT_MAX_NOTES)
        return true;
    reader->notes++;
    return false;
}

void text_note(TextReader *reader, int line, const char *format, ...)
{
    if (reader->notes++ >= TEXT_MAX_NOTES)
        return;
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (line > 0)
        findings_note(reader->findings, _("%s, line %d: %s"), reader->file, line, text.data);
    else
        findings_note(reader->findings, "%s: %s", reader->file, text.data);
    buffer_free(&text);
}

void text_ignore_key(TextReader *reader, const TextLine *line, const char *cause, ...)
{
    if (!text_wants_note(reader))
        return;
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, cause);
    buffer_vprintf(&text, cause, arguments);
    va_end(arguments);
    /* TRANSLATORS: the last part is a whole sentence that says why. */
    text_note(reader, line->number, _("The key “%s” was ignored. %s"),
              reader->dialect->keys[line->key], buffer_text(&text));
    buffer_free(&text);
}

void text_keep_later_key(TextReader *reader, const TextLine *line, TextLine *kept)
{
    if (kept->number == 0)
        *kept = *line;
    else
        text_ignore_key(reader, line, _("Line %d has it too."), kept->number);
}

void text_note_dropped_row(TextReader *reader, int line)
{
    if (text_wants_note(reader))
        text_note(reader, line,
                  _("This line was read as blank. For an empty top row, put a dot in it."));
}

void text_keep_title(TextReader *reader, const TextLine *line, TextLine *title)
{
    if (title->number == 0)
        *title = *line;
    else if (text_wants_note(reader))
        text_note(reader, line->number, _("There is already a title, so this one was ignored."));
}

void text_choose_title(TextReader *reader, const TextLine *key, const TextLine *title, char *out,
                       size_t size)
{
    bool has_key = key->number > 0 && !text_is_empty(key->value.span);
    *out = '\0';
    if (!has_key && title->number == 0)
        return;
    if (!text_value_copy(has_key ? key->value : text_line_value(title->span), out, size))
        text_note(reader, has_key ? key->number : title->number,
                  _("The title is too long, so its end was cut off."));
    if (!has_key)
        text_note(reader, title->number, _("“%s” was read as a title."), out);
    else if (title->number > 0)
        text_note(reader, title->number, _("There is already a title, so this one was ignored."));
}
