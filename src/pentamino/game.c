#include "pentamino/game.h"

#include <string.h>

void penta_use_kinds(PentaGame *game, const PentaKinds *kinds)
{
    game->kinds = *kinds;
    game->named_shapes = 0;
    game->piece_count = penta_kinds_count(kinds);
    memset(game->pieces, 0, sizeof game->pieces);
    memset(game->original.has_piece, 0, sizeof game->original.has_piece);
    for (int piece = 0; piece < game->piece_count; piece++)
        game->pieces[piece].shape = (uint8_t)piece;
}

PentaGame penta_new_game(void)
{
    PentaGame game = {PENTA_WIDTH, PENTA_HEIGHT};
    penta_use_kinds(&game, &(PentaKinds){0});
    return game;
}

PentaGame penta_rectangle(int width, int height)
{
    PentaGame game = penta_new_game();
    Cell corner = {(PENTA_WIDTH - width) / 2, (PENTA_HEIGHT - height) / 2};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            game.figure[corner.y + y][corner.x + x] = true;
    return game;
}

bool penta_is_classic(const PentaGame *game)
{
    return !game->kinds.listed && game->holes == 0 && game->width == PENTA_WIDTH &&
           game->height == PENTA_HEIGHT;
}

PentaPiece penta_piece_lying(int shape, int position, Cell corner)
{
    return (PentaPiece){(uint8_t)shape, true, (uint8_t)position, .corner = corner};
}

bool penta_pieces_equal(const PentaPiece *a, const PentaPiece *b)
{
    return a->shape == b->shape && a->on_field == b->on_field && a->position == b->position &&
           cell_equal(a->corner, b->corner);
}

bool penta_games_equal(const PentaGame *a, const PentaGame *b)
{
    for (int piece = 0; piece < max_int(a->piece_count, b->piece_count); piece++)
        if (!penta_pieces_equal(&a->pieces[piece], &b->pieces[piece]))
            return false;
    return a->width == b->width && a->height == b->height &&
           memcmp(a->figure, b->figure, sizeof a->figure) == 0 &&
           memcmp(&a->kinds, &b->kinds, sizeof a->kinds) == 0 &&
           a->named_shapes == b->named_shapes && a->one_sided == b->one_sided &&
           a->holes == b->holes && a->select_mode == b->select_mode &&
           strcmp(a->name, b->name) == 0;
}

bool penta_field_contains(Cell cell)
{
    return cell.x >= 0 && cell.x < PENTA_WIDTH && cell.y >= 0 && cell.y < PENTA_HEIGHT;
}

Box penta_field(const PentaGame *game)
{
    return (Box){0, 0, game->width, game->height};
}

bool penta_in_field(const PentaGame *game, Cell cell)
{
    return box_contains(penta_field(game), cell);
}

bool penta_is_marked(const PentaGame *game, Cell cell)
{
    return penta_in_field(game, cell) && game->figure[cell.y][cell.x];
}

PentaForm penta_lying_form(const PentaGame *game, const PentaPiece *piece)
{
    PentaForm form = penta_kind_form(&game->kinds, piece->shape, piece->position);
    for (int i = 0; i < form.count; i++)
        form.cells[i] =
            (Cell){piece->corner.x + form.cells[i].x, piece->corner.y + form.cells[i].y};
    return form;
}

void penta_piece_cells(const PentaPiece *piece, Cell cells[PENTA_CELLS])
{
    PentaForm form = penta_form(piece->shape, piece->position);
    for (int i = 0; i < PENTA_CELLS; i++)
        cells[i] = (Cell){piece->corner.x + form.cells[i].x, piece->corner.y + form.cells[i].y};
}

static bool covers(const PentaKinds *kinds, const PentaPiece *piece, Cell cell)
{
    Cell inside = {cell.x - piece->corner.x, cell.y - piece->corner.y};
    if (!piece->on_field || min_int(inside.x, inside.y) < 0 ||
        max_int(inside.x, inside.y) >= penta_kind_reach(kinds, piece->shape))
        return false;
    PentaForm form = penta_kind_form(kinds, piece->shape, piece->position);
    return penta_form_has(&form, inside.x, inside.y);
}

bool penta_piece_covers(const PentaPiece *piece, Cell cell)
{
    static const PentaKinds PENTOMINOES = {0};
    return covers(&PENTOMINOES, piece, cell);
}

int penta_piece_at(const PentaGame *game, Cell cell)
{
    for (int piece = 0; piece < game->piece_count; piece++)
        if (covers(&game->kinds, &game->pieces[piece], cell))
            return piece;
    return PENTA_NO_PIECE;
}

PentaCover penta_cover(const PentaGame *game)
{
    PentaCover cover;
    memset(&cover, PENTA_NO_PIECE, sizeof cover);
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (!game->pieces[piece].on_field)
            continue;
        PentaForm form = penta_lying_form(game, &game->pieces[piece]);
        for (int i = 0; i < form.count; i++)
            cover.at[form.cells[i].y][form.cells[i].x] = (int16_t)piece;
    }
    return cover;
}

int penta_piece_of_shape(const PentaGame *game, int shape)
{
    for (int piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].shape == shape)
            return piece;
    return PENTA_NO_PIECE;
}

static bool is_copy(const PentaGame *game, int piece)
{
    return piece >= penta_kinds_count(&game->kinds);
}

static bool is_stack(const PentaGame *game, int piece)
{
    return !is_copy(game, piece) && penta_kind_copies(&game->kinds, game->pieces[piece].shape) > 1;
}

bool penta_piece_allowed(const PentaGame *game, int piece)
{
    if (is_copy(game, piece))
        return game->pieces[piece].on_field;
    return game->named_shapes == 0 || (game->named_shapes >> game->pieces[piece].shape & 1);
}

PentaPieceName penta_piece_name(const PentaGame *game, int piece)
{
    return penta_kind_name(&game->kinds, game->pieces[piece].shape);
}

int penta_copies_left(const PentaGame *game, int piece)
{
    int shape = game->pieces[piece].shape;
    int left = penta_kind_copies(&game->kinds, shape);
    for (int other = 0; other < game->piece_count && left != PIECE_ANY_NUMBER; other++)
        left -= game->pieces[other].on_field && game->pieces[other].shape == shape;
    return left;
}

static int count_covered_by(const PentaGame *game, int piece)
{
    if (!game->pieces[piece].on_field)
        return 0;
    PentaForm form = penta_lying_form(game, &game->pieces[piece]);
    int covered = 0;
    for (int i = 0; i < form.count; i++)
        covered += game->figure[form.cells[i].y][form.cells[i].x];
    return covered;
}

PentaStanding penta_standing(const PentaGame *game, int piece)
{
    if (!game->pieces[piece].on_field)
        return PENTA_IN_TRAY;
    int covered = count_covered_by(game, piece);
    int size = penta_kind_size(&game->kinds, game->pieces[piece].shape);
    return covered == 0 ? PENTA_PARKED : covered < size ? PENTA_STICKS_OUT : PENTA_ON_FIGURE;
}

int penta_free_piece(const PentaGame *game, int shape)
{
    int own = penta_piece_of_shape(game, shape);
    if (penta_copies_left(game, own) > 0)
        return own;
    for (int piece = own; piece < game->piece_count; piece++)
        if (game->pieces[piece].shape == shape && penta_standing(game, piece) == PENTA_PARKED)
            return piece;
    return own;
}

static int place_for_copy(const PentaGame *game)
{
    int first = penta_kinds_count(&game->kinds);
    for (int piece = first; piece < first + PENTA_MAX_COPIES; piece++)
        if (!game->pieces[piece].on_field)
            return piece;
    return PENTA_NO_PIECE;
}

static bool can_move(const PentaGame *game, int piece)
{
    if (piece < 0 || piece >= game->piece_count)
        return false;
    if (is_stack(game, piece))
        return penta_copies_left(game, piece) > 0 && place_for_copy(game) != PENTA_NO_PIECE;
    return !is_copy(game, piece) || game->pieces[piece].on_field;
}

bool penta_can_place(const PentaGame *game, int piece, int position, Cell corner)
{
    /* Stored moves come through here, so no argument is trusted. */
    if (!can_move(game, piece) || !penta_in_field(game, corner))
        return false;
    int shape = game->pieces[piece].shape;
    if (position < 0 || position >= penta_kind_positions(&game->kinds, shape))
        return false;
    PentaPiece moved = penta_piece_lying(shape, position, corner);
    PentaForm form = penta_lying_form(game, &moved);
    for (int i = 0; i < form.count; i++) {
        int other = penta_piece_at(game, form.cells[i]);
        if (!penta_in_field(game, form.cells[i]) || (other != PENTA_NO_PIECE && other != piece))
            return false;
    }
    return true;
}

/* The least change to its kind's colour that sets it apart from every piece that it touches. */
static uint8_t recolouring(const PentaGame *game, int piece)
{
    const PentaKinds *kinds = &game->kinds;
    PentaForm form = penta_lying_form(game, &game->pieces[piece]);
    bool taken[PENTA_COLOURS] = {0};
    for (int i = 0; i < form.count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next = cell_beside(form.cells[i], side);
            if (penta_form_has(&form, next.x, next.y))
                continue;
            int other = penta_piece_at(game, next);
            if (other != PENTA_NO_PIECE)
                taken[(penta_kind_colour(kinds, game->pieces[other].shape) +
                       game->pieces[other].recoloured) %
                      PENTA_COLOURS] = true;
        }
    }
    int own = penta_kind_colour(kinds, game->pieces[piece].shape);
    int change = 0;
    while (change < PENTA_COLOURS && taken[(own + change) % PENTA_COLOURS])
        change++;
    return (uint8_t)change;
}

static void move_piece(PentaGame *game, int piece, PentaPiece moved)
{
    if (piece < PMN_PIECES && !penta_pieces_equal(&game->pieces[piece], &moved))
        game->original.has_piece[piece] = false;
    game->pieces[piece] = moved;
    game->piece_count = max_int(game->piece_count, piece + 1);
    while (is_copy(game, game->piece_count - 1) && !game->pieces[game->piece_count - 1].on_field)
        game->piece_count--;
    if (moved.on_field && game->kinds.listed)
        game->pieces[piece].recoloured = recolouring(game, piece);
}

bool penta_place(PentaGame *game, int piece, int position, Cell corner)
{
    if (!penta_can_place(game, piece, position, corner))
        return false;
    move_piece(game, is_stack(game, piece) ? place_for_copy(game) : piece,
               penta_piece_lying(game->pieces[piece].shape, position, corner));
    return true;
}

bool penta_place_on(PentaGame *game, int piece, const Cell *cells, int count)
{
    PentaForm form = penta_form_of(cells, count);
    int position = penta_kind_position_of(&game->kinds, game->pieces[piece].shape, &form);
    return penta_place(game, piece, position, penta_corner_of(cells, count));
}

bool penta_place_copy(PentaGame *game, int number, PentaPiece copy)
{
    if (!is_copy(game, number) || number >= PENTA_MAX_PIECES || game->pieces[number].on_field ||
        !is_stack(game, copy.shape) ||
        !penta_can_place(game, copy.shape, copy.position, copy.corner))
        return false;
    move_piece(game, number, copy);
    return true;
}

void penta_return_to_tray(PentaGame *game, int piece)
{
    move_piece(game, piece,
               (PentaPiece){.shape = is_copy(game, piece) ? 0 : game->pieces[piece].shape});
}

PentaGame penta_bare(const PentaGame *game)
{
    PentaGame bare = *game;
    for (int piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].on_field)
            penta_return_to_tray(&bare, piece);
    return bare;
}

int penta_count_figure(const PentaGame *game)
{
    int count = 0;
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++)
            count += game->figure[y][x];
    return count;
}

int penta_count_uncovered(const PentaGame *game)
{
    int count = penta_count_figure(game);
    for (int piece = 0; piece < game->piece_count; piece++)
        count -= count_covered_by(game, piece);
    return count;
}

int penta_count_on_field(const PentaGame *game)
{
    int count = 0;
    for (int piece = 0; piece < game->piece_count; piece++)
        count += game->pieces[piece].on_field;
    return count;
}

bool penta_is_solved(const PentaGame *game)
{
    for (int piece = 0; piece < game->piece_count; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        if (standing == PENTA_STICKS_OUT ||
            (standing == PENTA_ON_FIGURE && !penta_piece_allowed(game, piece)))
            return false;
    }
    return penta_count_figure(game) > game->holes && penta_count_uncovered(game) == game->holes;
}

Box penta_bounds(const PentaGame *game, bool with_pieces)
{
    Cell first = {game->width, game->height};
    Cell last = {-1, -1};
    PentaCover cover;
    if (with_pieces)
        cover = penta_cover(game);
    for (int y = 0; y < game->height; y++) {
        for (int x = 0; x < game->width; x++) {
            if (game->figure[y][x] || (with_pieces && cover.at[y][x] != PENTA_NO_PIECE)) {
                first = (Cell){min_int(first.x, x), min_int(first.y, y)};
                last = (Cell){max_int(last.x, x), max_int(last.y, y)};
            }
        }
    }
    if (last.x < 0)
        return (Box){0};
    return (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

char penta_cell_char(const PentaGame *game, Cell cell)
{
    int piece = penta_piece_at(game, cell);
    if (piece != PENTA_NO_PIECE)
        return penta_piece_name(game, piece).text[0];
    return penta_is_marked(game, cell) ? '#' : '.';
}
