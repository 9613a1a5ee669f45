#include "pentamino/formats/pmn_read.h"

#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/pmn_faults.h"
#include "pentamino/formats/pmn_name.h"

/* The file gives no shape for a piece in the tray. Each takes the shape that has its number in a
 * new game if that is free, and the others take what is left, in order. */
static void give_tray_shapes(PentaPiece pieces[PENTA_PIECES])
{
    bool on_field[PENTA_PIECES] = {0};
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (pieces[piece].on_field)
            on_field[pieces[piece].shape] = true;
    int spare = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (pieces[piece].on_field || !on_field[piece])
            continue;
        while (spare < PENTA_PIECES - 1 && (on_field[spare] || !pieces[spare].on_field))
            spare++;
        pieces[piece].shape = (uint8_t)spare++;
    }
}

static void read_pieces(const uint8_t *bytes, PentaGame *game)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        const uint8_t *record = bytes + pmn_record_offset(piece);
        if (record[PMN_STATUS] == PMN_ON_FIELD)
            pmn_record_piece(record, &game->pieces[piece]);
        memcpy(game->original.pieces[piece], record, PMN_PIECE_SIZE);
        game->original.has_piece[piece] = true;
    }
    give_tray_shapes(game->pieces);
}

static bool touches_figure(const PentaGame *game, const Cell cells[PENTA_CELLS])
{
    for (int i = 0; i < PENTA_CELLS; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next = cell_beside(cells[i], side);
            if (penta_field_contains(next) && game->figure[next.y][next.x])
                return true;
        }
    }
    return false;
}

/* Adds the cells of parked pieces to the figure: of all, or of those that touch it. */
static bool absorb_pieces(PentaGame *game, bool all)
{
    bool grew = false;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        Cell cells[PENTA_CELLS];
        penta_piece_cells(&game->pieces[piece], cells);
        if (penta_standing(game, piece) != PENTA_PARKED || !(all || touches_figure(game, cells)))
            continue;
        for (int i = 0; i < PENTA_CELLS; i++)
            game->figure[cells[i].y][cells[i].x] = true;
        grew = true;
    }
    return grew;
}

/* The file does not say whether a covered cell was marked: docs/pentamino-files.md has the rule. */
static void read_figure(const uint8_t *bytes, PentaGame *game)
{
    int occupied = 0;
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            uint8_t value = bytes[pmn_cell_offset((Cell){x, y})];
            game->figure[y][x] = value == PMN_MARKED;
            occupied += value != PMN_EMPTY;
        }
    }
    bool all = penta_count_figure(game) == 0 || occupied == PENTA_PIECES * PENTA_CELLS;
    while (absorb_pieces(game, all))
        continue;
}

bool pmn_read(const uint8_t *bytes, size_t length, const char *file, PentaGame *game,
              Findings *findings)
{
    if (!pmn_is_sound(bytes, length, file, findings))
        return false;
    *game = penta_new_game();
    read_pieces(bytes, game);
    read_figure(bytes, game);
    const uint8_t *tail = bytes + PMN_TAIL;
    game->select_mode = pmn_number(tail) != 0;
    pmn_name_read(tail + PMN_NAME, file, game->name, findings);
    memcpy(game->original.tail, tail, PMN_TAIL_SIZE);
    game->original.has_tail = true;
    if (length > PMN_SIZE)
        findings_note(findings,
                      P_("%s: %zu byte after the 934th is ignored.",
                         "%s: %zu bytes after the 934th are ignored.", length - PMN_SIZE),
                      file, length - PMN_SIZE);
    return true;
}

void pmn_note_odd_positions(const PentaGame *game, const char *file, Findings *findings)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (!game->original.has_piece[piece] || !game->pieces[piece].on_field)
            continue;
        int shape = game->pieces[piece].shape;
        int position = game->original.pieces[piece][PMN_POSITION];
        if (position < 1 || position > penta_position_count(shape))
            findings_note(findings,
                          _("%s: byte %d is %d, but the position (curcomb) of piece %d (%c) "
                            "should be from 1 to %d. Its cells are used instead."),
                          file, pmn_record_offset(piece) + PMN_POSITION + 1, position, piece + 1,
                          PENTA_LETTERS[shape], penta_position_count(shape));
    }
}
