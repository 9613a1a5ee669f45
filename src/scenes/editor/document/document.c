#include "scenes/editor/document/document.h"

#include <stdlib.h>
#include <string.h>

#include "blast/analysis/likeness.h"
#include "blast/formats/faults.h"
#include "blast/generator/generator.h"
#include "scenes/editor/document/stored_levels.h"

enum { BLANK_LEVEL_BOMBS = 3 };

BlastLevel document_blank_level(int width, int height)
{
    return (BlastLevel){.map = {(uint8_t)width, (uint8_t)height},
                        .bombs = BLANK_LEVEL_BOMBS,
                        .fault = BLAST_ERROR_NO_BLOCK};
}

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
    if (pack.count == 0)
        *blast_pack_add(&pack) = document_blank_level(BLAST_DEFAULT_WIDTH, BLAST_DEFAULT_HEIGHT);
    Document started = {.pack = pack,
                        .revision = document->revision + 1,
                        .visits = document->visits + 1,
                        .changes = document->changes + 1,
                        .journal_has_gap = true};
    document_free(document);
    *document = started;
    make_room(document, pack.count);
    find_likeness(document, 0, pack.count);
}

bool document_resume(Document *document, BlastPack pack, UndoList undo)
{
    document_start(document, pack);
    document->undo = undo;
    int count = pack.count;
    for (int i = undo.done - 1; i >= 0; i--)
        if (!undo_step_fits(&undo.steps[i], &count))
            return false;
    count = pack.count;
    for (int i = undo.done; i < undo.count; i++)
        if (!undo_step_fits(&undo.steps[i], &count))
            return false;
    return true;
}

void document_free(Document *document)
{
    undo_list_free(&document->undo);
    blast_pack_free(&document->pack);
    key_values_free(&document->journal);
    free(document->likeness);
    *document = (Document){0};
}

const BlastLevel *document_level(const Document *document)
{
    return &document->pack.levels[document->current];
}

void document_go_to(Document *document, int index)
{
    document->current = clamp_int(index, 0, document->pack.count - 1);
    document->visits++;
    document->changes++;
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

static void trade_chapter_with_next(BlastLevel *level)
{
    char name[BLAST_CHAPTER_SIZE];
    memcpy(name, level[0].chapter, sizeof name);
    memcpy(level[0].chapter, level[1].chapter, sizeof name);
    memcpy(level[1].chapter, name, sizeof name);
}

static int apply_move(Document *document, UndoStep *step)
{
    int from = step->at;
    int to = step->to;
    if (step->trades_before)
        trade_chapter_with_next(&document->pack.levels[from]);
    BlastLevel level = document->pack.levels[from];
    if (from < to)
        shift(document, from + 1, from, to - from);
    else
        shift(document, to, to + 1, from - to);
    document->pack.levels[to] = level;
    find_likeness(document, to, 1);
    if (step->trades_after)
        trade_chapter_with_next(&document->pack.levels[to]);
    *step = (UndoStep){.is_move = true,
                       .at = to,
                       .to = from,
                       .trades_before = step->trades_after,
                       .trades_after = step->trades_before};
    return to;
}

static int apply_exchange(Document *document, UndoStep *step)
{
    BlastPack *pack = &document->pack;
    UndoStep reverse = {.at = step->at, .span = step->levels.count};
    /* Of just the size needed, since thousands of steps may be kept. */
    reverse.levels = (BlastPack){allocate((size_t)step->span + 1, sizeof(BlastLevel)), step->span,
                                 (size_t)step->span};
    memcpy(reverse.levels.levels, pack->levels + step->at, (size_t)step->span * sizeof(BlastLevel));

    int count = pack->count - step->span + reverse.span;
    make_room(document, count);
    shift(document, step->at + step->span, step->at + reverse.span,
          pack->count - step->at - step->span);
    pack->count = count;
    for (int i = 0; i < reverse.span; i++)
        pack->levels[step->at + i] = step->levels.levels[i];
    find_likeness(document, step->at, reverse.span);
    free(step->levels.levels);
    *step = reverse;
    return step->at;
}

static int apply_credits(Document *document, UndoStep *step)
{
    BlastCredits before = document->pack.credits;
    document->pack.credits = step->levels.credits;
    step->levels.credits = before;
    return document->current;
}

/* Overwrites the step with the one that takes it back. Gives the level that it was about. */
static int apply(Document *document, UndoStep *step)
{
    document->revision++;
    document->changes++;
    if (step->is_credits)
        return apply_credits(document, step);
    return step->is_move ? apply_move(document, step) : apply_exchange(document, step);
}

void document_do(Document *document, UndoStep step)
{
    undo_step_write(&step, &document->journal);
    apply(document, &step);
    undo_list_add(&document->undo, step);
}

void document_undo(Document *document)
{
    key_values_add(&document->journal, "undo", "%s", "");
    document_go_to(document, apply(document, undo_list_back(&document->undo)));
}

void document_redo(Document *document)
{
    key_values_add(&document->journal, "redo", "%s", "");
    document_go_to(document, apply(document, undo_list_forward(&document->undo)));
}

void document_keep_solution(Document *document, int index, const Cell *moves, int count)
{
    blast_level_set_solution(&document->pack.levels[index], moves, count);
    document->changes++;
    key_values_add(&document->journal, "solved", "%d", index);
    stored_level_write(&document->pack.levels[index], &document->journal);
}

bool document_is_changed(const Document *document)
{
    return document->undo.done != document->undo.saved;
}

void document_mark_saved(Document *document)
{
    undo_list_mark_saved(&document->undo);
    document->revision++;
    document->changes++;
    document->journal_has_gap = true;
    for (int i = 0; i < document->pack.count; i++)
        document->pack.levels[i].fault = blast_level_flaw(&document->pack.levels[i]);
}

void document_limit_size(Document *document, size_t size)
{
    size_t pack = stored_levels_size(&document->pack);
    undo_list_limit_size(&document->undo, pack < size ? size - pack : 0);
    document->journal_has_gap = true;
}

void document_clear_journal(Document *document)
{
    key_values_free(&document->journal);
    document->journal_has_gap = false;
}

int document_find_duplicate(const Document *document, int index)
{
    for (int i = 0; i < document->pack.count; i++)
        if (document->likeness[i] == document->likeness[index] && i != index)
            return i;
    return -1;
}
