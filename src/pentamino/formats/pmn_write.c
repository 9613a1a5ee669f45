#include "pentamino/formats/pmn_write.h"

#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/pmn_name.h"
#include "pentamino/formats/pmn_read.h"

static void write_number(uint8_t *bytes, int number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)((unsigned)number >> 8);
}

static void write_grid(const PentaGame *game, uint8_t *bytes)
{
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            int piece = penta_piece_at(game, (Cell){x, y});
            int uncovered = game->figure[y][x] ? PMN_MARKED : PMN_EMPTY;
            bytes[pmn_cell_offset((Cell){x, y})] =
                (uint8_t)(piece == PENTA_NO_PIECE ? uncovered : piece + 1);
        }
    }
}

static bool record_describes(const uint8_t *record, const PentaPiece *piece)
{
    if (!piece->on_field)
        return record[PMN_STATUS] == PMN_IN_TRAY;
    PentaPiece recorded = {0};
    return record[PMN_STATUS] == PMN_ON_FIELD && pmn_record_piece(record, &recorded) &&
           penta_pieces_equal(&recorded, piece);
}

static void write_record(const PentaGame *game, int index, uint8_t *record)
{
    const PentaPiece *piece = &game->pieces[index];
    if (game->original.has_piece[index] && record_describes(game->original.pieces[index], piece)) {
        memcpy(record, game->original.pieces[index], PMN_PIECE_SIZE);
        return;
    }
    memset(record, 0, PMN_PIECE_SIZE);
    record[PMN_POSITION] = (uint8_t)(piece->position + 1);
    record[PMN_STATUS] = piece->on_field ? PMN_ON_FIELD : PMN_IN_TRAY;
    if (!piece->on_field)
        return;
    Cell cells[PENTA_CELLS];
    penta_piece_cells(piece, cells);
    for (int i = 0; i < PENTA_CELLS; i++, record += PMN_CELL_SIZE) {
        write_number(record, cells[i].x + 1);
        write_number(record + PMN_NUMBER_SIZE, cells[i].y + 1);
    }
}

static void write_tail(const PentaGame *game, const char *file, uint8_t *tail, Findings *findings)
{
    const PmnOriginal *original = &game->original;
    memcpy(tail, original->tail, PMN_TAIL_SIZE);
    if (!original->has_tail || (pmn_number(tail) != 0) != game->select_mode)
        write_number(tail, game->select_mode ? -1 : 0);
    char old_name[PENTA_NAME_SIZE];
    pmn_name_read(tail + PMN_NAME, file, old_name, NULL);
    if (!original->has_tail || strcmp(old_name, game->name) != 0)
        pmn_name_write(game->name, file, tail + PMN_NAME, findings);
}

static bool has_same_numbers(const PentaGame *a, const PentaGame *b)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (a->pieces[piece].shape != b->pieces[piece].shape)
            return false;
    return true;
}

/* Asks the reader, so that these notes cannot drift from what it really does. */
static void note_losses(const PentaGame *game, const char *file, const uint8_t *bytes,
                        Findings *findings)
{
    PentaGame loaded = *game;
    pmn_read(bytes, PMN_SIZE, file, &loaded, NULL);
    int cells = penta_count_figure(&loaded);
    if (memcmp(loaded.figure, game->figure, sizeof game->figure) != 0)
        findings_note(findings,
                      P_("%s: a .pmn file does not record which covered cells are marked, so it "
                         "will open with a different figure, of %d cell.",
                         "%s: a .pmn file does not record which covered cells are marked, so it "
                         "will open with a different figure, of %d cells.",
                         cells),
                      file, cells);
    if (game->named_shapes != 0 && game->named_shapes != PENTA_ALL_SHAPES)
        findings_note(findings,
                      _("%s: a .pmn file does not record the list of pieces that may be used, so "
                        "it will open with all twelve allowed."),
                      file);
    if (!has_same_numbers(game, &loaded))
        findings_note(findings,
                      _("%s: a .pmn file does not record the shapes in the tray, so some pieces "
                        "there will have other numbers when it is opened."),
                      file);
}

void pmn_write(const PentaGame *game, const char *file, uint8_t bytes[PMN_SIZE], Findings *findings)
{
    write_grid(game, bytes);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        write_record(game, piece, bytes + pmn_record_offset(piece));
    write_tail(game, file, bytes + PMN_TAIL, findings);
    note_losses(game, file, bytes, findings);
}
