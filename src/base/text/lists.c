#include "base/text/lists.h"

#include "base/platform.h"
#include "base/text/marks.h"

/* Past any drawing's limit, which its reader then reports. */
enum { MAX_ROWS = 10000 };

static const char OPENING[] = "[({";
static const char CLOSING[] = "])}";

typedef struct {
    const TextDrawing *lines;
    int line; /* the one that holds the newest row */
    TextDrawing rows;
} List;

static void add_row(List *list, TextSpan cells)
{
    const TextRow *lines = list->lines->rows;
    if (list->rows.count == MAX_ROWS)
        return;
    while (list->line + 1 < list->lines->count &&
           lines[list->line + 1].line.span.begin <= cells.begin)
        list->line++;
    text_drawing_add(&list->rows, &lines[list->line].line);
    list->rows.rows[list->rows.count - 1].cells = cells;
}

/* "# " and a letter, since "#" and "# #" are rows. */
static bool starts_comment(TextSpan span)
{
    return text_take_prefix(&span, "//") ||
           (text_take_prefix(&span, "# ") && text_is_letter(text_first(span)));
}

/* Passes over blanks, line ends, comments and the `punctuation`. */
static TextSpan skip(TextSpan span, const char *punctuation)
{
    for (bool in_comment = false; !text_is_empty(span); text_take(&span)) {
        int32_t next = text_first(span);
        in_comment = (in_comment || starts_comment(span)) && !text_is_line_end(next);
        if (!in_comment && !text_is_gap(next) && !text_is_one_of(next, punctuation))
            break;
    }
    return span;
}

static bool take_string(TextSpan *rest, TextSpan *string)
{
    int32_t quote = text_take(rest);
    if (quote != '"' && quote != '\'')
        return false;
    *string = (TextSpan){rest->begin, rest->begin};
    for (int32_t next; (next = text_take(rest)) != quote; string->end = rest->begin)
        if (next == 0 || text_is_line_end(next))
            return false;
    return true;
}

/* Strings of one character each are cells, not rows. */
static bool add_strings(List *list, TextSpan span)
{
    TextSpan string;
    bool has_row = false;
    for (TextSpan rest = span; !text_is_empty(rest = skip(rest, ",+"));) {
        if (!take_string(&rest, &string))
            return false;
        text_take_mark(&string);
        has_row |= !text_is_empty(string);
    }
    for (TextSpan rest = span; has_row && !text_is_empty(rest = skip(rest, ",+"));)
        if (take_string(&rest, &string))
            add_row(list, string);
    return has_row;
}

static bool ends_cells(int32_t character)
{
    return character == ',' || text_is_gap(character);
}

static void add_cells(List *list, TextSpan cells)
{
    add_row(list, text_trim_end(cells, ends_cells));
}

/* One list for a whole board has a row to a line, or as in MATLAB semicolons between rows. */
static void add_flat_list(List *list, TextSpan rest)
{
    while (!text_is_empty(rest = skip(rest, ";"))) {
        TextSpan row = {rest.begin, rest.begin};
        while (row.end < rest.end && !text_is_one_of(*row.end, ";\r\n"))
            row.end++;
        add_cells(list, row);
        rest.begin = row.end;
    }
}

/* The first of the brackets that are nested deepest, or NULL. */
static const char *find_first_row(TextSpan all, bool *is_balanced)
{
    const char *first = NULL;
    int depth = 0;
    int deepest = 0;
    for (const char *at = all.begin; at < all.end; at++) {
        depth += text_is_one_of(*at, OPENING) - text_is_one_of(*at, CLOSING);
        if (depth > deepest) {
            deepest = depth;
            first = at;
        }
    }
    *is_balanced = depth == 0;
    return first;
}

/* `rest` starts at an opening bracket. */
static bool take_group(TextSpan *rest, TextSpan *inside)
{
    char closing = CLOSING[strchr(OPENING, *rest->begin) - OPENING];
    const char *end = memchr(rest->begin, closing, (size_t)(rest->end - rest->begin));
    if (!end)
        return false;
    *inside = (TextSpan){rest->begin + 1, end};
    rest->begin = end + 1;
    return true;
}

/* Steps to the next row's bracket. A comma or a line end must come first: "[#][#]" is no list. */
static bool finds_next_row(TextSpan *rest, char opening)
{
    TextSpan next = skip(*rest, ",;");
    if (next.begin == rest->begin || text_first(next) != opening)
        return false;
    TextSpan gap = {rest->begin, next.begin};
    if (text_is_empty(text_trim_start(gap, text_is_blank)))
        return false;
    *rest = next;
    return true;
}

/* Such as `board = `, `np.array(` or `{"rows": `. */
static bool is_code(TextSpan before)
{
    return text_is_letter(text_first(skip(before, "[{\"'_"))) &&
           (text_holds(before, '=') || text_holds(before, ':') || text_holds(before, '('));
}

static bool holds_list_of_lists(TextSpan span)
{
    while (!text_is_empty(span))
        if (text_take(&span) == '[' && text_first(skip(span, "")) == '[')
            return true;
    return false;
}

static bool add_groups(List *list, TextSpan all, bool *has_code)
{
    bool is_balanced;
    const char *first = find_first_row(all, &is_balanced);
    if (!first)
        return false;
    TextSpan before = {all.begin, first};
    TextSpan outer = text_trim_end(before, text_is_gap);
    bool is_nested = !text_is_empty(outer) && outer.end[-1] == *first;
    TextSpan rest = {first, all.end};
    for (bool more = true; more;) {
        TextSpan inside;
        if (!take_group(&rest, &inside))
            return false;
        more = finds_next_row(&rest, *first);
        if (add_strings(list, inside))
            continue;
        if (!more && !is_nested && list->rows.count == 0)
            add_flat_list(list, inside);
        else
            add_cells(list, inside);
    }
    *has_code = !text_is_empty(skip(before, OPENING));
    if (!*has_code)
        return text_is_empty(skip(rest, "])},;"));
    /* Code may follow too, but a second board must not be lost in it. */
    return is_balanced && is_code(before) && !holds_list_of_lists(rest) &&
           text_first(skip(rest, "])},;")) != *first;
}

bool text_unwrap_list(TextDrawing *drawing, TextReader *reader)
{
    const TextLine *first = &drawing->rows[0].line;
    TextSpan all = {first->span.begin, drawing->rows[drawing->count - 1].line.span.end};
    List list = {drawing, .rows.origin = TEXT_LIST};
    bool has_code = false;
    /* Double quotes alone are a spreadsheet's. */
    bool found = text_first(skip(all, "")) == '\'' ? add_strings(&list, all)
                                                   : add_groups(&list, all, &has_code);
    if (!found || list.rows.count == 0 || drawing->layer > 0) {
        text_drawing_free(&list.rows);
        return false;
    }
    text_note(reader, first->number,
              has_code ? _("The rows were taken from a list, and the code around it was skipped.")
                       : _("The rows were taken from a list, without its punctuation."));
    text_drawing_free(drawing);
    *drawing = list.rows;
    return true;
}
