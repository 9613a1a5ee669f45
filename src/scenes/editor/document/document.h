/* A pack being edited, with its undo list and the current level, which is the one on show. Levels
 * count from 0. */
#pragma once

#include "scenes/editor/document/undo_list.h"

/* Start from {0}. Read it, but change it only through these functions. */
typedef struct {
    BlastPack pack; /* never empty once started */
    int current;
    UndoList undo;
    uint64_t *likeness; /* blast_likeness_key() of each level */
    size_t likeness_capacity;

    /* Others compare these counters with what they last saw, to learn that they are out of date. */
    unsigned revision; /* rises when a step is applied, or the pack is replaced or saved */
    unsigned visits;   /* rises whenever a level is gone to, even the current one */
    unsigned changes;  /* rises with either of those, and when a solution is kept */

    KeyValues journal;    /* the steps, undos, redos and solutions since it was last cleared */
    bool journal_has_gap; /* the pack was replaced or saved since then, which it does not list */
} Document;

/* What a new level starts as. */
BlastLevel document_blank_level(int width, int height);

/* Takes the pack in place of the one before. An empty pack gets one blank level. */
void document_start(Document *document, BlastPack pack);
/* The same with the pack's undo list, which it also takes. False if the two do not fit together. */
bool document_resume(Document *document, BlastPack pack, UndoList undo);
void document_free(Document *document);

const BlastLevel *document_level(const Document *document);
/* Stays inside the pack. */
void document_go_to(Document *document, int index);

/* Takes the step's levels. It must fit. After a step that adds, deletes or moves levels, go to the
 * one that should be current. */
void document_do(Document *document, UndoStep step);
/* These go to the level that the step was about. */
void document_undo(Document *document);
void document_redo(Document *document);
/* Not a step: a solution is knowledge about a level, not a change to it. */
void document_keep_solution(Document *document, int index, const Cell *moves, int count);

bool document_is_changed(const Document *document);
/* Damaged levels were written as they stand, so they are whole from now on. */
void document_mark_saved(Document *document);
/* Forgets undo steps until the document can be stored in so many bytes, if its pack can. */
void document_limit_size(Document *document, size_t size);
void document_clear_journal(Document *document);
/* The first other level that is the same up to mirroring and recolouring, or -1. */
int document_find_duplicate(const Document *document, int index);
