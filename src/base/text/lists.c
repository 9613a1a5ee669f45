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

static bool take_block_comment(TextSpan *span)
{
    TextSpan rest = *span;
    if (!text_take_prefix(&rest, "/*"))
        return false;
    while (!text_take_prefix(&rest, "*/"))
        if (text_take(&rest) == 0)
            break;
    *span = rest;
    return true;
}

/* Passes over blanks, line ends, comments and the `punctuation`. */
static TextSpan skip(TextSpan span, const char *punctuation)
{
    for (bool in_comment = false; !text_is_empty(span);) {
        if (!in_comment && take_block_comment(&span))
            continue;
        int32_t next = text_first(span);
        in_comment = (in_comment || starts_comment(span)) && !text_is_line_end(next);
        if (!in_comment && !text_is_gap(next) && !text_is_one_of(next, punctuation))
            break;
        text_take(&span);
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

static bool is_in_name(int32_t character)
{
    return text_is_letter(character) || text_is_one_of(character, "_.!");
}

static size_t length_of(TextSpan span)
{
    return (size_t)(span.end - span.begin);
}

/* Steps to the next row's bracket. `opener` is what opened the first row, such as `[` or `vec![`.
 * Outside a list of lists, a comma or a line end must come first: "[#][#]" is no list. */
static bool finds_next_row(TextSpan *rest, TextSpan opener, bool is_nested)
{
    TextSpan next = skip(*rest, ",;");
    if (length_of(next) < length_of(opener) ||
        memcmp(next.begin, opener.begin, length_of(opener)) != 0)
        return false;
    TextSpan gap = {rest->begin, next.begin};
    if (!is_nested && text_is_empty(text_trim_start(gap, text_is_blank)))
        return false;
    rest->begin = next.begin + length_of(opener) - 1;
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

/* Whether brackets in the code hold much what the `model`'s do, as in `row2 = [1, 0, 1]`. */
static bool holds_row_like(TextSpan code, TextSpan model)
{
    bool is_usual[UINT8_MAX + 1] = {0};
    for (const char *at = model.begin; at < model.end; at++)
        is_usual[(uint8_t)*at] = true;
    char opening = model.begin[-1];
    char closing = CLOSING[strchr(OPENING, opening) - OPENING];
    const char *open = NULL;
    for (const char *at = code.begin; at < code.end; at++) {
        if (open && *at == closing && (size_t)(at - open - 1) * 2 >= length_of(model))
            return true;
        if (*at == opening)
            open = at;
        else if (!is_usual[(uint8_t)*at] && !text_is_digit(*at) && !text_is_gap(*at) &&
                 !text_is_one_of(*at, ".,"))
            open = NULL;
    }
    return false;
}

typedef enum { NO_LIST, BARE_LIST, LIST_IN_CODE, SEVERAL_LISTS } Found;

static Found add_groups(List *list, TextSpan all)
{
    bool is_balanced;
    const char *first = find_first_row(all, &is_balanced);
    if (!first)
        return NO_LIST;
    TextSpan before = {all.begin, first};
    TextSpan opener = {text_trim_end(before, is_in_name).end, first + 1};
    TextSpan outer = text_trim_end((TextSpan){all.begin, opener.begin}, text_is_gap);
    bool is_nested = !text_is_empty(outer) && outer.end[-1] == *first;
    TextSpan rest = {first, all.end};
    TextSpan inside;
    int groups = 0;
    for (bool more = true; more; groups++) {
        if (!take_group(&rest, &inside))
            return NO_LIST;
        more = finds_next_row(&rest, opener, is_nested);
        if (add_strings(list, inside))
            continue;
        if (!more && !is_nested && list->rows.count == 0)
            add_flat_list(list, inside);
        else
            add_cells(list, inside);
    }
    bool has_code = !text_is_empty(skip(before, OPENING));
    bool is_drawn = !is_nested && text_first(text_trim_start(rest, text_is_blank)) == *first;
    if (is_drawn || (has_code && !(is_balanced && is_code(before))))
        return NO_LIST;
    /* Code may follow too, but neither a row nor a second board must be lost in it. */
    TextSpan after = skip(rest, "])},;");
    if ((groups > 1 && list->rows.count > groups) || holds_list_of_lists(rest) ||
        holds_row_like(rest, inside) || (is_nested && text_first(after) == *first))
        return SEVERAL_LISTS;
    bool is_closed = !is_nested || text_is_one_of(text_first(skip(rest, ",;")), CLOSING);
    if (has_code)
        return is_closed && text_first(after) != *first ? LIST_IN_CODE : NO_LIST;
    return text_is_empty(after) ? BARE_LIST : NO_LIST;
}

bool text_unwrap_list(TextDrawing *drawing, TextReader *reader)
{
    const TextLine *first = &drawing->rows[0].line;
    TextSpan all = {first->span.begin, drawing->rows[drawing->count - 1].line.span.end};
    List list = {drawing, .rows.origin = TEXT_LIST};
    Found found;
    /* Double quotes alone are a spreadsheet's. */
    if (text_first(skip(all, "")) == '\'')
        found = add_strings(&list, all) ? BARE_LIST : NO_LIST;
    else
        found = add_groups(&list, all);
    drawing->holds_several_lists = found == SEVERAL_LISTS;
    if (found == NO_LIST || found == SEVERAL_LISTS || list.rows.count == 0 || drawing->layer > 0) {
        text_drawing_free(&list.rows);
        return false;
    }
    text_note(reader, first->number,
              found == LIST_IN_CODE
                  ? _("The rows were taken from a list, and the code around it was skipped.")
                  : _("The rows were taken from a list, without its punctuation."));
    text_drawing_free(drawing);
    *drawing = list.rows;
    return true;
}
