#include "base/text/extras.h"

#include "base/platform.h"

enum { MOST_LINES_NAMED = 20 };

typedef struct {
    int count;
    Buffer numbers;
} LineList;

static void add_line(LineList *list, int number)
{
    if (list->count < MOST_LINES_NAMED)
        buffer_printf(&list->numbers, "%s%d", list->count ? ", " : "", number);
    else if (list->count == MOST_LINES_NAMED)
        buffer_add_text(&list->numbers, "…");
    list->count++;
}

/* The keys met since the last drawing ended, and those that are the whole file's. */
typedef struct {
    unsigned keys;
    bool has_rows;
} Seen;

/* Whether the line is a key that a reader ignores, or that a save does not write back. */
static bool is_left_out(const TextDialect *dialect, const TextLine *line, Seen *seen)
{
    bool is_known = line->kind == TEXT_KEY && line->key != TEXT_UNKNOWN_KEY;
    unsigned key = is_known ? 1U << line->key : 0;
    bool starts_anew = (seen->keys & key) && line->key < dialect->first_later_key;
    if (starts_anew || (seen->has_rows && line->kind == TEXT_BLANK))
        *seen = (Seen){seen->keys & dialect->whole_file_keys};
    bool is_lost = (seen->keys | dialect->unwritten_keys) & key;
    seen->keys |= key;
    seen->has_rows |= line->kind == TEXT_ROW;
    return line->kind == TEXT_KEY && (!is_known || is_lost);
}

bool text_note_extras(const uint8_t *bytes, size_t length, const TextDialect *dialect,
                      bool with_keys, const char *file, Findings *notes)
{
    TextReader reader;
    if (!text_open(&reader, bytes, length, dialect, file, NULL))
        return false;
    LineList comments = {0};
    LineList keys = {0};
    Seen seen = {0};
    for (bool more = true; more;) {
        TextLine line;
        int next = reader.line_number + 1;
        more = text_next_line(&reader, &line);
        /* Comments are the lines that the reader passes over. */
        for (; next < reader.line_number + !more; next++)
            add_line(&comments, next);
        if (more && with_keys && is_left_out(dialect, &line, &seen))
            add_line(&keys, line.number);
    }
    text_close(&reader);
    if (comments.count)
        findings_note(notes,
                      P_("%s: The comment on line %s is left out.",
                         "%s: The comments on lines %s are left out.", comments.count),
                      file, comments.numbers.data);
    if (keys.count)
        findings_note(notes,
                      P_("%s: The unknown key on line %s is left out.",
                         "%s: The unknown keys on lines %s are left out.", keys.count),
                      file, keys.numbers.data);
    buffer_free(&comments.numbers);
    buffer_free(&keys.numbers);
    return true;
}
