#include "pentamino/solver/tree/endgame_portable.h"

#include "base/bits.h"

#define KERNEL

static inline int keep_apart(const uint64_t *list, int count, uint64_t taken, uint64_t *kept)
{
    int length = 0;
    for (int i = 0; i < count; i++) {
        uint64_t option = list[i];
        kept[length] = option;
        length += !(option & taken);
    }
    return length;
}

static inline int keep_with(const uint64_t *list, int count, uint64_t item, uint64_t *kept)
{
    int length = 0;
    for (int i = 0; i < count; i++) {
        uint64_t option = list[i];
        kept[length] = option;
        length += (option & item) != 0;
    }
    return length;
}

static inline uint64_t reach(const uint64_t *list, int count, uint64_t taken)
{
    uint64_t items = 0;
    for (int i = 0; i < count; i++)
        items |= list[i] & -(uint64_t) !(list[i] & taken);
    return items;
}

/* Counts all items at once: digits[d] has binary digit d of each count, and the last marks those
 * that ran over. */
static inline uint64_t scarcest(const uint64_t *list, int count, uint64_t items)
{
    enum { DIGITS = 6 };
    uint64_t digits[DIGITS + 1] = {0};
    for (int i = 0; i < count; i += 2) {
        /* Padding adds one to every count alike. */
        uint64_t either = list[i] ^ list[i + 1];
        uint64_t carry = (list[i] & list[i + 1]) | (digits[0] & either);
        digits[0] ^= either;
        for (int d = 1; d < DIGITS; d++) {
            uint64_t both = digits[d] & carry;
            digits[d] ^= carry;
            carry = both;
        }
        digits[DIGITS] |= carry;
    }
    for (int d = DIGITS; d >= 0; d--)
        items = items & ~digits[d] ? items & ~digits[d] : items;
    return items & -items;
}

#include "pentamino/solver/tree/endgame_kernel.h"

void endgame_portable(Endgame *endgame)
{
    play_out(endgame);
}
