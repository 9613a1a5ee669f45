#include "pentamino/solver/counting.h"

#include <math.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "pentamino/solver/frontier/frontier_count.h"
#include "pentamino/solver/lower_bound.h"
#include "pentamino/solver/setup/shares.h"
#include "pentamino/solver/setup/symmetric.h"
#include "pentamino/solver/tree/tree_count.h"
#include "pentamino/solver/tree/tree_size.h"

/* From this cost on, a count may well be stopped or be too large, so a lower bound is worth having.
 */
#define LONG_COUNT 1e10
enum { TRUST_AFTER_A_WIN = 8 };

/* `trust` scales what frontiers may cost. It rises if they win, and falls to 0 if they lose. */
static CappedCount count_cover(const Cover *cover, double cost, double *trust, Effort *effort)
{
    TilingMethod method = effort->control->tiling_method;
    double budget = method == TILING_BY_FRONTIERS ? INFINITY : cost * *trust;
    CappedCount count = 0;
    bool won = method != TILING_BY_TREE && frontier_count(cover, budget, effort, &count);
    *trust = won ? TRUST_AFTER_A_WIN : 0;
    return won ? count : tree_count(cover, cost, effort);
}

static int costliest(const double *costs, int count)
{
    int index = 0;
    for (int i = 1; i < count; i++)
        index = costs[i] > costs[index] ? i : index;
    return index;
}

/* If it is stopped, there are at least that many. */
static CappedCount count_total(const Setup *setup, Effort *effort)
{
    Shares shares = shares_of(setup, false);
    double *costs = allocate((size_t)shares.count, sizeof *costs);
    double whole_cost = 0;
    for (int i = 0; i < shares.count; i++)
        whole_cost += costs[i] = 1 + tree_size(&shares.items[i].cover, effort);
    CappedCount least =
        whole_cost > LONG_COUNT && !effort->stopped ? lower_bound(setup, effort) : 0;
    CappedCount total = least == COUNT_TOO_LARGE ? least : 0;
    /* Shares are much alike, so the largest tries the frontiers for all. */
    double trust = 1;
    for (int done = 0; done < shares.count && total < COUNT_TOO_LARGE && !effort->stopped; done++) {
        int next = costliest(costs, shares.count);
        const Share *share = &shares.items[next];
        effort_begin_step(effort, costs[next] / whole_cost);
        CappedCount count = count_cover(&share->cover, costs[next], &trust, effort);
        total = capped_sum(total, capped_product(count, (CappedCount)share->weight));
        costs[next] = 0;
    }
    free(costs);
    shares_free(&shares);
    return total > least ? total : least;
}

/* By Burnside's lemma. If it is stopped, the sum so far gives a number that is not too high. */
static int64_t count_distinct(const Setup *setup, CappedCount total, Effort *effort)
{
    const Site *site = &setup->site;
    CappedCount order = (CappedCount)site->symmetry_count;
    CappedCount whole = total / order;
    CappedCount remainder = total % order;
    effort_begin_step(effort, 0);
    for (SymmetrySet left = site_symmetries(site) & ~bit(0); left && total && !effort->stopped;) {
        SymmetrySet alike = symmetries_like(site, lowest_bit(left));
        Cover cover = symmetric_cover(setup, lowest_bit(left));
        CappedCount fixed = count_cover(&cover, tree_size(&cover, effort), &(double){1}, effort);
        cover_free(&cover);
        whole += fixed / order * (CappedCount)count_bits(alike);
        remainder += fixed % order * (CappedCount)count_bits(alike);
        left &= ~alike;
    }
    return (int64_t)(whole + (remainder + order - 1) / order);
}

PentaCount count_solutions(const Setup *setup, Effort *effort)
{
    CappedCount total = count_total(setup, effort);
    if (total == COUNT_TOO_LARGE)
        return (PentaCount){.complete = true, .too_large = true};
    int64_t distinct = count_distinct(setup, total, effort);
    return (PentaCount){(int64_t)total, distinct, !effort->stopped};
}
