#include "pentamino/solver/counting.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "pentamino/solver/setup/shares.h"
#include "pentamino/solver/setup/symmetric.h"
#include "pentamino/solver/tree/tree_count.h"
#include "pentamino/solver/tree/tree_size.h"

enum { FIRST_PATHS = 8 };

static Tally count_cover(const Cover *cover, double cost, Effort *effort)
{
    return tree_count(cover, cost, effort);
}

static Tally count_total(const Setup *setup, Effort *effort)
{
    Shares shares = shares_of(setup, (Splitting){.rank = 0});
    Tally total = 0;
    for (int i = 0; i < shares.count && !effort->stopped; i++) {
        const Share *share = &shares.items[i];
        effort_begin_step(effort, 1.0 / shares.count);
        double cost = tree_size(&share->cover, FIRST_PATHS, effort).cost;
        total = tally_sum(
            total, tally_product(count_cover(&share->cover, cost, effort), (Tally)share->weight));
    }
    shares_free(&shares);
    return total;
}

/* By Burnside's lemma. If it is stopped, the sum so far gives a number that is not too high. */
static int64_t count_distinct(const Setup *setup, Tally total, Effort *effort)
{
    const Site *site = &setup->site;
    Tally order = (Tally)site->symmetry_count;
    Tally whole = total / order;
    Tally remainder = total % order;
    effort_begin_step(effort, 0);
    for (SymmetrySet left = site_symmetries(site) & ~bit(0); left && total && !effort->stopped;) {
        SymmetrySet alike = symmetries_like(site, lowest_bit(left));
        Cover cover = symmetric_cover(setup, lowest_bit(left));
        Tally fixed = count_cover(&cover, tree_size(&cover, FIRST_PATHS, effort).cost, effort);
        cover_free(&cover);
        whole += fixed / order * (Tally)count_bits(alike);
        remainder += fixed % order * (Tally)count_bits(alike);
        left &= ~alike;
    }
    return (int64_t)(whole + (remainder + order - 1) / order);
}

PentaCount count_solutions(const Setup *setup, Effort *effort)
{
    Tally total = count_total(setup, effort);
    if (total == TALLY_TOO_LARGE)
        return (PentaCount){.complete = true, .too_large = true};
    int64_t distinct = count_distinct(setup, total, effort);
    return (PentaCount){(int64_t)total, distinct, !effort->stopped};
}
