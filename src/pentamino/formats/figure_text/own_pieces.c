#include "pentamino/formats/figure_text/own_pieces.h"

#include "base/platform.h"
#include "pentamino/model/figure.h"

/* Leaves room for the ' of a mirror image. */
enum { LONGEST_NAME = PIECE_NAME_SIZE - 2 };

static bool is_latin(int32_t character)
{
    return character < 0x80 && text_is_letter(character);
}

bool figure_take_piece_name(TextSpan *rest, char name[PIECE_NAME_SIZE])
{
    enum { APOSTROPHE = 0x2019, PRIME = 0x2032 };
    int length = 0;
    for (int32_t next; is_latin(next = text_first(*rest)) || (length > 0 && text_is_digit(next));) {
        if (length == LONGEST_NAME)
            return false;
        name[length++] = (char)text_take(rest);
    }
    int32_t next = text_first(*rest);
    if (length > 0 && (next == '\'' || next == APOSTROPHE || next == PRIME)) {
        text_take(rest);
        name[length++] = '\'';
    }
    name[length] = '\0';
    return length > 0;
}

typedef enum { SHAPE_READ, SHAPE_MISTYPED, SHAPE_TOO_LARGE } ShapeResult;

static ShapeResult read_shape(TextSpan rest, Polyform *shape)
{
    Cube cells[POLYFORM_MAX_CELLS];
    int count = 0;
    bool too_large = false;
    for (int x = 0, y = 0, z = 0; !text_is_empty(rest);) {
        TextSpan after_blanks = text_trim_start(rest, text_is_blank);
        if (x == 0 || text_is_one_of(text_first(after_blanks), "/|"))
            rest = after_blanks;
        int32_t character = text_take(&rest);
        if (!text_is_one_of(character, "#./|"))
            return SHAPE_MISTYPED;
        if (character == '#') {
            too_large |=
                count == POLYFORM_MAX_CELLS || max_int(x, max_int(y, z)) >= FIGURE_MAX_SIDE;
            if (!too_large)
                cells[count++] = cube_at(x, y, z);
        }
        x = character == '/' || character == '|' ? 0 : x + 1;
        y = character == '|' ? 0 : y + (character == '/');
        z += character == '|';
    }
    if (too_large || count == 0)
        return too_large ? SHAPE_TOO_LARGE : SHAPE_MISTYPED;
    *shape = polyform_of(cells, count);
    return SHAPE_READ;
}

static bool define_piece(FigureLines *lines, const TextLine *line, PieceSet *own)
{
    PieceKind kind = {.copies = 1};
    TextSpan rest = line->value.span;
    ShapeResult result = SHAPE_MISTYPED;
    if (figure_take_piece_name(&rest, kind.name) && !strchr(kind.name, '\''))
        result = read_shape(text_trim_start(rest, text_is_filler), &kind.shape);
    Place place = text_place(line, line->value.span.begin);
    if (result == SHAPE_TOO_LARGE)
        return figure_fail(
            lines, place, _("The piece is too large. Expected at most %d cells, and %d on a side."),
            POLYFORM_MAX_CELLS, FIGURE_MAX_SIDE);
    if (result == SHAPE_MISTYPED)
        text_ignore_key(&lines->text, line,
                        _("Expected a name of up to %d Latin letters and digits, and then rows, "
                          "such as “A ###/#..”."),
                        LONGEST_NAME);
    else if (piece_set_find(own, kind.name) >= 0)
        text_ignore_key(&lines->text, line, _("The piece %s is already defined."), kind.name);
    else if (!piece_set_add(own, &kind))
        return figure_fail(lines, place, _("Expected at most %d kinds of piece."),
                           PIECE_SET_MAX_KINDS);
    return true;
}

bool figure_read_own_pieces(FigureLines *lines, PieceSet *own)
{
    for (size_t i = 0; i < lines->repeated_count; i++) {
        const TextLine *line = &lines->repeated_keys[i];
        if (line->key == FIGURE_KEY_PIECE && !define_piece(lines, line, own))
            return false;
    }
    return true;
}
