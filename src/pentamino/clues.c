/* Lists the solutions, and narrows them down by the rarest placements. If there are too many to
 * list, pieces of one solution are put down first, and those that prove needless are taken back. */
#include "pentamino/clues.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/random.h"

enum {
    CORNERS = PENTA_MAX_SIDE * PENTA_MAX_SIDE,
    MOST_STORED = 400000, /* placements in all the listed solutions */
    MOST_FIRST_CLUES = 2500,
};

/* A kind of piece, its position and its corner, as one number. */
typedef int Placement;

typedef struct {
    const PentaGame *start;
    Placement *placements; /* of each solution in turn, but for the pieces of `start` */
    size_t placement_count, placement_capacity;
    size_t *ends; /* of each solution among them */
    size_t count, capacity;
} Solutions;

/* Some of the solutions, by number. */
typedef struct {
    int *numbers;
    int count;
} Subset;

typedef struct {
    Placement items[PENTA_MAX_PIECES];
    int count;
} PlacementList;

static Placement placement_of(PentaPiece piece)
{
    return (piece.shape * PENTA_MAX_POSITIONS + piece.position) * CORNERS +
           piece.corner.y * PENTA_MAX_SIDE + piece.corner.x;
}

static void put_down(PentaGame *game, Placement placement)
{
    int form = placement / CORNERS;
    int corner = placement % CORNERS;
    penta_place(game, penta_free_piece(game, form / PENTA_MAX_POSITIONS),
                form % PENTA_MAX_POSITIONS,
                (Cell){corner % PENTA_MAX_SIDE, corner / PENTA_MAX_SIDE});
}

static bool store(void *context, const PentaGame *solved)
{
    Solutions *all = context;
    all->placements = grow(all->placements, &all->placement_capacity,
                           all->placement_count + (size_t)solved->piece_count, sizeof(Placement));
    for (int piece = 0; piece < solved->piece_count; piece++)
        if (solved->pieces[piece].on_field && !all->start->pieces[piece].on_field)
            all->placements[all->placement_count++] = placement_of(solved->pieces[piece]);
    all->ends = grow(all->ends, &all->capacity, all->count + 1, sizeof *all->ends);
    all->ends[all->count++] = all->placement_count;
    return all->placement_count < MOST_STORED;
}

static size_t start_of(const Solutions *all, int number)
{
    return number > 0 ? all->ends[number - 1] : 0;
}

static void tally(const Solutions *all, Subset subset, int *uses, int step)
{
    for (int i = 0; i < subset.count; i++)
        for (size_t at = start_of(all, subset.numbers[i]); at < all->ends[subset.numbers[i]]; at++)
            uses[all->placements[at]] += step;
}

/* `uses` is zero before and after. */
static Placement rarest(const Solutions *all, Subset subset, int *uses)
{
    tally(all, subset, uses, 1);
    Placement best = all->placements[start_of(all, subset.numbers[0])];
    for (int i = 0; i < subset.count; i++)
        for (size_t at = start_of(all, subset.numbers[i]); at < all->ends[subset.numbers[i]]; at++)
            best = uses[all->placements[at]] < uses[best] ? all->placements[at] : best;
    tally(all, subset, uses, -1);
    return best;
}

/* `to` may be the subset's own numbers. */
static Subset those_with(const Solutions *all, Subset subset, Placement placement, int *to)
{
    int count = 0;
    for (int i = 0; i < subset.count; i++) {
        int number = subset.numbers[i];
        for (size_t at = start_of(all, number); at < all->ends[number]; at++)
            if (all->placements[at] == placement)
                to[count++] = number;
    }
    return (Subset){to, count};
}

static Subset all_shuffled(const Solutions *all, Random *random)
{
    Subset every = {allocate(all->count, sizeof(int)), (int)all->count};
    for (int i = 0; i < every.count; i++) {
        int other = random_below(random, i + 1);
        every.numbers[i] = every.numbers[other];
        every.numbers[other] = i;
    }
    return every;
}

/* Follows `first` with the rarest placement, again and again, until one solution is left. */
static PlacementList narrow_down(const Solutions *all, Subset every, Placement first, int *uses)
{
    PlacementList clues = {{first}, 1};
    int *numbers = allocate(all->count, sizeof *numbers);
    Subset left = those_with(all, every, first, numbers);
    while (left.count > 1) {
        clues.items[clues.count] = rarest(all, left, uses);
        left = those_with(all, left, clues.items[clues.count++], numbers);
    }
    free(numbers);
    return clues;
}

/* The rarest placement settles whether one clue is enough. If it takes more than two, the other
 * placements are tried as the first clue. */
static PlacementList choose_clues(const Solutions *all, Random *random)
{
    size_t placements =
        (size_t)penta_kinds_count(&all->start->kinds) * PENTA_MAX_POSITIONS * CORNERS;
    int *uses = allocate(placements, sizeof *uses);
    bool *tried = allocate(placements, sizeof *tried);
    Subset every = all_shuffled(all, random);
    PlacementList best = narrow_down(all, every, rarest(all, every, uses), uses);
    int tries = 0;
    for (size_t i = 0; i < all->placement_count && best.count > 2 && tries < MOST_FIRST_CLUES;
         i++) {
        Placement first = all->placements[i];
        if (tried[first])
            continue;
        tried[first] = true;
        tries++;
        PlacementList clues = narrow_down(all, every, first, uses);
        best = clues.count < best.count ? clues : best;
    }
    free(every.numbers);
    free(tried);
    free(uses);
    return best;
}

/* The time left, or a tenth of the whole if that is less. */
static Control for_one_search(const Control *control, double deadline)
{
    Control share = *control;
    double left = deadline - platform_now();
    if (control->seconds > 0)
        share.seconds = left > control->seconds / 10 ? control->seconds / 10 : left + 1e-3;
    share.seconds = share.seconds < 0 ? 1e-3 : share.seconds;
    return share;
}

/* False if there are too many solutions to list. */
static bool add_last_clues(PentaGame *puzzle, Random *random, const Control *control)
{
    Solutions all = {puzzle};
    bool listed = penta_list(puzzle, false, store, &all, control).complete &&
                  all.placement_count < MOST_STORED;
    if (listed && all.count > 1) {
        PlacementList clues = choose_clues(&all, random);
        for (int i = 0; i < clues.count; i++)
            put_down(puzzle, clues.items[i]);
    }
    free(all.placements);
    free(all.ends);
    return listed;
}

static bool stop_at_second(void *found, const PentaGame *solved)
{
    return ++*(int *)found < 2;
}

static void take_back_needless(PentaGame *puzzle, const Control *control, double deadline)
{
    for (int piece = 0; piece < puzzle->piece_count; piece++) {
        if (!puzzle->pieces[piece].on_field || control_says_stop(control, deadline))
            continue;
        PentaGame without = *puzzle;
        penta_return_to_tray(&without, piece);
        Control share = for_one_search(control, deadline);
        int found = 0;
        if (penta_list(&without, false, stop_at_second, &found, &share).complete && found == 1)
            *puzzle = without;
    }
}

static PlacementList placements_in(const PentaGame *solved)
{
    PlacementList list = {0};
    for (int piece = 0; piece < solved->piece_count; piece++)
        if (solved->pieces[piece].on_field)
            list.items[list.count++] = placement_of(solved->pieces[piece]);
    return list;
}

PentaClues penta_find_clues(const PentaGame *game, uint64_t seed, const Control *control)
{
    double deadline = control_deadline(control);
    PentaClues clues = {CLUES_STOPPED, penta_bare(game)};
    clues.puzzle.select_mode = false;
    PentaGame solved;
    PentaCount count = penta_solve(&clues.puzzle, &solved, control);
    if (count.total == 0) {
        clues.obstacle = count.obstacle;
        clues.kind = count.obstacle.kind == PENTA_NO_OBSTACLE ? CLUES_STOPPED : CLUES_IMPOSSIBLE;
        return clues;
    }
    PlacementList spare = placements_in(&solved);
    Random random = {seed};
    for (bool first = true; !control_says_stop(control, deadline); first = false) {
        Control share = for_one_search(control, deadline);
        if (add_last_clues(&clues.puzzle, &random, &share)) {
            if (!first)
                take_back_needless(&clues.puzzle, control, deadline);
            clues.kind = CLUES_FOUND;
            break;
        }
        for (int keep = spare.count * 2 / 3; spare.count > keep;)
            put_down(&clues.puzzle, spare.items[--spare.count]);
    }
    return clues;
}
