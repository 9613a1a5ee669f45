#include "pentamino/solver/classic/lanes.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#include "base/control.h"
#include "base/memory.h"

#define KERNEL __attribute__((target(CONTROL_AVX512_TARGET)))

/* Which of the window's cells each look-up starts at, and how many it takes. */
static const struct {
    int first, count;
} LOOKUPS[LANE_LOOKUPS] = {{1, 4}, {5, 3}, {8, 4}, {12, 1}, {13, 4}, {17, 3}};

static int distance_of(const Lanes *lanes, int window_cell)
{
    return WINDOW[window_cell].y * lanes->width + WINDOW[window_cell].x;
}

static void build_form_tables(Lanes *lanes, const Fits *fits)
{
    FormBits needing[WINDOW_CELLS] = {0};
    for (int form = 0; form < FORMS; form++) {
        lanes->shape_of_form[form] = fits->shape_of[form];
        lanes->other_shapes[fits->shape_of[form]] = fits->other_shapes[form];
        for (uint64_t cells = fits->window_of[form]; cells; cells &= cells - 1) {
            needing[lowest_bit(cells)] |= bit(form);
            lanes->cells_of_form[form] |= bit(distance_of(lanes, lowest_bit(cells)) & 63);
        }
    }
    for (int column = 0; column < lanes->width; column++) {
        lanes->inside_at_column[column] = UINT64_MAX;
        for (int cell = 0; cell < WINDOW_CELLS; cell++)
            if (column + WINDOW[cell].x < 0 || column + WINDOW[cell].x >= lanes->width)
                lanes->inside_at_column[column] &= ~needing[cell];
    }
    for (int i = 0; i < LANE_LOOKUPS; i++) {
        lanes->distances[i] = distance_of(lanes, LOOKUPS[i].first);
        for (int empty = 0; empty < 16; empty++) {
            lanes->fitting[i][empty] = UINT64_MAX;
            for (int j = 0; j < LOOKUPS[i].count; j++)
                lanes->fitting[i][empty] &=
                    empty >> j & 1 ? UINT64_MAX : ~needing[LOOKUPS[i].first + j];
        }
    }
    lanes->without_last = ~needing[WINDOW_CELLS - 1];
}

bool lanes_build(Lanes *lanes, const Puzzle *puzzle, const Fits *fits, const Sweep *sweep)
{
    Cell least = puzzle->cells[0];
    Cell most = puzzle->cells[puzzle->cell_count - 1];
    for (int i = 0; i < puzzle->cell_count; i++) {
        least.x = min_int(least.x, puzzle->cells[i].x);
        most.x = max_int(most.x, puzzle->cells[i].x);
    }
    Box box = box_between(least, most);
    *lanes = (Lanes){box_transformed(box, sweep->transform).width};
    if (box.width * box.height > 64 || lanes->width < 3 || lanes->width > 16)
        return false;
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell image = box_image_of(box, puzzle->cells[sweep->to_puzzle[i]], sweep->transform);
        lanes->place[i] = (uint8_t)((image.y - box.y) * lanes->width + image.x - box.x);
    }
    for (int place = 0; place < 64; place++) {
        lanes->column_of_place[place] = (uint8_t)(place % lanes->width);
        lanes->has_right |= place % lanes->width < lanes->width - 1 ? bit(place) : 0;
    }
    build_form_tables(lanes, fits);
    return true;
}

typedef uint64_t Words __attribute__((vector_size(64), aligned(8), may_alias));

KERNEL static inline Words load(const void *words)
{
    return *(const Words *)words;
}

KERNEL static inline __mmask8 any(Words a, Words b)
{
    return _mm512_test_epi64_mask((__m512i)a, (__m512i)b);
}

/* Unlike C's, this one gives 0 from 64 places on. */
KERNEL static inline Words shifted_down(Words words, Words places)
{
    return (Words)_mm512_srlv_epi64((__m512i)words, (__m512i)places);
}

KERNEL static inline Words lowest_bits(Words words)
{
    return (Words)_mm512_popcnt_epi64((__m512i)(~words & (words - 1)));
}

/* By the low four bits of each index. */
KERNEL static inline Words of_16(const uint64_t *table, Words indexes)
{
    return (Words)_mm512_permutex2var_epi64((__m512i)load(table), (__m512i)indexes,
                                            (__m512i)load(table + 8));
}

/* Only the low byte of each result means anything. */
KERNEL static inline Words byte_of_64(const uint8_t *table, Words indexes)
{
    return (Words)_mm512_permutexvar_epi8((__m512i)indexes, (__m512i)load(table));
}

KERNEL static inline Words either(__mmask8 second, Words a, Words b)
{
    return (Words)_mm512_mask_blend_epi64(second, (__m512i)a, (__m512i)b);
}

KERNEL static inline Words of_64(const uint64_t *table, Words indexes)
{
    __mmask8 odd = any(indexes, (Words){0} + 16);
    return either(any(indexes, (Words){0} + 32),
                  either(odd, of_16(table, indexes), of_16(table + 16, indexes)),
                  either(odd, of_16(table + 32, indexes), of_16(table + 48, indexes)));
}

KERNEL static inline Words forms_that_fit(const Lanes *lanes, Words empty)
{
    Words first = lowest_bits(empty);
    Words window = shifted_down(empty, first);
    Words forms = of_16(lanes->inside_at_column, byte_of_64(lanes->column_of_place, first));
    for (int i = 0; i < LANE_LOOKUPS; i++)
        forms &= of_16(lanes->fitting[i],
                       shifted_down(window, (Words){0} + (uint64_t)lanes->distances[i]));
    uint64_t last = lanes->width < 16 ? bit(4 * lanes->width) : 0;
    return either(any(window, (Words){0} + last), forms & lanes->without_last, forms);
}

/* As in search_kernel.h. */
KERNEL static inline Words pockets(const Lanes *lanes, Words empty)
{
    Words row = (Words){0} + (uint64_t)lanes->width;
    Words right = empty & empty >> 1 & lanes->has_right;
    Words down = empty & shifted_down(empty, row);
    Words left = right << 1;
    Words up = (Words)_mm512_sllv_epi64((__m512i)down, (__m512i)row);
    Words across = right | left;
    Words along = down | up;
    Words lying = right & ~(left | along) & ~(right | along) >> 1;
    Words standing = down & ~(up | across) & ~shifted_down(down | across, row);
    return (empty & ~(across | along)) | lying | standing;
}

enum { BATCH = SEARCH_BATCH };

typedef struct {
    uint64_t *empty, *allowed, *untried;
} Nodes;

KERNEL static inline size_t append(Nodes nodes, size_t at, __mmask8 wanted, Words empty,
                                   Words allowed, Words untried)
{
    *(Words *)(nodes.empty + at) = (Words)_mm512_maskz_compress_epi64(wanted, (__m512i)empty);
    *(Words *)(nodes.allowed + at) = (Words)_mm512_maskz_compress_epi64(wanted, (__m512i)allowed);
    *(Words *)(nodes.untried + at) = (Words)_mm512_maskz_compress_epi64(wanted, (__m512i)untried);
    return at + (size_t)__builtin_popcount(wanted);
}

KERNEL int64_t lanes_count(const Lanes *restrict lanes, Node root)
{
    uint64_t young[3][BATCH + 8];
    Nodes children = {young[0], young[1], young[2]};
    size_t capacities[3] = {0};
    Nodes stack = {0};
    children.empty[0] = renumbered(root.empty, lanes->place);
    children.allowed[0] = root.allowed;
    children.untried[0] = root.untried;
    int64_t found = 0;
    for (size_t kept = 0, born = 1; kept + born > 0;) {
        size_t count = kept + born;
        if (count + 8 > capacities[0]) {
            stack.empty = grow(stack.empty, &capacities[0], count + 4 * BATCH, sizeof(uint64_t));
            stack.allowed =
                grow(stack.allowed, &capacities[1], count + 4 * BATCH, sizeof(uint64_t));
            stack.untried =
                grow(stack.untried, &capacities[2], count + 4 * BATCH, sizeof(uint64_t));
        }
        memcpy(stack.empty + kept, children.empty, born * sizeof(uint64_t));
        memcpy(stack.allowed + kept, children.allowed, born * sizeof(uint64_t));
        memcpy(stack.untried + kept, children.untried, born * sizeof(uint64_t));
        /* Lanes past the end have nothing to try. */
        *(Words *)(stack.untried + count) = *(Words *)(stack.allowed + count) =
            *(Words *)(stack.empty + count) = (Words){0};
        kept = count > BATCH ? count - BATCH : 0;
        born = 0;
        for (size_t next = kept; next < count; next += 8) {
            Words empty = load(stack.empty + next);
            Words allowed = load(stack.allowed + next);
            Words untried = load(stack.untried + next);
            __mmask8 real = any(untried, untried);
            Words form = lowest_bits(untried);
            untried &= untried - 1;
            kept = append(stack, kept, any(untried, untried), empty, allowed, untried);

            empty ^= (Words)_mm512_sllv_epi64((__m512i)of_64(lanes->cells_of_form, form),
                                              (__m512i)lowest_bits(empty));
            found += __builtin_popcount(real & ~any(empty, empty));
            allowed &= of_16(lanes->other_shapes, byte_of_64(lanes->shape_of_form, form));
            untried = forms_that_fit(lanes, empty) & allowed;
            Words walled_in = pockets(lanes, empty);
            __mmask8 alive = _mm512_mask_testn_epi64_mask(any(untried, untried), (__m512i)walled_in,
                                                          (__m512i)walled_in);
            born = append(children, born, alive, empty, allowed, untried);
        }
    }
    free(stack.empty);
    free(stack.allowed);
    free(stack.untried);
    return found;
}
#endif
