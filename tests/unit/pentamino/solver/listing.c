#include "pentamino/solver/listing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 60 };

/* What is on each cell of the figure, in reading order. */
typedef struct {
    char of_cell[MOST_CELLS];
} Letters;

typedef struct {
    const PentaGame *game;
    int size;
    int index[PENTA_HEIGHT][PENTA_WIDTH];
    Cell cells[MOST_CELLS];
    int symmetries;
    int images[8][MOST_CELLS];
    Letters *found;
    size_t count;
    size_t capacity;
} Listing;

Cell cell_in_orientation(Cell cell, int width, int height, int orientation)
{
    int x = orientation & 1 ? width - 1 - cell.x : cell.x;
    int y = orientation & 2 ? height - 1 - cell.y : cell.y;
    return orientation & 4 ? (Cell){y, x} : (Cell){x, y};
}

static void expect(const PentaGame *game, const char *what, int64_t actual, int64_t expected)
{
    if (actual == expected)
        return;
    Box box = penta_bounds(game, true);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            print_error("%c", penta_cell_char(game, (Cell){x, y}));
        print_error("\n");
    }
    fail_msg("%s: %lld, not %lld, with shapes %#x", what, (long long)actual, (long long)expected,
             game->named_shapes);
}

void assert_counts(const PentaGame *game, const Control *control, int64_t total, int64_t distinct)
{
    PentaCount count = penta_count(game, control);
    expect(game, "total", count.total, total);
    expect(game, "distinct", count.distinct, distinct);
    expect(game, "complete", count.complete, true);
    expect(game, "has a reason", count.obstacle.kind != PENTA_NO_OBSTACLE, total == 0);
}

static void add_if_symmetry(Listing *listing, int orientation)
{
    const PentaGame *game = listing->game;
    Box box = penta_bounds(game, false);
    for (int i = 0; i < listing->size; i++) {
        Cell cell = listing->cells[i];
        Cell image = cell_in_orientation((Cell){cell.x - box.x, cell.y - box.y}, box.width,
                                         box.height, orientation);
        image = (Cell){box.x + image.x, box.y + image.y};
        if (!penta_field_contains(image) || !game->figure[image.y][image.x] ||
            penta_cell_char(game, image) != penta_cell_char(game, cell))
            return;
        listing->images[listing->symmetries][i] = listing->index[image.y][image.x];
    }
    listing->symmetries++;
}

static Letters letters_of_tiling(const Listing *listing, const PentaGame *solved)
{
    const PentaGame *game = listing->game;
    Letters letters = {0};
    assert_true(memcmp(game->figure, solved->figure, sizeof game->figure) == 0);
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        const PentaPiece *now = &solved->pieces[piece];
        assert_int_equal(now->shape, game->pieces[piece].shape);
        bool used = penta_standing(solved, piece) == PENTA_ON_FIGURE;
        if (!used || penta_standing(game, piece) == PENTA_ON_FIGURE)
            assert_true(penta_pieces_equal(now, &game->pieces[piece]));
        if (!used)
            continue;
        assert_true(penta_piece_allowed(game, piece));
        Cell cells[PENTA_CELLS];
        penta_piece_cells(now, cells);
        for (int i = 0; i < PENTA_CELLS; i++) {
            char *letter = &letters.of_cell[listing->index[cells[i].y][cells[i].x]];
            assert_int_equal(*letter, 0);
            *letter = PENTA_LETTERS[now->shape];
        }
    }
    assert_null(memchr(letters.of_cell, 0, (size_t)listing->size));
    return letters;
}

static int compare_letters(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Letters));
}

/* Keeps the solution's lowest image, so that two of one class come out equal. */
static bool keep(void *context, const PentaGame *solved)
{
    Listing *listing = context;
    Letters letters = letters_of_tiling(listing, solved);
    Letters lowest = letters;
    for (int symmetry = 0; symmetry < listing->symmetries; symmetry++) {
        Letters image = {0};
        for (int i = 0; i < listing->size; i++)
            image.of_cell[listing->images[symmetry][i]] = letters.of_cell[i];
        if (compare_letters(&image, &lowest) < 0)
            lowest = image;
    }
    listing->found = grow(listing->found, &listing->capacity, listing->count + 1, sizeof lowest);
    listing->found[listing->count++] = lowest;
    return true;
}

static void assert_listing(const PentaGame *game, const Control *control, bool distinct,
                           int64_t expected)
{
    Listing listing = {game};
    for (int y = 0; y < PENTA_HEIGHT; y++) {
        for (int x = 0; x < PENTA_WIDTH; x++) {
            listing.index[y][x] = listing.size;
            if (game->figure[y][x])
                listing.cells[listing.size++] = (Cell){x, y};
        }
    }
    for (int orientation = 0; distinct && orientation < 8; orientation++)
        add_if_symmetry(&listing, orientation);
    assert_true(penta_list(game, distinct, keep, &listing, control).complete);
    expect(game, distinct ? "distinct listed" : "listed", (int64_t)listing.count, expected);
    if (listing.found) {
        qsort(listing.found, listing.count, sizeof(Letters), compare_letters);
        for (size_t i = 1; i < listing.count; i++)
            expect(game, "repeated", !compare_letters(&listing.found[i - 1], &listing.found[i]), 0);
    }
    free(listing.found);
}

void assert_listings(const PentaGame *game, const Control *control, int64_t total, int64_t distinct)
{
    assert_listing(game, control, false, total);
    assert_listing(game, control, true, distinct);
}
