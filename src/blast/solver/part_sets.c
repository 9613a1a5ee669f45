#include "blast/solver/part_sets.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { WORD_BITS = 64 };

typedef struct {
    Move move;        /* its bottom cell */
    uint16_t without; /* the column's state once it alone is gone */
} Part;

struct StateParts {
    Part parts[MOST_PARTS];
    int count;
};

_Static_assert(sizeof(StateParts) + sizeof(uint64_t) <= PART_SET_BYTES, "counted too low");

/* One column of the position, with all that a move in it needs close together. */
typedef struct {
    int state;
    int first;      /* the number of its lowest part */
    uint64_t parts; /* as if `first` were 0 */
    const ColumnState *facts;
    const uint16_t *after;
    const uint64_t *hashes;
    const Rating *left_pair; /* by its own state, beside the left column as it stands */
    const Rating *right_pair;
    int right_count;
    Rating rating_before; /* of the pairs up to the one that ends in it */
    uint64_t hash_before; /* of the columns up to it */
} Stack;

/* Parts are numbered column by column, from the bottom up. */
typedef struct {
    const PairTables *tables;
    Stack stacks[POSITION_WORDS];
    Part parts[WORD_BITS + MOST_PARTS];
    uint64_t all;
    uint64_t bombs;
    uint64_t joined;  /* to a part in another column */
    uint64_t leaders; /* the lowest of each group of joined parts */
    uint8_t leader_of[WORD_BITS];
    uint64_t members[WORD_BITS]; /* by leader */
    Rating rating;
    uint64_t hash;
} Parent;

static StateParts parts_of(const ColumnStates *states, const ColumnState *state, int x)
{
    StateParts list = {0};
    for (Cells starts = cells_starting_parts(state->column); starts;
         starts &= starts - 1, list.count++) {
        list.parts[list.count] = (Part){{(uint8_t)x, (uint8_t)lowest_bit(starts)},
                                        states->after[state->outcomes + bit(list.count)]};
    }
    return list;
}

void part_sets_build(PartSets *sets, const PairTables *tables, int width)
{
    for (int x = 1; x <= width; x++) {
        const ColumnStates *states = &tables->columns[x];
        sets->parts[x] = allocate((size_t)states->count, sizeof(StateParts));
        sets->hashes[x] = allocate((size_t)states->count, sizeof(uint64_t));
        for (int i = 0; i < states->count; i++) {
            sets->parts[x][i] = parts_of(states, &states->states[i], x);
            sets->hashes[x][i] = column_hash(x, states->states[i].column);
        }
    }
    sets->ready = true;
}

void part_sets_free(PartSets *sets)
{
    for (int x = 0; x < POSITION_WORDS; x++) {
        free(sets->parts[x]);
        free(sets->hashes[x]);
    }
    *sets = (PartSets){0};
}

/* False if there are too many parts. */
static bool study(Parent *parent, const PartSets *sets, const PairTables *tables, int width,
                  const Column *position)
{
    int count = 0;
    int left = 0;
    Rating rating = 0;
    uint64_t hash = column_hash(0, 0);
    uint64_t bombs = 0;
    parent->stacks[0] = (Stack){.hash_before = hash};
    for (int x = 1; x <= width; x++) {
        const ColumnStates *states = &tables->columns[x];
        int state = *column_states_slot(states, position[x]);
        const ColumnState *facts = &states->states[state];
        const StateParts *list = &sets->parts[x][state];
        if (count + list->count >= WORD_BITS)
            return false;
        const Rating *left_pair = tables->ratings[x - 1] + (ptrdiff_t)left * states->count;
        rating += left_pair[state];
        hash += sets->hashes[x][state];
        parent->stacks[x] = (Stack){state,
                                    count,
                                    bit(list->count) - 1,
                                    facts,
                                    states->after + facts->outcomes,
                                    sets->hashes[x],
                                    left_pair,
                                    tables->ratings[x],
                                    states[1].count,
                                    rating,
                                    hash};
        memcpy(parent->parts + count, list->parts, sizeof list->parts);
        bombs |= (uint64_t)facts->devices << count;
        count += list->count;
        left = state;
    }
    /* The pair at the right edge is rated 0: the one beside it counts its ends. */
    parent->stacks[width + 1] = (Stack){.rating_before = rating};
    parent->tables = tables;
    parent->all = bit(count) - 1;
    parent->bombs = bombs;
    parent->rating = rating;
    parent->hash = hash;
    return true;
}

static void merge_groups(Parent *parent, int one, int other)
{
    int leader = min_int(one, other);
    int follower = max_int(one, other);
    for (uint64_t parts = parent->members[follower]; parts; parts &= parts - 1)
        parent->leader_of[lowest_bit(parts)] = (uint8_t)leader;
    parent->members[leader] |= parent->members[follower];
}

static void find_groups(Parent *parent, int width, const Column *position)
{
    typedef struct {
        uint8_t left;
        uint8_t right;
    } Contact;
    Contact contacts[2 * WORD_BITS + 2];
    Contact *end = contacts;
    for (int x = 1; x < width; x++) {
        const Stack *left = &parent->stacks[x];
        const Stack *right = left + 1;
        Cells cells = cells_starting_contacts(position[x], position[x + 1]);
        /* Two at a time and whether they exist or not, since a branch would be guessed wrongly. */
        do {
            for (int i = 0; i < 2; i++) {
                int y = lowest_bit(cells | bit((BLAST_MAX_HEIGHT - 1) * CELL_BITS)) / CELL_BITS;
                *end = (Contact){(uint8_t)(left->first + left->facts->part_at[y]),
                                 (uint8_t)(right->first + right->facts->part_at[y])};
                end += cells != 0;
                cells &= cells - 1;
            }
        } while (cells);
    }
    for (int part = 0; part < WORD_BITS; part++)
        parent->leader_of[part] = (uint8_t)part;
    uint64_t joined = 0;
    uint64_t followers = 0;
    for (const Contact *contact = contacts; contact < end; contact++) {
        int leader = parent->leader_of[contact->left];
        /* Until a leader is joined its members are unset, and masked out with no branch. */
        uint64_t members = (parent->members[leader] & -(joined >> leader & 1)) | bit(leader);
        if (joined & bit(contact->right)) {
            int other = parent->leader_of[contact->right];
            parent->members[leader] = members;
            followers |= other == leader ? 0 : bit(max_int(leader, other));
            merge_groups(parent, leader, other);
        } else {
            parent->members[leader] = members | bit(contact->right);
            parent->leader_of[contact->right] = (uint8_t)leader;
        }
        joined |= bit(contact->left) | bit(contact->right);
        followers |= bit(contact->right);
    }
    parent->joined = joined;
    parent->leaders = joined & ~followers;
}

/* The columns from `first` to `last` are now rated `rating`, all but the pair to their right, and
 * hash to `hash`. The last is in `state`. Returns the end of the children. */
static inline Child *add_child(const Parent *parent, const Stack *first, const Stack *last,
                               int state, Rating rating, uint64_t hash, Move move, int cost,
                               int blasts, Child *child)
{
    rating += last->right_pair[state * last->right_count + last[1].state] + parent->rating -
              last[1].rating_before + first[-1].rating_before;
    hash += parent->hash - last->hash_before + first[-1].hash_before;
    int bound = rating_blasts(rating);
    *child = (Child){hash, move, (uint8_t)cost, child_bound(bound),
                     child_guess(parent->tables, rating, 0)};
    return child + (bound + cost <= blasts);
}

int part_sets_expand(const PartSets *sets, const PairTables *tables, int width,
                     const Column *position, int blasts, Child *children, int64_t *steps)
{
    Parent parent;
    if (!study(&parent, sets, tables, width, position))
        return TOO_MANY_PARTS;
    find_groups(&parent, width, position);
    Child *child = children;
    int tried = 0;
    for (uint64_t lone = parent.all & ~parent.joined & ~parent.bombs; lone;
         lone &= lone - 1, tried++) {
        Part part = parent.parts[lowest_bit(lone)];
        const Stack *stack = &parent.stacks[part.move.x];
        child = add_child(&parent, stack, stack, part.without, stack->left_pair[part.without],
                          stack->hashes[part.without], part.move, 1, blasts, child);
    }
    for (uint64_t leaders = parent.leaders | parent.bombs; leaders;
         leaders &= leaders - 1, tried++) {
        int leader = lowest_bit(leaders);
        bool bomb = parent.bombs & bit(leader);
        uint64_t members = bomb ? bit(leader) : parent.members[leader];
        Move move = parent.parts[leader].move;
        const Stack *first = &parent.stacks[move.x];
        const Stack *last = &parent.stacks[parent.parts[highest_bit(members)].move.x];
        int state = first->after[members >> first->first & first->parts];
        Rating rating = first->left_pair[state];
        uint64_t hash = first->hashes[state];
        for (const Stack *stack = first + 1; stack <= last; stack++) {
            int next = stack->after[members >> stack->first & stack->parts];
            rating += stack[-1].right_pair[state * stack[-1].right_count + next];
            hash += stack->hashes[next];
            state = next;
        }
        child = add_child(&parent, first, last, state, rating, hash, move, !bomb, blasts, child);
    }
    *steps += tried + width / 2;
    return (int)(child - children);
}
