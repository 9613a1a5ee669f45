#include "scenes/editor/document/document.h"

#include <stdlib.h>
#include <string.h>

#include "blast/analysis/likeness.h"
#include "blast/formats/faults.h"
#include "scenes/editor/document/document_state.h"

static void find_likeness(Document *document, int first, int count)
{
    for (int i = first; i < first + count; i++)
        document->likeness[i] = blast_likeness_key(&document->pack.levels[i].map);
}

static void make_room(Document *document, int count)
{
    BlastPack *pack = &document->pack;
    pack->levels = grow(pack->levels, &pack->capacity, (size_t)count, sizeof *pack->levels);
    document->likeness = grow(document->likeness, &document->likeness_capacity, (size_t)count,
                              sizeof *document->likeness);
}

void document_start(Document *document, BlastPack pack)
{
    unsigned revision = document->revision + 1;
    document_free(document);
    *document = (Document){.pack = pack, .revision = revision};
    make_room(document, pack.count);
    find_likeness(document, 0, pack.count);
}

static void drop_steps_from(Document *document, int first)
{
    while (document->step_count > first)
        blast_pack_free(&document->steps[--document->step_count].held);
}

void document_free(Document *document)
{
    drop_steps_from(document, 0);
    blast_pack_free(&document->pack);
    key_values_free(&document->journal);
    free(document->steps);
    free(document->likeness);
    *document = (Document){0};
}

static void shift(Document *document, int from, int to, int count)
{
    if (from == to)
        return;
    BlastLevel *levels = document->pack.levels;
    uint64_t *likeness = document->likeness;
    memmove(levels + to, levels + from, (size_t)count * sizeof *levels);
    memmove(likeness + to, likeness + from, (size_t)count * sizeof *likeness);
}

static int take_move(Document *document, Step *step)
{
    int from = step->at;
    int to = step->to;
    BlastLevel level = document->pack.levels[from];
    if (from < to)
        shift(document, from + 1, from, to - from);
    else
        shift(document, to, to + 1, from - to);
    document->pack.levels[to] = level;
    find_likeness(document, to, 1);
    *step = (Step){.is_move = true, .at = to, .to = from};
    return to;
}

static int take_exchange(Document *document, Step *step)
{
    BlastPack *pack = &document->pack;
    Step reverse = {.at = step->at, .span = step->held.count};
    /* Of just the size needed, since thousands of steps may be kept. */
    reverse.held = (BlastPack){allocate((size_t)step->span + 1, sizeof(BlastLevel)), step->span,
                               (size_t)step->span};
    memcpy(reverse.held.levels, pack->levels + step->at, (size_t)step->span * sizeof(BlastLevel));

    int count = pack->count - step->span + reverse.span;
    make_room(document, count);
    shift(document, step->at + step->span, step->at + reverse.span,
          pack->count - step->at - step->span);
    pack->count = count;
    for (int i = 0; i < reverse.span; i++)
        pack->levels[step->at + i] = step->held.levels[i];
    find_likeness(document, step->at, reverse.span);
    free(step->held.levels);
    *step = reverse;
    return min_int(step->at, count - 1);
}

static int take(Document *document, Step *step)
{
    document->revision++;
    return step->is_move ? take_move(document, step) : take_exchange(document, step);
}

static void forget_oldest_step(Document *document)
{
    blast_pack_free(&document->steps[0].held);
    document->step_count--;
    memmove(document->steps, document->steps + 1, (size_t)document->step_count * sizeof(Step));
    document->done--;
    document->saved = max_int(document->saved - 1, DOCUMENT_NEVER_SAVED);
}

void document_do(Document *document, Step step)
{
    step_write(&step, &document->journal);
    drop_steps_from(document, document->done);
    if (document->saved > document->done)
        document->saved = DOCUMENT_NEVER_SAVED;
    if (document->step_count == DOCUMENT_MOST_STEPS)
        forget_oldest_step(document);
    take(document, &step);
    document->steps = grow(document->steps, &document->step_capacity,
                           (size_t)document->step_count + 1, sizeof step);
    document->steps[document->step_count++] = step;
    document->done++;
}

int document_undo(Document *document)
{
    key_values_add(&document->journal, "undo", "%s", "");
    return take(document, &document->steps[--document->done]);
}

int document_redo(Document *document)
{
    key_values_add(&document->journal, "redo", "%s", "");
    return take(document, &document->steps[document->done++]);
}

void document_keep_solution(Document *document, int index, const Cell *moves, int count)
{
    level_set_solution(&document->pack.levels[index], moves, count);
    key_values_add(&document->journal, "solved", "%d", index);
    level_write(&document->pack.levels[index], &document->journal);
}

bool step_fits(const Step *step, int *count)
{
    if (step->is_move)
        return step->at < *count && step->to < *count;
    if (step->at + step->span > *count)
        return false;
    *count += step->held.count - step->span;
    return *count >= 1 && *count <= BLAST_MAX_LEVELS;
}

bool document_is_changed(const Document *document)
{
    return document->done != document->saved;
}

void document_mark_saved(Document *document)
{
    document->saved = document->done;
    document->revision++;
    for (int i = 0; i < document->pack.count; i++)
        document->pack.levels[i].fault = blast_level_flaw(&document->pack.levels[i]);
}

int document_twin(const Document *document, int index)
{
    for (int i = 0; i < document->pack.count; i++)
        if (document->likeness[i] == document->likeness[index] && i != index)
            return i;
    return -1;
}
