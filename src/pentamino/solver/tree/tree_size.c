#include "pentamino/solver/tree/tree_size.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "pentamino/solver/tree/walk.h"

enum { ENDGAME_NODE_COST = 50, WALK_NODE_COST = 1000, FIRST_SAMPLE = 3, LARGEST_SAMPLE = 128 };
/* A closer look is taken while the tree costs this many times more than the looks so far. */
enum { WORTH_A_LOOK = 120 };
#define TREE_CLEARLY_LONG 1e14

typedef struct {
    double seen;     /* the tree's width here, as far as this look has seen it */
    double expected; /* as the last look found it */
    double credit;   /* a node is picked each time that this reaches 1 */
} Depth;

typedef struct {
    Walk walk;
    Depth *depths;
    int sample;
    double cost;
    double spent;
} Sampler;

/* The node stands for `weight` of them. Its chance to be picked grows with its number of choices.
 */
static void sample_below(Sampler *sampler, double weight)
{
    Walk *walk = &sampler->walk;
    int item = walk_scarcest(walk);
    if (item < 0 || effort_must_stop(walk->effort))
        return;
    size_t first = walk->choice_count;
    int count = walk_push_choices(walk, item);
    double below = weight * count;
    sampler->cost += below * (walk_is_in_endgame(walk) ? ENDGAME_NODE_COST : WALK_NODE_COST);
    Depth *depth = &sampler->depths[walk->depth];
    depth->seen += below;
    double width = depth->seen > depth->expected ? depth->seen : depth->expected;
    double chance = below * sampler->sample < width ? below * sampler->sample / width : 1;
    depth->credit += chance;
    if (depth->credit >= 1) {
        depth->credit--;
        for (int i = 0; i < count && sampler->cost < TREE_ENDLESS; i++) {
            walk_take(walk, walk->choices[first + (size_t)i]);
            sampler->spent += WALK_NODE_COST;
            sample_below(sampler, weight / chance);
            walk_back(walk);
        }
    }
    walk->choice_count = first;
}

static double look(Sampler *sampler, int sample)
{
    Random random = {(uint64_t)sample};
    for (int i = 0; i <= sampler->walk.cover->cell_count; i++)
        sampler->depths[i] = (Depth){0, sampler->depths[i].seen / 2, random_fraction(&random)};
    sampler->sample = sample;
    sampler->cost = 0;
    sample_below(sampler, 1);
    return sampler->cost;
}

double tree_size(const Cover *cover, Effort *effort)
{
    if (effort_must_stop(effort))
        return 0;
    Sampler sampler = {.depths = allocate((size_t)cover->cell_count + 1, sizeof(Depth))};
    walk_start(&sampler.walk, cover, effort);
    double cost = look(&sampler, FIRST_SAMPLE);
    for (int sample = 4 * FIRST_SAMPLE;
         sample <= LARGEST_SAMPLE && cost > sampler.spent * WORTH_A_LOOK &&
         cost < TREE_CLEARLY_LONG;
         sample *= 4)
        cost = (cost + 3 * look(&sampler, sample)) / 4;
    free(sampler.depths);
    walk_free(&sampler.walk);
    return cost;
}
