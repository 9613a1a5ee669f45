#include "pentamino/solver/tree/tree_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "pentamino/solver/frontier/frontier_count.h"
#include "pentamino/solver/setup/shares.h"
#include "pentamino/solver/tree/colour_balance.h"
#include "pentamino/solver/tree/images.h"
#include "pentamino/solver/tree/piece_order.h"

enum { NODES_PER_LOOK = 64, SHORT_ATTEMPT = 300, FIRST_DOUBT = 16, NODE_COST = 3000 };

typedef struct {
    const Setup *setup;
    Effort *effort;
    Listing listing;
    PentaCount count;

    PieceOrder piece_order;
    ColourBalance balance;
    const Share *share;
    Walk *walk;
    int64_t nodes_left;                    /* in this attempt, unless it finds a solution */
    size_t first_choice[FIGURE_MAX_CELLS]; /* of each step, on the walk's stack */
    Image image;
    Placements solution;
} Lister;

/* Negative if the search meets the image before the solution itself, and 0 if they are the same. */
static int compare_with_image(const Lister *lister)
{
    const Walk *walk = lister->walk;
    for (int step = 0; step < walk->depth; step++) {
        int taken = walk->steps[step].option;
        if (image_has(&lister->image, lister->setup, taken))
            continue;
        for (const int *choice = walk->choices + lister->first_choice[step]; *choice != taken;
             choice++)
            if (image_has(&lister->image, lister->setup, *choice))
                return -1;
        return 1;
    }
    return 0;
}

/* Those that leave the solution as it is, or none if its class has been met before. */
static SymmetrySet own_symmetries(Lister *lister)
{
    SymmetrySet own = 1;
    for (SymmetrySet left = lister->share->unbroken & ~bit(0); left; left &= left - 1) {
        image_make(&lister->image, lister->walk, &lister->setup->site.symmetries[lowest_bit(left)]);
        int order = compare_with_image(lister);
        if (order < 0)
            return 0;
        own |= order == 0 ? bit(lowest_bit(left)) : 0;
    }
    return own;
}

/* Whether an earlier symmetry is one of `own` followed by this one, and so gives the same image. */
static bool repeats_an_image(const Site *site, int symmetry, SymmetrySet own)
{
    for (own &= ~bit(0); own; own &= own - 1) {
        const int16_t *first = site->symmetries[lowest_bit(own)].image;
        for (int earlier = 0; earlier < symmetry; earlier++) {
            int cell = 0;
            while (cell < site->count && site->symmetries[earlier].image[cell] ==
                                             site->symmetries[symmetry].image[first[cell]])
                cell++;
            if (cell == site->count)
                return true;
        }
    }
    return false;
}

static void take_solution(Lister *lister)
{
    const Site *site = &lister->setup->site;
    SymmetrySet own = own_symmetries(lister);
    if (!own)
        return;
    lister->nodes_left = INT64_MAX;
    lister->count.distinct++;
    lister->count.total += site->symmetry_count / count_bits(own);
    int symmetries = lister->listing.distinct ? 1 : site->symmetry_count;
    for (int i = 0; i < symmetries && !lister->effort->stopped; i++) {
        if (repeats_an_image(site, i, own))
            continue;
        image_make(&lister->image, lister->walk, &site->symmetries[i]);
        image_as_placements(&lister->image, lister->setup, &lister->solution);
        if (!lister->listing.visit(lister->listing.context, &lister->solution))
            lister->effort->stopped = true;
    }
}

static bool goes_on(const Lister *lister)
{
    return lister->nodes_left > 0 && !lister->effort->stopped;
}

/* This node's subtree is the stretch of its share from `start` that is `length` long. */
static void list_below(Lister *lister, double start, double length)
{
    Walk *walk = lister->walk;
    if (--lister->nodes_left % NODES_PER_LOOK == 0 && !effort_must_stop(lister->effort))
        effort_report(lister->effort, lister->count.total ? start : 0);
    int item = walk_scarcest(walk);
    if (item == WALK_SOLVED)
        take_solution(lister);
    if (item < 0 || !colour_balance_allows(&lister->balance, walk))
        return;
    piece_order_note(&lister->piece_order, walk);
    /* The endgame only tells where to look, so the order does not depend on the processor. */
    if (walk_is_in_endgame(walk) && walk_play_out(walk, 1) == 0)
        return;
    size_t first = lister->first_choice[walk->depth] = walk->choice_count;
    int count = walk_push_choices(walk, item);
    piece_order_sort(&lister->piece_order, walk, walk->choices + first, count);
    for (int i = 0; i < count && goes_on(lister); i++) {
        walk_take(walk, walk->choices[first + (size_t)i]);
        list_below(lister, start + length * i / count, length / count);
        walk_back(walk);
    }
    walk->choice_count = first;
}

/* Short attempts alternate with long ones, which double and take as long as the short ones between
 * them. So a search with no solution ends, and takes only a few times longer for the restarts. */
static int64_t attempt_length(const Setup *setup, int64_t attempt)
{
    int64_t length = SHORT_ATTEMPT + 2 * setup->site.count;
    return (attempt & (attempt - 1)) == 0 ? length * attempt : length;
}

/* On a long figure, frontiers may show at once what the tree would take years to. They get about as
 * long as the attempts so far have had. */
static bool is_hopeless(const Setup *setup, int64_t attempt, const Effort *effort)
{
    if (attempt < FIRST_DOUBT || (attempt & (attempt - 1)) != 0)
        return false;
    Control quiet = *effort->control;
    quiet.threads = 1;
    quiet.progress = NULL;
    Effort aside = {&quiet, effort->deadline};
    double budget = (double)attempt_length(setup, attempt) * NODE_COST;
    CappedCount count = 0;
    return frontier_count(&setup->cover, budget, &aside, &count) && !aside.stopped && count == 0;
}

PentaCount tree_list(const Setup *setup, Listing listing, Effort *effort)
{
    Lister *lister = allocate(1, sizeof *lister);
    lister->setup = setup;
    lister->effort = effort;
    lister->listing = listing;
    piece_order_start(&lister->piece_order, setup);
    colour_balance_start(&lister->balance, setup);
    Shares shares = shares_of(setup, true);
    Walk *walks = allocate((size_t)shares.count, sizeof *walks);
    bool *searched = allocate((size_t)shares.count, sizeof *searched);
    effort_begin_step(effort, 1);
    int64_t attempt = 1;
    for (int done = 0, turn = 0; done < shares.count && !effort->stopped; turn++) {
        int index = turn % shares.count;
        attempt += turn > 0 && index == 0;
        if (index == 0 && !lister->count.total && is_hopeless(setup, attempt, effort))
            break;
        if (searched[index])
            continue;
        lister->share = &shares.items[index];
        lister->walk = &walks[index];
        if (!lister->walk->cover)
            walk_start(lister->walk, &lister->share->cover, effort);
        lister->nodes_left = lister->count.total ? INT64_MAX : attempt_length(setup, attempt);
        list_below(lister, (double)done / shares.count, 1.0 / shares.count);
        done += searched[index] = lister->nodes_left > 0;
        piece_order_learn(&lister->piece_order);
        if (attempt == listing.most_attempts && !lister->count.total && done < shares.count)
            effort->stopped = true;
    }
    PentaCount count = lister->count;
    count.complete = !effort->stopped;
    for (int i = 0; i < shares.count; i++)
        walk_free(&walks[i]);
    free(walks);
    free(searched);
    shares_free(&shares);
    free(lister);
    return count;
}
