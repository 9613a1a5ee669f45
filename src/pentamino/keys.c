#include "pentamino/keys.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "base/random.h"
#include "base/text/utf8.h"

/* Of `head`, followed by the rows of the figure as that transform leaves it. */
static uint64_t hash_of_image(const PentaGame *game, const char *head, int transform)
{
    Box box = penta_bounds(game, false);
    Box image = box_transformed(box, transform);
    char rows[PENTA_MAX_SIDE][PENTA_MAX_SIDE + 1] = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell to = box_image_of(box, (Cell){x, y}, transform);
            rows[to.y - box.y][to.x - box.x] =
                (char)(game->figure[y][x] ? penta_cell_char(game, (Cell){x, y}) : '.');
        }
    }
    Buffer text = {0};
    buffer_add_text(&text, head);
    for (int row = 0; row < image.height; row++)
        buffer_printf(&text, "%s\n", rows[row]);
    uint64_t hash = hash_bytes(buffer_text(&text), text.length);
    buffer_free(&text);
    return hash;
}

/* Whatever its name, and however it lies in the tray. */
static uint64_t hash_of_kind(const PentaKinds *kinds, int shape, bool mirrored)
{
    uint64_t lowest = UINT64_MAX;
    for (int position = 0; position < penta_kind_positions(kinds, shape); position++) {
        PentaForm form = penta_kind_form(kinds, shape, position);
        if (mirrored)
            form = penta_form_moved(&form, PENTA_FLIP_SIDEWAYS);
        Buffer text = {0};
        for (int i = 0; i < form.count; i++)
            buffer_printf(&text, "%d,%d ", form.cells[i].x, form.cells[i].y);
        uint64_t hash = hash_bytes(buffer_text(&text), text.length);
        lowest = hash < lowest ? hash : lowest;
        buffer_free(&text);
    }
    return lowest;
}

/* A sum, so that neither the order of the kinds counts, nor whether copies have one name. */
static uint64_t hash_of_pieces(const PentaGame *game, bool mirrored)
{
    uint64_t sum = 0;
    for (int piece = 0; piece < penta_kinds_count(&game->kinds); piece++) {
        int shape = game->pieces[piece].shape;
        if (penta_piece_allowed(game, piece))
            sum += hash_of_kind(&game->kinds, shape, mirrored) *
                   (uint64_t)penta_kind_copies(&game->kinds, shape);
    }
    return sum;
}

/* For other pieces and for holes: the rules, then the rows, with pieces numbered as they appear. */
static uint64_t hash_of_any_image(const PentaGame *game, int transform)
{
    Box box = penta_bounds(game, false);
    Box image = box_transformed(box, transform);
    PentaCover cover = penta_cover(game);
    PentaCover moved = {0};
    enum { OUTSIDE = -2 };
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell to = box_image_of(box, (Cell){x, y}, transform);
            moved.at[to.y - box.y][to.x - box.x] =
                (int16_t)(game->figure[y][x] ? cover.at[y][x] : OUTSIDE);
        }
    }
    Buffer text = {0};
    bool mirrored = __builtin_parity((unsigned)transform);
    buffer_printf(&text, "%016" PRIx64 " %d %d %d\n", hash_of_pieces(game, mirrored),
                  game->one_sided, game->holes, image.width);
    int numbers[PENTA_MAX_PIECES] = {0};
    int seen = 0;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            int piece = moved.at[y][x];
            if (piece >= 0 && numbers[piece] == 0)
                numbers[piece] = ++seen;
            buffer_printf(&text, "%d ", piece >= 0 ? numbers[piece] : piece);
        }
    }
    uint64_t hash = hash_bytes(buffer_text(&text), text.length);
    buffer_free(&text);
    return hash;
}

static uint64_t lowest_hash(const PentaGame *game, const char *head)
{
    uint64_t lowest = UINT64_MAX;
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        uint64_t hash = game->kinds.listed || game->holes > 0
                            ? hash_of_any_image(game, transform)
                            : hash_of_image(game, head, transform);
        lowest = hash < lowest ? hash : lowest;
    }
    return lowest;
}

uint64_t penta_figure_key(const PentaGame *game)
{
    PentaGame bare = penta_bare(game);
    char pieces[8];
    SET_TEXT(pieces, "%03x\n", game->named_shapes ? game->named_shapes : PENTA_ALL_SHAPES);
    return lowest_hash(&bare, pieces);
}

uint64_t penta_solution_key(const PentaGame *solved)
{
    return lowest_hash(solved, "");
}
