#include "base/text/headings.h"

#include "base/platform.h"
#include "base/text/marks.h"

enum { CEILING = 100000, MAX_SIZE_NUMBERS = 4, SHORTEST_COUNT = 3 };

static bool parts_numbers(int32_t character)
{
    enum { MULTIPLICATION_SIGN = 0xd7 };
    return text_is_filler(character) || text_is_one_of(character, "xX\"") ||
           character == MULTIPLICATION_SIGN;
}

/* How many there are; 0 if the span holds more, or anything else. */
static int read_numbers(TextSpan rest, int numbers[MAX_SIZE_NUMBERS])
{
    int count = 0;
    for (rest = text_trim(rest, text_is_filler); !text_is_empty(rest);
         rest = text_trim_start(rest, parts_numbers))
        if (count == MAX_SIZE_NUMBERS || !text_take_number(&rest, CEILING, &numbers[count++]))
            return 0;
    return count;
}

static int count_marks(TextSpan rest)
{
    int count = 0;
    while (!text_is_empty(rest))
        count += !text_is_filler(text_take_mark(&rest));
    return count;
}

static bool starts_with_size(const TextDrawing *drawing)
{
    int numbers[MAX_SIZE_NUMBERS];
    int count = read_numbers(drawing->rows[0].cells, numbers);
    int height = drawing->count - 1;
    if (count == 0 || height < 2)
        return false;
    int width = 0;
    for (int i = 1; i < drawing->count; i++)
        width = max_int(width, count_marks(drawing->rows[i].cells));
    if (count == 1)
        return numbers[0] == height && width == height;
    for (int i = 0; i + 1 < count; i++)
        if ((numbers[i] == width && numbers[i + 1] == height) ||
            (numbers[i] == height && numbers[i + 1] == width))
            return true;
    return false;
}

void text_check_size_line(TextDrawing *drawing, TextReader *reader, bool skip)
{
    if (drawing->layer > 0 || !starts_with_size(drawing))
        return;
    TextRow *rows = drawing->rows;
    int numbers[MAX_SIZE_NUMBERS];
    /* With a number for each cell of the next row, it may well be a row itself. */
    if (!skip || read_numbers(rows[0].cells, numbers) == count_marks(rows[1].cells)) {
        text_note(reader, rows[0].line.number,
                  _("This line looks like the board's size, but was read as a row. If it is the "
                    "size, delete it."));
        return;
    }
    text_note(reader, rows[0].line.number, _("This line gives the board's size, and was skipped."));
    int top = rows[1].y;
    for (int i = 1; i < drawing->count; i++) {
        rows[i - 1] = rows[i];
        rows[i - 1].y -= top;
    }
    drawing->count--;
}

/* Cells that go 0 1 2, 1 2 3 or A B C. */
typedef struct {
    int length;
    int last;
    bool is_broken;
} Count;

static void add_to_count(Count *count, const TextCell *cell)
{
    TextSpan rest = cell->span;
    int value;
    if (!text_take_number(&rest, CEILING, &value))
        value = text_capital(cell->character);
    count->is_broken |= count->length++ > 0 ? value != count->last + 1 : value > 1 && value != 'A';
    count->last = value;
}

static bool counts_up(Count count)
{
    return !count.is_broken && count.length >= SHORTEST_COUNT;
}

void text_note_headings(const TextDrawing *drawing, TextReader *reader)
{
    /* Cells that touch, as in 123, are too often a row. */
    bool needs_both = drawing->layout == TEXT_PACKED;
    Count top = {0};
    Count side = {0};
    TextCells cells = text_drawing_cells(drawing);
    for (TextCell cell; !(needs_both && top.is_broken) && text_next_cell(&cells, &cell);) {
        bool is_blank = cell.character == ' ' || cell.character == '.';
        if (cells.row == 0 && !(is_blank && (top.length == 0 || !needs_both)))
            add_to_count(&top, &cell);
        if (cell.position.x == 0 && (cells.row > 0 || (!is_blank && !needs_both)))
            add_to_count(&side, &cell);
    }
    if (needs_both ? counts_up(top) && counts_up(side) : counts_up(top) || counts_up(side))
        text_note(reader, drawing->rows[0].line.number,
                  _("The first row or column looks like numbered headings, but was read as cells. "
                    "If they are headings, delete them."));
}
