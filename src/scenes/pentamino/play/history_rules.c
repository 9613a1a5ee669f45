#include "scenes/pentamino/play/history_rules.h"

#include <string.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/play/any_game.h"

static const char HEX_DIGITS[] = "0123456789abcdef";

static bool skip(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0)
        return false;
    *text += length;
    return true;
}

/* Text counts from 1, and the result from 0. */
static bool scan_index(const char **text, int count, int *index)
{
    if (!scan_int(text, 1, count, index))
        return false;
    --*index;
    return true;
}

static bool scan_cell(const char **text, Cell *cell)
{
    return scan_index(text, PENTA_MAX_SIDE, &cell->x) && scan_index(text, PENTA_MAX_SIDE, &cell->y);
}

static bool scan_placement(const char **text, PentaGame *game, int piece)
{
    int position = 0;
    Cell corner = {0};
    return scan_index(text, PENTA_MAX_POSITIONS, &position) && scan_cell(text, &corner) &&
           penta_place(game, piece, position, corner);
}

static bool set_name(PentaGame *game, const char *name)
{
    const char *end = name + strlen(name);
    for (const char *at = name; at < end;) {
        int32_t character = utf8_next(&at, end);
        if (character == UTF8_INVALID || utf8_is_control(character))
            return false;
    }
    memset(game->name, 0, sizeof game->name);
    return SET_TEXT(game->name, "%s", name);
}

static bool apply_place(PentaGame *game, const char *text)
{
    int piece = 0;
    if (!scan_index(&text, game->piece_count, &piece))
        return false;
    PentaPiece before = game->pieces[piece];
    if (!before.on_field && !penta_piece_allowed(game, piece))
        return false;
    if (!scan_placement(&text, game, piece) || *text)
        return false;
    const PentaPiece *after = &game->pieces[piece];
    return !before.on_field || before.position != after->position ||
           !cell_equal(before.corner, after->corner);
}

static bool apply_tray(PentaGame *game, const char *text)
{
    int piece = 0;
    if (!scan_index(&text, game->piece_count, &piece) || *text || !game->pieces[piece].on_field)
        return false;
    penta_return_to_tray(game, piece);
    return true;
}

static bool apply_stroke(PentaGame *game, const char *text, bool marked)
{
    bool changed = false;
    while (*text) {
        Cell cell = {0};
        if (!scan_cell(&text, &cell) || !penta_in_field(game, cell))
            return false;
        changed |= game->figure[cell.y][cell.x] != marked;
        game->figure[cell.y][cell.x] = marked;
    }
    return changed;
}

/* May leave `game` half changed when it fails. */
static bool apply_to_game(PentaGame *game, const char *move)
{
    if (skip(&move, "place "))
        return apply_place(game, move);
    if (skip(&move, "tray "))
        return apply_tray(game, move);
    if (skip(&move, "mark "))
        return apply_stroke(game, move, true);
    if (skip(&move, "erase "))
        return apply_stroke(game, move, false);
    if (skip(&move, "name "))
        return strcmp(move, game->name) != 0 && set_name(game, move);
    game->select_mode = !game->select_mode;
    return strcmp(move, game->select_mode ? "select on" : "select off") == 0;
}

static bool apply(void *target, const char *move)
{
    PentaState *state = target;
    PentaGame game = state->game;
    if (!apply_to_game(&game, move))
        return false;
    state->game = game;
    return true;
}

/* Bytes that are not present are a dash. */
static void encode_bytes(Buffer *out, bool present, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; present && i < length; i++)
        buffer_printf(out, "%02x", bytes[i]);
    buffer_add_text(out, present ? " " : "- ");
}

static bool decode_bytes(const char **text, bool *present, uint8_t *bytes, size_t length)
{
    *present = !skip(text, "- ");
    if (!*present)
        return true;
    if (strspn(*text, HEX_DIGITS) != 2 * length)
        return false;
    for (size_t i = 0; i < length; i++, *text += 2) {
        ptrdiff_t high = strchr(HEX_DIGITS, (*text)[0]) - HEX_DIGITS;
        ptrdiff_t low = strchr(HEX_DIGITS, (*text)[1]) - HEX_DIGITS;
        bytes[i] = (uint8_t)(high * 16 + low);
    }
    return skip(text, " ");
}

/* Each row of the figure is a number, with a bit for each cell. */
static void encode_figure(const PentaGame *game, Buffer *out)
{
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        int row = 0;
        for (int x = 0; x < PENTA_WIDTH; x++)
            row |= game->figure[y][x] << x;
        buffer_printf(out, "%d ", row);
    }
}

static bool decode_figure(const char **text, PentaGame *game)
{
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        int row = 0;
        if (!scan_int(text, 0, (1 << PENTA_WIDTH) - 1, &row))
            return false;
        for (int x = 0; x < PENTA_WIDTH; x++)
            game->figure[y][x] = row >> x & 1;
    }
    return true;
}

static void encode_pieces(const PentaGame *game, Buffer *out)
{
    for (int i = 0; i < PENTA_PIECES; i++) {
        const PentaPiece *piece = &game->pieces[i];
        buffer_printf(out, "%c ", PENTA_LETTERS[piece->shape]);
        if (piece->on_field)
            buffer_printf(out, "%d %d %d ", piece->position + 1, piece->corner.x + 1,
                          piece->corner.y + 1);
        else
            buffer_add_text(out, "tray ");
        encode_bytes(out, game->original.has_piece[i], game->original.pieces[i], PMN_PIECE_SIZE);
    }
}

static bool decode_pieces(const char **text, PentaGame *game)
{
    int seen = 0;
    for (int i = 0; i < PENTA_PIECES; i++) {
        int shape = penta_shape_from_letter(**text);
        if (shape < 0)
            return false;
        ++*text;
        seen |= 1 << shape;
        game->pieces[i].shape = (uint8_t)shape;
        if (!skip(text, " ") || !(skip(text, "tray ") || scan_placement(text, game, i)) ||
            !decode_bytes(text, &game->original.has_piece[i], game->original.pieces[i],
                          PMN_PIECE_SIZE))
            return false;
    }
    return seen == PENTA_ALL_SHAPES;
}

static void encode(const void *source, Buffer *out)
{
    const PentaState *state = source;
    const PentaGame *game = &state->game;
    buffer_printf(out, "%d %d %d ", state->round, game->select_mode, game->named_shapes);
    if (penta_is_classic(game)) {
        encode_figure(game, out);
        encode_pieces(game, out);
    } else {
        buffer_add_text(out, "any ");
        penta_any_game_encode(game, out);
    }
    encode_bytes(out, game->original.has_tail, game->original.tail, PMN_TAIL_SIZE);
    buffer_printf(out, "name=%s", game->name);
}

static bool decode(const char *text, void *target)
{
    PentaState state = {.game = penta_new_game()};
    PentaGame *game = &state.game;
    int select_mode = 0;
    int named_shapes = 0;
    if (!scan_int(&text, 0, PENTA_MAX_ROUNDS, &state.round) ||
        !scan_int(&text, 0, 1, &select_mode) ||
        !scan_int(&text, 0, PENTA_ALL_SHAPES, &named_shapes))
        return false;
    bool has_game = skip(&text, "any ") ? penta_any_game_decode(&text, game)
                                        : decode_figure(&text, game) && decode_pieces(&text, game);
    if (!has_game || (game->kinds.listed && named_shapes) ||
        !decode_bytes(&text, &game->original.has_tail, game->original.tail, PMN_TAIL_SIZE) ||
        !skip(&text, "name=") || !set_name(game, text))
        return false;
    game->select_mode = select_mode;
    game->named_shapes = (uint16_t)named_shapes;
    *(PentaState *)target = state;
    return true;
}

const HistoryRules PENTA_RULES = {sizeof(PentaState), apply, encode, decode};

int penta_piece_placed_by(const PentaGame *game, const char *move)
{
    int piece = 0;
    int position = 0;
    Cell corner = {0};
    if (!skip(&move, "place ") || !scan_index(&move, game->piece_count, &piece) ||
        !scan_index(&move, PENTA_MAX_POSITIONS, &position) || !scan_cell(&move, &corner))
        return PENTA_NO_PIECE;
    /* A stack stays in the tray, and it is a copy that lies there. */
    PentaPiece placed = penta_piece_lying(game->pieces[piece].shape, position, corner);
    for (int copy = penta_kinds_count(&game->kinds); copy < game->piece_count; copy++)
        if (penta_pieces_equal(&game->pieces[copy], &placed))
            return copy;
    return piece;
}
