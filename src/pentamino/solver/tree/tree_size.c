#include "pentamino/solver/tree/tree_size.h"

#include "base/random.h"

enum { ENDGAME_NODE_COST = 30, WALK_NODE_COST = 700, OPTION_COST = 8 };
#define ENDLESS 1e30

static double follow_path(Walk *walk, Random *random, double first_choice)
{
    double nodes = 1;
    double cost = 0;
    for (int item; (item = walk_scarcest(walk)) >= 0;) {
        int count = walk_push_choices(walk, item);
        if (count == 0)
            break;
        walk->choice_count = 0;
        nodes = nodes < ENDLESS ? nodes * count : nodes;
        cost += nodes * (walk_is_in_endgame(walk) ? ENDGAME_NODE_COST : WALK_NODE_COST);
        int choice = walk->depth ? random_below(random, count) : (int)(first_choice * count);
        walk_take(walk, walk->choices[choice]);
    }
    while (walk->depth > 0)
        walk_back(walk);
    return cost;
}

TreeSize tree_size(const Cover *cover, int paths, Effort *effort)
{
    Walk walk;
    walk_start(&walk, cover, effort);
    Random random = {(uint64_t)paths};
    double sum = 0;
    for (int path = 0; path < paths && !effort_must_stop(effort); path++)
        sum += follow_path(&walk, &random, (path + 0.5) / paths);
    walk_free(&walk);
    double path_cost = (double)cover->option_count * OPTION_COST +
                       (double)cover->cell_count * cover->cell_count / 8;
    return (TreeSize){sum / paths, (paths + 4) * path_cost};
}
