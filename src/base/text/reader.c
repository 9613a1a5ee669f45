#include "base/text/reader.h"

#include "base/platform.h"

enum { BYTE_ORDER_MARK = 0xfeff };

typedef enum { SPACE, SEPARATOR, QUOTE, CELL_SYMBOL, CELL_LETTER, FOREIGN, CLASSES } Class;

/* What a line is by itself, whatever surrounds it. */
typedef enum { BLANK, SEPARATORS, COMMENT, KEY, ROW, NEARLY_ROW, WORDS } Look;

static Class find_class(const TextDialect *dialect, int32_t character)
{
    if (text_is_space(character))
        return SPACE;
    if (text_is_separator(character))
        return SEPARATOR;
    if (character == '"')
        return QUOTE;
    if (!dialect->is_cell(character))
        return FOREIGN;
    return text_is_letter(character) ? CELL_LETTER : CELL_SYMBOL;
}

/* Stops once it has seen too many foreign characters for a slip of the finger. */
static void count_classes(const TextReader *reader, TextSpan span, size_t counts[CLASSES])
{
    while (!text_is_empty(span) && counts[FOREIGN] <= 2) {
        int32_t character = text_take(&span);
        counts[character < 0x80 ? reader->ascii_classes[character]
                                : find_class(reader->dialect, character)]++;
    }
}

static int find_key(const TextDialect *dialect, TextSpan name)
{
    for (int key = 0; dialect->keys[key]; key++) {
        TextSpan rest = name;
        if (text_take_prefix(&rest, dialect->keys[key]) && text_is_empty(rest))
            return key;
    }
    return TEXT_UNKNOWN_KEY;
}

static bool is_comment(TextSpan span)
{
    span = text_trim_start(span, text_is_blank);
    text_take_prefix(&span, "\"");
    return text_take_prefix(&span, "//");
}

static Look look_at(const TextReader *reader, TextLine *line)
{
    size_t counts[CLASSES] = {0};
    count_classes(reader, line->span, counts);
    if (counts[FOREIGN] == 0) {
        if (counts[CELL_SYMBOL] + counts[CELL_LETTER] > 0)
            return ROW;
        return counts[SEPARATOR] + counts[QUOTE] > 0 ? SEPARATORS : BLANK;
    }
    if (counts[FOREIGN] >= 2 && is_comment(line->span))
        return COMMENT;
    if (text_holds(line->span, ':') && text_split_key(line->span, &line->name, &line->value)) {
        line->key = find_key(reader->dialect, line->name);
        /* XX:XX is a row with a slip in it. */
        bool only_colon_is_odd = counts[FOREIGN] == 1 && counts[SPACE] + counts[SEPARATOR] == 0;
        return line->key == TEXT_UNKNOWN_KEY && only_colon_is_odd ? NEARLY_ROW : KEY;
    }
    bool mostly_symbols = counts[CELL_SYMBOL] >= 2 * (counts[CELL_LETTER] + counts[FOREIGN]);
    return counts[FOREIGN] <= 2 && mostly_symbols ? NEARLY_ROW : WORDS;
}

static inline Look take_line(const TextReader *reader, TextSpan *rest, TextLine *line)
{
    /* Files that were joined end to end keep their marks. */
    if (text_first(*rest) == BYTE_ORDER_MARK)
        text_take(rest);
    const char *end = rest->begin;
    while (end < rest->end && *end != '\n' && *end != '\r')
        end++;
    line->span = (TextSpan){rest->begin, end};
    bool is_crlf = rest->end - end >= 2 && end[0] == '\r' && end[1] == '\n';
    rest->begin = end + (end < rest->end) + is_crlf;
    return text_is_empty(line->span) ? BLANK : look_at(reader, line);
}

static bool holds_key_or_row(const TextReader *reader)
{
    TextLine line;
    for (TextSpan rest = reader->rest; !text_is_empty(rest);) {
        Look look = take_line(reader, &rest, &line);
        if (look == KEY || look == ROW || look == NEARLY_ROW)
            return true;
    }
    return false;
}

static bool blank_or_key_follows(const TextReader *reader)
{
    TextLine line;
    for (TextSpan rest = reader->rest; !text_is_empty(rest);) {
        Look look = take_line(reader, &rest, &line);
        if (look != COMMENT)
            return look == BLANK || look == SEPARATORS || look == KEY;
    }
    return false;
}

/* Excel's way of naming the separator. */
static void skip_separator_hint(TextReader *reader)
{
    TextLine line;
    TextSpan rest = reader->rest;
    take_line(reader, &rest, &line);
    bool quoted = text_take_prefix(&line.span, "\"");
    if (!text_take_prefix(&line.span, "sep=") || !text_is_separator(text_take(&line.span)) ||
        (quoted && !text_take_prefix(&line.span, "\"")) ||
        !text_is_empty(text_trim_start(line.span, text_is_filler)))
        return;
    reader->rest = rest;
    text_note(reader, ++reader->line_number, _("The spreadsheet's “sep=” line was skipped."));
}

bool text_open(TextReader *reader, const uint8_t *bytes, size_t length, const TextDialect *dialect,
               const char *file, Findings *findings)
{
    *reader = (TextReader){.dialect = dialect, .file = file, .findings = findings};
    if (!text_source_open(&reader->source, bytes, length))
        return false;
    reader->rest = reader->source.text;
    for (size_t i = 0; i < COUNT_OF(reader->ascii_classes); i++)
        reader->ascii_classes[i] = (uint8_t)find_class(dialect, (int32_t)i);
    if (!holds_key_or_row(reader)) {
        text_source_free(&reader->source);
        return false;
    }
    if (reader->source.was_windows_1251)
        text_note(reader, 0, _("The text is not UTF-8, so it was read as Windows-1251."));
    skip_separator_hint(reader);
    return true;
}

void text_close(TextReader *reader)
{
    int unshown = reader->notes - TEXT_MAX_NOTES;
    if (unshown > 0)
        findings_note(
            reader->findings,
            P_("%s: %d more note is not shown.", "%s: %d more notes are not shown.", unshown),
            reader->file, unshown);
    text_source_free(&reader->source);
}

static void note_unknown_key(TextReader *reader, const TextLine *line)
{
    char name[128];
    text_value_copy((TextValue){line->name}, name, sizeof name);
    text_note(reader, line->number, _("The key “%s” is unknown and was ignored."), name);
}

/* Millions of notes must not cost millions of translations. */
static bool wants_note(TextReader *reader)
{
    if (reader->notes < TEXT_MAX_NOTES)
        return true;
    reader->notes++;
    return false;
}

bool text_next_line(TextReader *reader, TextLine *line)
{
    static const TextLineKind KINDS[] = {
        [BLANK] = TEXT_BLANK, [SEPARATORS] = TEXT_SEPARATORS,   [KEY] = TEXT_KEY,
        [ROW] = TEXT_ROW,     [NEARLY_ROW] = TEXT_MISTYPED_ROW, [WORDS] = TEXT_MISTYPED_ROW,
    };
    while (!text_is_empty(reader->rest)) {
        Look look = take_line(reader, &reader->rest, line);
        line->number = ++reader->line_number;
        if (look == COMMENT) {
            if (!reader->dialect->has_comments && wants_note(reader))
                text_note(reader, line->number, _("The comment was skipped."));
            continue;
        }
        if (look == KEY && line->key == TEXT_UNKNOWN_KEY && wants_note(reader))
            note_unknown_key(reader, line);
        line->kind = look == WORDS && blank_or_key_follows(reader) ? TEXT_TITLE : KINDS[look];
        return true;
    }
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

void text_keep_title(TextReader *reader, const TextLine *line, TextLine *title)
{
    if (title->number == 0)
        *title = *line;
    else if (wants_note(reader))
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

Place text_place(const TextLine *line, const char *at)
{
    Place place = {.line = line->number, .column = 1};
    for (TextSpan before = line->span; before.begin < at; text_take(&before))
        place.column++;
    return place;
}

TextShown text_show(int32_t character)
{
    TextShown shown;
    Buffer text = {0};
    utf8_add(&text, character);
    if (character < 0x80)
        SET_TEXT(shown.text, "“%s”", text.data);
    else
        SET_TEXT(shown.text, "“%s” (U+%04X)", text.data, (unsigned)character);
    buffer_free(&text);
    return shown;
}
