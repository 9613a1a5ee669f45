#include "base/text/reader.h"

#include "base/platform.h"
#include "base/text/notes.h"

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
    for (int key = 0; dialect->keys[key]; key++)
        if (text_is_word(name, dialect->keys[key]))
            return key;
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

static bool starts_page(int32_t character)
{
    return character == BYTE_ORDER_MARK || character == '\f';
}

static inline Look take_line(const TextReader *reader, TextSpan *rest, TextLine *line)
{
    /* Files that were joined end to end keep their marks, and may have a page break between. */
    *rest = text_trim_start(*rest, starts_page);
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

/* Markdown's, or the quotes of a Python string that spans lines. */
static bool is_fence(Look look, TextSpan span)
{
    span = text_trim(span, text_is_blank);
    if (look == KEY || look == ROW || span.end - span.begin < 3)
        return false;
    TextSpan end = {span.end - 3, span.end};
    if (text_holds(span, '=') && (text_is_word(end, "\"\"\"") || text_is_word(end, "'''")))
        return true;
    return text_take_prefix(&span, "```") || text_take_prefix(&span, "\"\"\"") ||
           text_take_prefix(&span, "'''");
}

/* A fence that touches no row is a title, as the first release read it. */
static bool finds_fences(const TextReader *reader)
{
    TextSpan rest = reader->rest;
    if (!text_holds(rest, '`') && !text_holds(rest, '"') && !text_holds(rest, '\''))
        return false;
    int fences = 0;
    bool touches = false;
    bool after_fence = false;
    bool after_row = false;
    for (TextLine line; !text_is_empty(rest);) {
        Look look = take_line(reader, &rest, &line);
        bool fence = is_fence(look, line.span);
        bool row = look == ROW || look == NEARLY_ROW || look == WORDS;
        fences += fence;
        touches |= row && (after_fence || (fence && after_row));
        after_fence = fence && row;
        after_row = row;
    }
    return fences >= 2 && touches;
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
    if (reader->source.flaw) {
        reader->rest.end = reader->rest.begin;
        return true;
    }
    if (!text_is_likely(bytes, length) && !holds_key_or_row(reader)) {
        text_source_free(&reader->source);
        return false;
    }
    if (reader->source.was_windows_1251)
        text_note(reader, 0, _("The text is not UTF-8, so it was read as Windows-1251."));
    skip_separator_hint(reader);
    reader->has_fences = finds_fences(reader);
    return true;
}

const char *text_flaw(const TextReader *reader, Place *place)
{
    const TextSource *source = &reader->source;
    if (!source->flaw)
        return NULL;
    *place = text_place(&(TextLine){.number = 1, .span = source->text}, source->flaw);
    if (text_first((TextSpan){source->flaw, source->text.end}) > 0)
        return _("Expected plain text, but found a control character.");
    return _("Expected text, but this is no character. Save the file as UTF-8.");
}

bool text_has_key(const TextReader *reader, const char *name)
{
    TextLine line;
    for (TextSpan rest = reader->source.text; !reader->source.flaw && !text_is_empty(rest);)
        if (take_line(reader, &rest, &line) == KEY && text_is_word(line.name, name))
            return true;
    return false;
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

/* A fence is a blank line, and so are the words around it. */
static Look look_past_fences(TextReader *reader, Look look, const TextLine *line)
{
    if (is_fence(look, line->span)) {
        reader->in_fence = !reader->in_fence;
        if (reader->in_fence && text_wants_note(reader))
            text_note(reader, line->number, _("The fences around the block of code were skipped."));
        return BLANK;
    }
    if (reader->in_fence || look != WORDS)
        return look;
    if (text_wants_note(reader))
        text_note(reader, line->number, _("The words outside the block of code were skipped."));
    return BLANK;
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
        if (reader->has_fences)
            look = look_past_fences(reader, look, line);
        if (look == COMMENT) {
            if (!reader->dialect->has_comments && text_wants_note(reader))
                text_note(reader, line->number, _("The comment was skipped."));
            continue;
        }
        if (look == KEY && line->key == TEXT_UNKNOWN_KEY && text_wants_note(reader))
            note_unknown_key(reader, line);
        line->kind = look == WORDS && blank_or_key_follows(reader) ? TEXT_TITLE : KINDS[look];
        return true;
    }
    return false;
}

Place text_place(const TextLine *line, const char *at)
{
    Place place = {.line = line->number, .column = 1};
    int32_t last = 0;
    for (TextSpan before = {line->span.begin, at}; !text_is_empty(before);) {
        int32_t character = text_take(&before);
        place.line += character == '\r' || (character == '\n' && last != '\r');
        place.column = text_is_line_end(character) ? 1 : place.column + 1;
        last = character;
    }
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
