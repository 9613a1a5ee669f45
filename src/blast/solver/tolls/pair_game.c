/* A take from the left column alone leads from a whole row to another, which suits vectors. To let
 * takes from the right do the same, rows are solved in bands that are turned on their side. */
#include "blast/solver/tolls/pair_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { LANES = ROW_MULTIPLE };
typedef Cost Lanes __attribute__((vector_size(LANES * sizeof(Cost)), may_alias, aligned(2)));

/* Left states of one size, so that no move leads from one to another. */
typedef struct {
    int first;
    int count;
} Band;

static inline Lanes least(Lanes a, Lanes b)
{
    Lanes result;
    for (int i = 0; i < LANES; i++)
        result[i] = a[i] < b[i] ? a[i] : b[i];
    return result;
}

static inline Cost lesser(Cost a, int b)
{
    return (Cost)(a < b ? a : b);
}

static Cost least_lane(Lanes lanes)
{
    Cost result = lanes[0];
    for (int i = 1; i < LANES; i++)
        result = lesser(result, lanes[i]);
    return result;
}

/* Three perfect shuffles of a square swap its rows and columns. */
static inline void transpose(Lanes square[LANES])
{
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        Lanes mixed[LANES];
#pragma GCC unroll 4
        for (size_t i = 0; i < LANES / 2; i++) {
            Lanes a = square[i];
            Lanes b = square[i + LANES / 2];
            mixed[2 * i] = (Lanes){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]};
            mixed[2 * i + 1] = (Lanes){a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
        }
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++)
            square[i] = mixed[i];
    }
}

/* A band with too few rows repeats its last. */
static inline size_t row_in_lane(Band band, int lane, size_t length)
{
    return (size_t)(band.first + min_int(lane, band.count - 1)) * length;
}

static void turn_band(const Cost *table, size_t length, Band band, Lanes *turned)
{
    for (size_t right = 0; right < length; right += LANES) {
        Lanes square[LANES];
        for (int lane = 0; lane < LANES; lane++)
            square[lane] = *(const Lanes *)&table[row_in_lane(band, lane, length) + right];
        transpose(square);
        for (size_t lane = 0; lane < LANES; lane++)
            turned[right + lane] = square[lane];
    }
}

static void turn_band_back(Cost *table, size_t length, Band band, const Lanes *turned)
{
    for (size_t right = 0; right < length; right += LANES) {
        Lanes square[LANES];
        for (size_t lane = 0; lane < LANES; lane++)
            square[lane] = turned[right + lane];
        transpose(square);
        for (int lane = 0; lane < LANES; lane++)
            *(Lanes *)&table[row_in_lane(band, lane, length) + right] = square[lane];
    }
}

/* The band that starts at a state and goes up, with `way` 1, or down, with -1. */
static Band band_from(const ColumnTakes *left, int state, int way)
{
    int count = 1;
    for (int next = state + way; count < LANES && next >= 0 && next < left->state_count &&
                                 left->sizes[next] == left->sizes[state];
         next += way)
        count++;
    return (Band){way > 0 ? state : state - count + 1, count};
}

static void fill_far(Cost *costs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        costs[i] = FAR;
}

/* Reports now and then. False once the search must end. */
static bool spend(Budget *budget, int thread, size_t *entries, bool is_last)
{
    if (*entries < (size_t)STEPS_BETWEEN_CHECKS * ENTRIES_A_STEP && !is_last)
        return true;
    int64_t steps = (int64_t)(*entries / ENTRIES_A_STEP);
    *entries = 0;
    return budget_spend(budget, steps, thread);
}

/* Tries all moves that take something from the left state. */
static void solve_row(const PairMoves *moves, Cost *to_end, size_t length, int state)
{
    const ColumnTakes *left = moves->left;
    Cost *restrict row = to_end + (size_t)state * length;
    fill_far(row, length);
    row[0] = state == 0 ? 0 : FAR;
    for (int32_t i = left->first_take[state]; i < left->first_take[state + 1]; i++) {
        const Take *take = &left->takes[i];
        const Cost *restrict next = to_end + take->to * length;
        Cost cost = moves->left_costs[i];
        for (size_t right = 0, end = goes_alone(moves, take) ? length : 0; right < end;
             right += LANES)
            *(Lanes *)&row[right] = least(*(Lanes *)&row[right], *(Lanes *)&next[right] + cost);
        if (take->shape == NONE)
            continue;
        const RightMove *end = moves->moves + moves->first_with_shape[take->shape + 1];
        for (const RightMove *move = moves->moves + moves->first_with_shape[take->shape];
             move < end; move++)
            row[move->from] = lesser(row[move->from], cost + move->cost + next[move->to]);
    }
}

bool pair_game_solve(const PairMoves *moves, Cost *to_end, Budget *budget, int thread)
{
    size_t length = row_length(moves->right);
    Lanes *turned = allocate(length, sizeof *turned);
    const RightMove *end = moves->moves + moves->first_with_shape[0];
    size_t entries = (size_t)moves->count * ENTRIES_A_MOVE;
    bool going = true;
    for (int state = 0; state < moves->left->state_count && going;) {
        Band band = band_from(moves->left, state, 1);
        for (; state < band.first + band.count; state++)
            solve_row(moves, to_end, length, state);
        turn_band(to_end, length, band, turned);
        for (const RightMove *move = moves->moves; move < end; move++)
            turned[move->from] = least(turned[move->from], turned[move->to] + move->cost);
        turn_band_back(to_end, length, band, turned);
        entries += LANES * length;
        going = spend(budget, thread, &entries, state == moves->left->state_count);
    }
    free(turned);
    return going;
}

typedef struct {
    const PairMoves *moves;
    const Cost *to_end;
    Cost *from_start;
    size_t length;
    Cost *left_prices;
    Cost *move_prices; /* by right move */
} Pricing;

/* Makes all moves that take something from the left state, whose row must be final. */
static void price_row(const Pricing *pricing, int state)
{
    const PairMoves *moves = pricing->moves;
    const ColumnTakes *left = moves->left;
    size_t length = pricing->length;
    const Cost *restrict row = pricing->from_start + (size_t)state * length;
    for (int32_t i = left->first_take[state]; i < left->first_take[state + 1]; i++) {
        const Take *take = &left->takes[i];
        Cost *restrict next = pricing->from_start + take->to * length;
        const Cost *restrict rest = pricing->to_end + take->to * length;
        Cost cost = moves->left_costs[i];
        Lanes prices = (Lanes){0} + FAR;
        for (size_t right = 0, end = goes_alone(moves, take) ? length : 0; right < end;
             right += LANES) {
            Lanes so_far = *(const Lanes *)&row[right] + cost;
            *(Lanes *)&next[right] = least(*(Lanes *)&next[right], so_far);
            prices = least(prices, so_far + *(const Lanes *)&rest[right]);
        }
        Cost price = least_lane(prices);
        int32_t end = take->shape == NONE ? 0 : moves->first_with_shape[take->shape + 1];
        for (int32_t m = end ? moves->first_with_shape[take->shape] : 0; m < end; m++) {
            RightMove move = moves->moves[m];
            int so_far = row[move.from] + cost + move.cost;
            next[move.to] = lesser(next[move.to], so_far);
            price = lesser(price, so_far + rest[move.to]);
            pricing->move_prices[m] = lesser(pricing->move_prices[m], so_far + rest[move.to]);
        }
        pricing->left_prices[i] = price;
    }
}

bool pair_game_price_takes(const PairMoves *moves, const Cost *to_end, Cost *from_start,
                           Cost *left_prices, Cost *right_prices, Budget *budget, int thread)
{
    size_t length = row_length(moves->right);
    size_t alone = (size_t)moves->first_with_shape[0];
    int state = moves->left->state_count - 1;
    Pricing pricing = {moves,  to_end,      from_start,
                       length, left_prices, allocate((size_t)moves->count + 1, sizeof(Cost))};
    Lanes *so_far = allocate(2 * length + alone, sizeof(Lanes));
    Lanes *rest = so_far + length;
    Lanes *prices = rest + length;
    fill_far((Cost *)prices, alone * LANES);
    fill_far(pricing.move_prices, (size_t)moves->count);
    size_t entries = 0;
    bool going = true;
    for (int row = 0; row <= state && going; row++) {
        fill_far(from_start + (size_t)row * length, length);
        going = row % 256 || budget_spend(budget, 0, thread);
    }
    if (going)
        from_start[(size_t)state * length + (size_t)moves->right->state_count - 1] = 0;
    while (state >= 0 && going) {
        Band band = band_from(moves->left, state, -1);
        turn_band(from_start, length, band, so_far);
        turn_band(to_end, length, band, rest);
        for (size_t m = alone; m-- > 0;) {
            RightMove move = moves->moves[m];
            Lanes after = so_far[move.from] + move.cost;
            so_far[move.to] = least(so_far[move.to], after);
            prices[m] = least(prices[m], after + rest[move.to]);
        }
        turn_band_back(from_start, length, band, so_far);
        for (; state >= band.first; state--)
            price_row(&pricing, state);
        entries += length * LANES * 3 / 2;
        going = spend(budget, thread, &entries, state < 0);
    }
    fill_far(right_prices, (size_t)moves->right->take_count);
    for (size_t m = 0; m < (size_t)moves->count; m++) {
        Cost *price = &right_prices[moves->takes[m]];
        *price = lesser(*price, m < alone ? least_lane(prices[m]) : pricing.move_prices[m]);
    }
    free(so_far);
    free(pricing.move_prices);
    return going;
}
