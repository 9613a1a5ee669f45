/* The body of every EndgameKernel. The including file defines KERNEL, the attributes of each
 * function, and four passes over a list of options:
 *
 *   keep_apart(list, count, taken, kept)  copies those with no item in `taken`, and counts them
 *   keep_with(list, count, item, kept)    the same for those that have `item`
 *   reach(list, count, taken)             all items of those with none in `taken`
 *   scarcest(list, count, items)          the one of `items` that is in the fewest, as a bit
 *
 * Each list is followed by ENDGAME_PADDING words with all bits set, which no pass keeps apart. */
#pragma once

#include "base/bits.h"

enum { NODES_BETWEEN_LOOKS = 1 << 14 };

KERNEL static inline void pad(uint64_t *end)
{
    for (int i = 0; i < ENDGAME_PADDING; i++)
        end[i] = UINT64_MAX;
}

KERNEL static void explore(Endgame *game, uint64_t *list, int count, uint64_t open, uint64_t plenty)
{
    if (++game->nodes % NODES_BETWEEN_LOOKS == 0 && effort_must_stop(game->effort))
        game->done = true;
    if (!(open & ~plenty))
        return;
    pad(list + count);
    uint64_t *choices = endgame_aligned(list + count + ENDGAME_PADDING);
    int choice_count = keep_with(list, count, scarcest(list, count, open & ~plenty), choices);

    /* Most choices leave some item with no option. They are weeded out here with no branch. */
    int hopeful = 0;
    for (int i = 0; i < choice_count; i++) {
        uint64_t choice = choices[i];
        choices[hopeful] = choice;
        hopeful += !(open & ~(choice | reach(list, count, choice & ~plenty)));
    }

    uint64_t *next = endgame_aligned(choices + hopeful);
    for (int i = 0; i < hopeful && !game->done; i++) {
        uint64_t taken = choices[i] & ~plenty;
        uint64_t counted = choices[i] & plenty;
        if (!(open & ~taken)) {
            game->done = ++game->found >= game->enough;
        } else if (!counted) {
            explore(game, next, keep_apart(list, count, taken, next), open & ~taken, plenty);
        } else {
            int16_t *left = &game->left[lowest_bit(counted)];
            uint64_t still_plenty = --*left > 1 ? plenty : plenty ^ counted;
            explore(game, next, keep_apart(list, count, taken, next), open & ~taken, still_plenty);
            ++*left;
        }
    }
}

KERNEL static void play_out(Endgame *game)
{
    explore(game, game->options, game->option_count, game->open, game->plenty);
}
