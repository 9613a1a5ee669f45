/* The steps that can be undone and redone. */
#pragma once

#include "scenes/editor/document/undo_step.h"

enum { UNDO_MOST_STEPS = 10000, UNDO_NEVER_SAVED = -1 };

/* Applying a step overwrites it with the step that would take the change back. So steps before
 * `done` are ready to undo, those from `done` on are ready to redo, and one routine does both.
 * Start from {0}. */
typedef struct {
    UndoStep *steps;
    size_t capacity;
    int count;
    int done;
    int saved; /* `done` when the pack was last saved, or UNDO_NEVER_SAVED */
} UndoList;

void undo_list_free(UndoList *list);
/* Takes a step that is ready to undo, and drops those that could be redone. */
void undo_list_add(UndoList *list, UndoStep step);
/* Until it can be stored in so many bytes, forgets the oldest steps, and then the last to redo. */
void undo_list_limit_size(UndoList *list, size_t limit);
bool undo_list_can_undo(const UndoList *list);
bool undo_list_can_redo(const UndoList *list);
/* These give the step that the caller must now apply. */
UndoStep *undo_list_back(UndoList *list);
UndoStep *undo_list_forward(UndoList *list);
void undo_list_mark_saved(UndoList *list);

/* Reads `count` steps from line `*line` on. `marks` is the text of `done` and `saved`. False if
 * either is damaged. The caller frees the list whatever the result. */
bool undo_list_read(UndoList *list, int count, const char *marks, const KeyValues *values,
                    size_t *line);
