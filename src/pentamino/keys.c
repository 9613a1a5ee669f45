#include "pentamino/keys.h"

#include "base/buffer.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/hint.h"

/* Of `head`, followed by the rows of the figure as that transform leaves it. */
static uint64_t hash_of_image(const PentaGame *game, const char *head, int transform)
{
    Box box = penta_bounds(game, false);
    Box image = box_transformed(box, transform);
    char rows[PENTA_WIDTH][PENTA_WIDTH + 1] = {0}; /* square, since the figure may be turned */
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

static uint64_t lowest_hash(const PentaGame *game, const char *head)
{
    uint64_t lowest = UINT64_MAX;
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        uint64_t hash = hash_of_image(game, head, transform);
        lowest = hash < lowest ? hash : lowest;
    }
    return lowest;
}

uint64_t penta_figure_key(const PentaGame *game)
{
    PentaGame bare = penta_without(game, PENTA_ALL_SHAPES);
    char pieces[8];
    SET_TEXT(pieces, "%03x\n", game->named_shapes ? game->named_shapes : PENTA_ALL_SHAPES);
    return lowest_hash(&bare, pieces);
}

uint64_t penta_solution_key(const PentaGame *solved)
{
    return lowest_hash(solved, "");
}
