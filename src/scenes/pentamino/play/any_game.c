#include "scenes/pentamino/play/any_game.h"

#include <string.h>

#include "ui/store/key_values.h"

/* A row of the figure is two numbers, with a bit for each cell. */
enum { HALF_ROW = PENTA_MAX_SIDE / 2 };

static void encode_kinds(const PentaKinds *kinds, Buffer *out)
{
    buffer_printf(out, "%d ", kinds->listed);
    for (int shape = 0; shape < kinds->listed; shape++) {
        PentaForm form = penta_kind_form(kinds, shape, 0);
        buffer_printf(out, "%s %d %d ", penta_kind_name(kinds, shape).text,
                      penta_kind_copies(kinds, shape), form.count);
        for (int i = 0; i < form.count; i++)
            buffer_printf(out, "%d %d ", form.cells[i].x + 1, form.cells[i].y + 1);
    }
}

void penta_any_game_encode(const PentaGame *game, Buffer *out)
{
    buffer_printf(out, "%d %d %d %d ", game->width, game->height, game->holes, game->one_sided);
    encode_kinds(&game->kinds, out);
    for (int y = 0; y < game->height; y++) {
        int halves[2] = {0};
        for (int x = 0; x < game->width; x++)
            halves[x / HALF_ROW] |= game->figure[y][x] << x % HALF_ROW;
        buffer_printf(out, "%d %d ", halves[0], halves[1]);
    }
    buffer_printf(out, "%d ", penta_count_on_field(game));
    for (int i = 0; i < game->piece_count; i++) {
        const PentaPiece *piece = &game->pieces[i];
        if (piece->on_field)
            buffer_printf(out, "%d %d %d %d %d ", i + 1, piece->shape + 1, piece->position + 1,
                          piece->corner.x + 1, piece->corner.y + 1);
    }
}

static bool scan_cell(const char **text, Cell *cell)
{
    if (!scan_int(text, 1, PENTA_MAX_SIDE, &cell->x) ||
        !scan_int(text, 1, PENTA_MAX_SIDE, &cell->y))
        return false;
    *cell = (Cell){cell->x - 1, cell->y - 1};
    return true;
}

static bool scan_new_name(const char **text, const PentaKinds *kinds, PentaPieceName *name)
{
    size_t length = strcspn(*text, " ");
    if (length == 0 || length >= sizeof name->text || (*text)[length] != ' ')
        return false;
    memcpy(name->text, *text, length);
    *text += length + 1;
    for (size_t i = 0; i < length; i++)
        if (name->text[i] <= ' ' || name->text[i] > '~')
            return false;
    for (int shape = 0; shape < kinds->listed; shape++)
        if (piece_names_equal(penta_kind_name(kinds, shape).text, name->text))
            return false;
    return true;
}

static bool decode_kind(const char **text, bool one_sided, PentaKinds *kinds)
{
    PentaPieceName name = {0};
    int copies = 0;
    int size = 0;
    if (!scan_new_name(text, kinds, &name) || !scan_int(text, 1, PIECE_ANY_NUMBER, &copies) ||
        (copies > PIECE_MAX_COPIES && copies != PIECE_ANY_NUMBER) ||
        !scan_int(text, 1, PENTA_MAX_CELLS, &size))
        return false;
    PentaForm form = {0};
    for (; form.count < size; form.count++) {
        Cell cell = {0};
        if (!scan_cell(text, &cell) || penta_form_has(&form, cell.x, cell.y))
            return false;
        form.cells[form.count] = cell;
    }
    form = penta_form_of(form.cells, size);
    return penta_kinds_add(kinds, name.text, &form, copies, one_sided);
}

static bool decode_kinds(const char **text, PentaGame *game)
{
    PentaKinds kinds = {0};
    int count = 0;
    if (!scan_int(text, game->one_sided, PENTA_MAX_KINDS, &count))
        return false;
    while (kinds.listed < count)
        if (!decode_kind(text, game->one_sided, &kinds))
            return false;
    penta_use_kinds(game, &kinds);
    return true;
}

static bool decode_figure(const char **text, PentaGame *game)
{
    for (int y = 0; y < game->height; y++) {
        int halves[2] = {0};
        if (!scan_int(text, 0, (1 << HALF_ROW) - 1, &halves[0]) ||
            !scan_int(text, 0, (1 << max_int(game->width - HALF_ROW, 0)) - 1, &halves[1]))
            return false;
        for (int x = 0; x < game->width; x++)
            game->figure[y][x] = halves[x / HALF_ROW] >> x % HALF_ROW & 1;
    }
    return true;
}

static bool decode_piece(const char **text, PentaGame *game)
{
    int kinds = penta_kinds_count(&game->kinds);
    int number = 0;
    int shape = 0;
    int position = 0;
    Cell corner = {0};
    if (!scan_int(text, 1, kinds + PENTA_MAX_COPIES, &number) ||
        !scan_int(text, 1, kinds, &shape) || !scan_int(text, 1, PENTA_MAX_POSITIONS, &position) ||
        !scan_cell(text, &corner))
        return false;
    if (number > kinds)
        return penta_place_copy(game, number - 1,
                                penta_piece_lying(shape - 1, position - 1, corner));
    return number == shape && penta_place(game, number - 1, position - 1, corner);
}

bool penta_any_game_decode(const char **text, PentaGame *game)
{
    int one_sided = 0;
    int pieces = 0;
    if (!scan_int(text, PENTA_WIDTH, PENTA_MAX_SIDE, &game->width) ||
        !scan_int(text, PENTA_HEIGHT, PENTA_MAX_SIDE, &game->height) ||
        !scan_int(text, 0, PENTA_MAX_SIDE * PENTA_MAX_SIDE, &game->holes) ||
        !scan_int(text, 0, 1, &one_sided))
        return false;
    game->one_sided = one_sided;
    if (!decode_kinds(text, game) || !decode_figure(text, game) ||
        !scan_int(text, 0, PENTA_MAX_PIECES, &pieces))
        return false;
    for (; pieces > 0; pieces--)
        if (!decode_piece(text, game))
            return false;
    return true;
}
