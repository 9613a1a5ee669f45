#include "blast/solver/tolls/takes.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SHAPE_SLOT_BITS = 10 };
/* With its tolls, and with the room that arrays have to grow. */
enum { BYTES_A_STATE = 24, BYTES_A_TAKE = 48, BYTES_A_SHAPE = 32 };

typedef struct {
    ColumnTakes *takes;
    const ColumnStates *states;
    bool any_runs;
    size_t take_capacity;
    size_t shape_capacity;
    /* Chains of shapes, each counted from 1. */
    int32_t first_shape[1 << SHAPE_SLOT_BITS];
    int32_t *next_shape;
    size_t chain_capacity;

    const ColumnState *state; /* whose takes are being listed */
    Cells part_cells[MOST_PARTS];
} Builder;

size_t takes_size(const ColumnTakes *takes)
{
    return (size_t)takes->state_count * BYTES_A_STATE + (size_t)takes->take_count * BYTES_A_TAKE +
           (size_t)takes->shape_count * BYTES_A_SHAPE;
}

static int add_shape(Builder *builder, Shape shape)
{
    ColumnTakes *takes = builder->takes;
    uint64_t hash = scrambled(shape.cells * shape.colour);
    int32_t *first = &builder->first_shape[hash >> (64 - SHAPE_SLOT_BITS)];
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with no shapes, every slot is 0 */
    for (int32_t link = *first; link; link = builder->next_shape[link - 1]) {
        const Shape *known = &takes->shapes[link - 1];
        if (known->cells == shape.cells && known->colour == shape.colour)
            return link - 1;
    }
    size_t needed = (size_t)takes->shape_count + 1;
    takes->shapes = grow(takes->shapes, &builder->shape_capacity, needed, sizeof shape);
    builder->next_shape =
        grow(builder->next_shape, &builder->chain_capacity, needed, sizeof(int32_t));
    takes->shapes[takes->shape_count] = shape;
    builder->next_shape[takes->shape_count] = *first;
    *first = ++takes->shape_count;
    return takes->shape_count - 1;
}

static uint16_t state_without(const Builder *builder, unsigned parts)
{
    return builder->takes->numbers[builder->states->after[builder->state->outcomes + parts]];
}

/* `above` are the parts above the highest of `parts`. */
static void add_take(Builder *builder, unsigned parts, unsigned above)
{
    ColumnTakes *takes = builder->takes;
    Column column = builder->state->column;
    Take take = {state_without(builder, 0),
                 state_without(builder, parts),
                 state_without(builder, above),
                 (uint16_t)parts,
                 .shape = NONE,
                 .next_like = NONE};
    if (!(parts & builder->state->devices)) {
        Cells cells = 0;
        for (; parts; parts &= parts - 1, take.runs++)
            cells |= builder->part_cells[lowest_bit(parts)];
        uint8_t colour = column >> lowest_bit(cells) & CELL_MASK;
        take.shape = add_shape(builder, (Shape){cells, NONE, colour, take.runs});
        take.next_like = takes->shapes[take.shape].first_take;
        takes->shapes[take.shape].first_take = takes->take_count;
    }
    takes->takes =
        grow(takes->takes, &builder->take_capacity, (size_t)takes->take_count + 1, sizeof take);
    takes->takes[takes->take_count++] = take;
}

/* Each set of two or more of the runs, or only those that skip none. */
static void add_sets(Builder *builder, unsigned runs)
{
    for (unsigned set = runs; builder->any_runs && set; set = (set - 1) & runs) {
        if (set & (set - 1))
            add_take(builder, set, 0);
    }
    for (; !builder->any_runs && runs; runs &= runs - 1) {
        for (unsigned set = runs; set & (set - 1); set ^= 1U << highest_bit(set))
            add_take(builder, set, 0);
    }
}

static void add_takes(Builder *builder, const ColumnState *state)
{
    Cells starts = cells_starting_parts(state->column);
    unsigned above = (1U << count_cells(starts)) - 1;
    builder->state = state;
    for (int part = 0; starts; starts &= starts - 1, part++) {
        builder->part_cells[part] = whole_runs(starts & -starts, cells_joined_up(state->column));
        above &= above - 1;
        add_take(builder, 1U << part, above);
    }
    for (int colour = 0; colour < BLAST_COLOURS; colour++)
        add_sets(builder, state->parts_of[colour]);
}

void takes_build(ColumnTakes *takes, const ColumnStates *states, bool any_runs)
{
    size_t count = (size_t)states->count;
    *takes = (ColumnTakes){0, allocate(count, sizeof *takes->numbers),
                           allocate(count, sizeof *takes->sizes),
                           allocate(count + 1, sizeof *takes->first_take)};
    Builder builder = {takes, states, any_runs};
    for (int size = 0; size <= BLAST_MAX_HEIGHT; size++) {
        for (size_t i = 0; i < count; i++) {
            if (count_cells(cells_occupied(states->states[i].column)) != size)
                continue;
            takes->sizes[takes->state_count] = (uint8_t)size;
            takes->numbers[i] = (uint16_t)takes->state_count++;
            add_takes(&builder, &states->states[i]);
            takes->first_take[takes->state_count] = takes->take_count;
        }
    }
    free(builder.next_shape);
}

void takes_free(ColumnTakes *takes)
{
    free(takes->numbers);
    free(takes->sizes);
    free(takes->first_take);
    free(takes->takes);
    free(takes->shapes);
    *takes = (ColumnTakes){0};
}
