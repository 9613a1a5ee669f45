/* A pack being edited, with its undo list. A step holds only the levels that it changes, so its
 * cost does not grow with the pack. Levels count from 0. */
#pragma once

#include "blast/pack.h"
#include "ui/store/key_values.h"

enum { DOCUMENT_MOST_STEPS = 10000, DOCUMENT_NEVER_SAVED = -1 };

/* Taking a step turns it into its own reverse. */
typedef struct {
    bool is_move;
    int at;
    int to;         /* of a move */
    int span;       /* otherwise this many levels from `at`... */
    BlastPack held; /* ...change places with these */
} Step;

/* Start from {0}. Read it, but change it only through these functions. */
typedef struct {
    BlastPack pack;     /* never empty */
    uint64_t *likeness; /* of each level */
    size_t likeness_capacity;
    Step *steps;
    size_t step_capacity;
    int step_count;
    int done;          /* steps that are not undone */
    int saved;         /* `done` when it was last saved, or DOCUMENT_NEVER_SAVED */
    unsigned revision; /* rises with every step taken, either way */
    KeyValues journal; /* what has happened since its owner last emptied this */
} Document;

/* Takes the pack, and forgets the one before. */
void document_start(Document *document, BlastPack pack);
void document_free(Document *document);

/* Takes the step's levels. It must fit. */
void document_do(Document *document, Step step);
/* These give the level that the step was about. */
int document_undo(Document *document);
int document_redo(Document *document);
/* No step: a solution is knowledge about a level, not a change to it. */
void document_keep_solution(Document *document, int index, const Cell *moves, int count);

/* Whether the step can be taken in a pack of `*count` levels. If so, sets the count after it. */
bool step_fits(const Step *step, int *count);
bool document_is_changed(const Document *document);
/* Damaged levels were written as they stand, so they are whole from now on. */
void document_mark_saved(Document *document);
/* The first other level that is the same up to mirroring and recolouring, or -1. */
int document_twin(const Document *document, int index);
