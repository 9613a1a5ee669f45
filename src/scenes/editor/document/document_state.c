#include "scenes/editor/document/document_state.h"

#include <string.h>

#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"

void level_write(const BlastLevel *level, KeyValues *values)
{
    Buffer text = {0};
    blast_text_write_level(level, &text);
    key_values_add(values, "level", "%d %s", level->fault, text.data);
    buffer_free(&text);
}

static void levels_write(const BlastPack *pack, KeyValues *values)
{
    for (int i = 0; i < pack->count; i++)
        level_write(&pack->levels[i], values);
}

void step_write(const Step *step, KeyValues *values)
{
    if (step->is_move)
        key_values_add(values, "move", "%d %d", step->at, step->to);
    else
        key_values_add(values, "exchange", "%d %d %d", step->at, step->span, step->held.count);
    levels_write(&step->held, values);
}

void document_write(const Document *document, KeyValues *values)
{
    key_values_add(values, "document", "%d %d %d %d", document->pack.count, document->step_count,
                   document->done, document->saved);
    levels_write(&document->pack, values);
    for (int i = 0; i < document->step_count; i++)
        step_write(&document->steps[i], values);
}

/* The line's value if it has that key, else NULL. */
static const char *take_line(const KeyValues *values, size_t *line, const char *key)
{
    if (*line >= values->count || strcmp(values->lines[*line].key, key) != 0)
        return NULL;
    return values->lines[(*line)++].value;
}

static bool scan_index(const char **text, int *value)
{
    return scan_int(text, 0, BLAST_MAX_LEVELS, value);
}

/* The caller frees the pack, whatever the result. */
static bool levels_read(BlastPack *pack, int count, const KeyValues *values, size_t *line)
{
    for (int i = 0; i < count; i++) {
        const char *text = take_line(values, line, "level");
        int fault = 0;
        if (!scan_int(&text, 0, BLAST_ERROR_SYSTEM, &fault) ||
            !blast_text_read((const uint8_t *)text, strlen(text), "", pack, NULL) ||
            pack->count != i + 1 || level_is_damaged(&pack->levels[i]))
            return false;
        if (error_is_damage(fault))
            pack->levels[i].fault = fault;
    }
    return true;
}

static bool step_read(Step *step, const KeyValues *values, size_t *line)
{
    const char *text = take_line(values, line, "move");
    *step = (Step){.is_move = text != NULL};
    if (text)
        return scan_index(&text, &step->at) && scan_index(&text, &step->to);
    text = take_line(values, line, "exchange");
    int count = 0;
    return scan_index(&text, &step->at) && scan_index(&text, &step->span) &&
           scan_index(&text, &count) && levels_read(&step->held, count, values, line);
}

static bool all_steps_fit(const Document *document)
{
    int count = document->pack.count;
    for (int i = document->done - 1; i >= 0; i--)
        if (!step_fits(&document->steps[i], &count))
            return false;
    count = document->pack.count;
    for (int i = document->done; i < document->step_count; i++)
        if (!step_fits(&document->steps[i], &count))
            return false;
    return true;
}

bool document_read(Document *document, const KeyValues *values, size_t *line)
{
    const char *text = take_line(values, line, "document");
    int levels = 0;
    int steps = 0;
    BlastPack pack = {0};
    if (!scan_int(&text, 1, BLAST_MAX_LEVELS, &levels) ||
        !scan_int(&text, 0, DOCUMENT_MOST_STEPS, &steps) ||
        !levels_read(&pack, levels, values, line)) {
        blast_pack_free(&pack);
        return false;
    }
    document_start(document, pack);
    document->steps = grow(NULL, &document->step_capacity, (size_t)steps + 1, sizeof(Step));
    while (document->step_count < steps)
        if (!step_read(&document->steps[document->step_count++], values, line))
            return false;
    return scan_int(&text, 0, steps, &document->done) &&
           scan_int(&text, DOCUMENT_NEVER_SAVED, steps, &document->saved) &&
           all_steps_fit(document);
}

static bool replay_solution(Document *document, const char *text, const KeyValues *values,
                            size_t *line)
{
    int index = 0;
    BlastPack solved = {0};
    bool whole = scan_int(&text, 0, document->pack.count - 1, &index) &&
                 levels_read(&solved, 1, values, line);
    if (whole)
        document_keep_solution(document, index, solved.levels[0].solution,
                               solved.levels[0].solution_length);
    blast_pack_free(&solved);
    return whole;
}

static bool replay_entry(Document *document, const KeyValues *values, size_t *line)
{
    if (take_line(values, line, "undo"))
        return document->done > 0 && document_undo(document) >= 0;
    if (take_line(values, line, "redo"))
        return document->done < document->step_count && document_redo(document) >= 0;
    const char *solved = take_line(values, line, "solved");
    if (solved)
        return replay_solution(document, solved, values, line);
    Step step;
    int count = document->pack.count;
    if (!step_read(&step, values, line) || !step_fits(&step, &count)) {
        blast_pack_free(&step.held);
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
