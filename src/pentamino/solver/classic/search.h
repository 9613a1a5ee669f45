/* The inner search: fills the first empty cell of a sweep, in every way. */
#pragma once

#include "base/random.h"
#include "pentamino/solver/classic/sweep.h"

/* A path holds ten forms, and the one that completes a tiling is given apart. So a search places
 * at most eleven pieces. */
enum { PATH_BITS = 6, SEARCH_BATCH = 256, LARGEST_SAMPLE = 256 };

typedef struct {
    CellBits empty;
    FormBits allowed;
    FormBits untried; /* at the first empty cell; never 0 on a stack */
    uint64_t path;    /* the forms placed so far, the last lowest */
} Node;

typedef struct {
    const Fits *fits;
    const Sweep *sweep;
    /* Return false to stop. */
    bool (*found)(void *context, uint64_t path, int last_form);
    void *context;
    Node *stack; /* kept between searches; the caller frees it */
    size_t capacity;
} Search;

typedef struct {
    /* False if it was stopped. */
    bool (*run)(Search *search, Node root);
    /* About how many placements run() would try, from a random sample of each depth. */
    uint64_t (*estimate)(const Search *search, Node root, int sample, Random *random);
} SearchKernel;
