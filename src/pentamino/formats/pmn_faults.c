#include "pentamino/formats/pmn_faults.h"

#include "base/buffer.h"
#include "base/platform.h"
#include "pentamino/formats/pmn_layout.h"

/* The grid comes first in the file but is judged by the table after it, so faults are not found in
 * the order of their bytes. Only the earliest is kept. */
typedef struct {
    const uint8_t *bytes;
    int length;
    int wrong_offset; /* PMN_SIZE while nothing is wrong */
    Buffer expected;
    PentaPiece pieces[PENTA_PIECES];
    /* A damaged record says nothing about the grid: blaming a cell for it would mislead. */
    bool is_known[PENTA_PIECES];
} Inspection;

PRINTF_LIKE(3, 4)
static void blame(Inspection *inspection, int offset, const char *format, ...)
{
    if (offset >= inspection->wrong_offset)
        return;
    inspection->wrong_offset = offset;
    buffer_clear(&inspection->expected);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&inspection->expected, format, arguments);
    va_end(arguments);
}

static bool inspect_coordinate(Inspection *inspection, int piece, int offset, bool is_x)
{
    int limit = is_x ? PENTA_WIDTH : PENTA_HEIGHT;
    int number = pmn_number(inspection->bytes + offset);
    if (number >= 1 && number <= limit)
        return true;
    int low_byte = inspection->bytes[offset];
    bool low_is_right = low_byte >= 1 && low_byte <= limit;
    blame(inspection, offset + low_is_right,
          _("Piece %d has a cell outside the field, with %c = %d; expected 1 to %d."), piece + 1,
          is_x ? 'x' : 'y', number, limit);
    return false;
}

static bool inspect_cells(Inspection *inspection, int piece)
{
    int start = pmn_record_offset(piece);
    for (int i = 0; i < 2 * PENTA_CELLS; i++)
        if (!inspect_coordinate(inspection, piece, start + i * PMN_NUMBER_SIZE, i % 2 == 0))
            return false;
    if (!pmn_record_piece(inspection->bytes + start, &inspection->pieces[piece])) {
        blame(inspection, start,
              _("The cells of piece %d, which start here, are not a pentomino; expected five "
                "different cells joined side to side."),
              piece + 1);
        return false;
    }
    int shape = inspection->pieces[piece].shape;
    for (int other = 0; other < piece; other++)
        if (inspection->pieces[other].on_field && inspection->pieces[other].shape == shape)
            blame(inspection, start,
                  _("The cells of piece %d, which start here, have the same shape (%c) as piece "
                    "%d; expected a shape that no other piece has."),
                  piece + 1, PENTA_LETTERS[shape], other + 1);
    return true;
}

static bool inspect_record(Inspection *inspection, int piece)
{
    int offset = pmn_record_offset(piece) + PMN_STATUS;
    if (offset >= inspection->length)
        return false;
    if (inspection->bytes[offset] == PMN_IN_TRAY)
        return true;
    if (inspection->bytes[offset] == PMN_ON_FIELD)
        return inspect_cells(inspection, piece);
    blame(inspection, offset,
          _("It is the status of piece %d; expected 1 (in the tray) or 2 (on the field)."),
          piece + 1);
    return false;
}

static void inspect_covered_cells(Inspection *inspection, int piece)
{
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&inspection->pieces[piece], cells);
    for (int i = 0; i < PENTA_CELLS; i++)
        if (inspection->bytes[pmn_cell_offset(cells[i])] != piece + 1)
            blame(inspection, pmn_cell_offset(cells[i]),
                  _("The piece table puts piece %d on cell %d,%d; expected %d."), piece + 1,
                  cells[i].x + 1, cells[i].y + 1, piece + 1);
}

static void inspect_cell(Inspection *inspection, Cell cell)
{
    int offset = pmn_cell_offset(cell);
    int value = inspection->bytes[offset];
    if (value == PMN_EMPTY || value == PMN_MARKED)
        return;
    if (value > PENTA_PIECES)
        blame(inspection, offset,
              _("It is cell %d,%d; expected 0 (empty), 1 to 12 (a piece) or 255 (marked)."),
              cell.x + 1, cell.y + 1);
    else if (inspection->is_known[value - 1] &&
             !penta_piece_covers(&inspection->pieces[value - 1], cell))
        blame(inspection, offset,
              _("The piece table does not put piece %d on cell %d,%d; expected 0 (empty), 255 "
                "(marked) or the piece that is there."),
              value, cell.x + 1, cell.y + 1);
}

static void inspect(Inspection *inspection)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        inspection->is_known[piece] = inspect_record(inspection, piece);
    for (int offset = 0; offset < min_int(inspection->length, PMN_GRID_SIZE); offset++)
        inspect_cell(inspection, (Cell){offset % PENTA_WIDTH, offset / PENTA_WIDTH});
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (inspection->pieces[piece].on_field)
            inspect_covered_cells(inspection, piece);
}

bool pmn_is_sound(const uint8_t *bytes, size_t length, const char *file, Findings *findings)
{
    Inspection inspection = {
        .bytes = bytes,
        .length = length < PMN_SIZE ? (int)length : PMN_SIZE,
        .wrong_offset = PMN_SIZE,
    };
    inspect(&inspection);
    bool has_wrong_byte = inspection.wrong_offset < PMN_SIZE;
    if (has_wrong_byte) {
        Place place = {.byte = inspection.wrong_offset + 1,
                       .has_value = true,
                       .value = bytes[inspection.wrong_offset]};
        /* TRANSLATORS: the last part is a whole sentence that says what was expected. */
        findings_fault(findings, place, _("%s: byte %d is %d. %s"), file, place.byte, place.value,
                       buffer_text(&inspection.expected));
    }
    if (length < PMN_SIZE)
        findings_fault(findings, (Place){.byte = inspection.length + 1},
                       P_("%s: byte %d is missing. The file has %d byte; expected the %d of a .pmn "
                          "file.",
                          "%s: byte %d is missing. The file has %d bytes; expected the %d of a "
                          ".pmn file.",
                          length),
                       file, inspection.length + 1, inspection.length, PMN_SIZE);
    buffer_free(&inspection.expected);
    return !has_wrong_byte && length >= PMN_SIZE;
}
