#include "scenes/editor/document/stored_document.h"

#include "scenes/editor/document/stored_levels.h"

void document_write(const Document *document, KeyValues *values)
{
    const UndoList *undo = &document->undo;
    key_values_add(values, "document", "%d %d %d %d", document->pack.count, undo->count, undo->done,
                   undo->saved);
    stored_credits_write(&document->pack.credits, values);
    stored_levels_write(&document->pack, values);
    for (int i = 0; i < undo->count; i++)
        undo_step_write(&undo->steps[i], values);
}

bool document_read(Document *document, const KeyValues *values, size_t *line)
{
    const char *text = stored_line_take(values, line, "document");
    int level_count = 0;
    int step_count = 0;
    BlastPack pack = {0};
    UndoList undo = {0};
    BlastCredits credits;
    stored_credits_read(&credits, values, line);
    if (scan_int(&text, 1, BLAST_MAX_LEVELS, &level_count) &&
        scan_int(&text, 0, UNDO_MOST_STEPS, &step_count) &&
        stored_levels_read(&pack, level_count, values, line) &&
        undo_list_read(&undo, step_count, text, values, line)) {
        pack.credits = credits;
        return document_resume(document, pack, undo);
    }
    blast_pack_free(&pack);
    undo_list_free(&undo);
    return false;
}

static bool replay_solution(Document *document, const char *text, const KeyValues *values,
                            size_t *line)
{
    int index = 0;
    BlastPack solved = {0};
    bool whole = scan_int(&text, 0, document->pack.count - 1, &index) &&
                 stored_levels_read(&solved, 1, values, line);
    if (whole)
        document_keep_solution(document, index, solved.levels[0].solution,
                               solved.levels[0].solution_length);
    blast_pack_free(&solved);
    return whole;
}

static bool replay_entry(Document *document, const KeyValues *values, size_t *line)
{
    if (undo_list_can_undo(&document->undo) && stored_line_take(values, line, "undo")) {
        document_undo(document);
        return true;
    }
    if (undo_list_can_redo(&document->undo) && stored_line_take(values, line, "redo")) {
        document_redo(document);
        return true;
    }
    const char *solved = stored_line_take(values, line, "solved");
    if (solved)
        return replay_solution(document, solved, values, line);
    UndoStep step;
    int count = document->pack.count;
    if (!undo_step_read(&step, values, line) || !undo_step_fits(&step, &count)) {
        blast_pack_free(&step.levels);
        return false;
    }
    document_do(document, step);
    return true;
}

bool document_replay(Document *document, const KeyValues *values, size_t *line)
{
    while (*line < values->count)
        if (!replay_entry(document, values, line))
            return false;
    return true;
}
