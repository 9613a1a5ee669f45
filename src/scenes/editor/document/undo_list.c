#include "scenes/editor/document/undo_list.h"

#include <stdlib.h>
#include <string.h>

#include "scenes/editor/document/stored_levels.h"

static void drop_steps_from(UndoList *list, int first)
{
    while (list->count > first)
        blast_pack_free(&list->steps[--list->count].levels);
}

void undo_list_free(UndoList *list)
{
    drop_steps_from(list, 0);
    free(list->steps);
    *list = (UndoList){0};
}

static void forget_oldest_step(UndoList *list)
{
    blast_pack_free(&list->steps[0].levels);
    list->count--;
    memmove(list->steps, list->steps + 1, (size_t)list->count * sizeof(UndoStep));
    list->done--;
    list->saved = max_int(list->saved - 1, UNDO_NEVER_SAVED);
}

void undo_list_add(UndoList *list, UndoStep step)
{
    drop_steps_from(list, list->done);
    if (list->saved > list->done)
        list->saved = UNDO_NEVER_SAVED;
    if (list->count == UNDO_MOST_STEPS)
        forget_oldest_step(list);
    list->steps = grow(list->steps, &list->capacity, (size_t)list->count + 1, sizeof step);
    list->steps[list->count++] = step;
    list->done++;
}

static size_t size_of(const UndoStep *step)
{
    if (step->is_credits)
        return 2 * sizeof(BlastCredits);
    return sizeof "exchange 10000 10000 10000" + stored_levels_size(&step->levels);
}

void undo_list_limit_size(UndoList *list, size_t limit)
{
    size_t size = 0;
    for (int i = 0; i < list->count; i++)
        size += size_of(&list->steps[i]);
    while (size > limit && list->done > 0) {
        size -= size_of(&list->steps[0]);
        forget_oldest_step(list);
    }
    while (size > limit) {
        size -= size_of(&list->steps[list->count - 1]);
        drop_steps_from(list, list->count - 1);
    }
    if (list->saved > list->count)
        list->saved = UNDO_NEVER_SAVED;
}

bool undo_list_can_undo(const UndoList *list)
{
    return list->done > 0;
}

bool undo_list_can_redo(const UndoList *list)
{
    return list->done < list->count;
}

UndoStep *undo_list_back(UndoList *list)
{
    return &list->steps[--list->done];
}

UndoStep *undo_list_forward(UndoList *list)
{
    return &list->steps[list->done++];
}

void undo_list_mark_saved(UndoList *list)
{
    list->saved = list->done;
}

bool undo_list_read(UndoList *list, int count, const char *marks, const KeyValues *values,
                    size_t *line)
{
    *list = (UndoList){0};
    list->steps = grow(NULL, &list->capacity, (size_t)count + 1, sizeof(UndoStep));
    while (list->count < count)
        if (!undo_step_read(&list->steps[list->count++], values, line))
            return false;
    return scan_int(&marks, 0, count, &list->done) &&
           scan_int(&marks, UNDO_NEVER_SAVED, count, &list->saved);
}
