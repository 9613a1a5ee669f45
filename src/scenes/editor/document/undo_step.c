#include "scenes/editor/document/undo_step.h"

#include "scenes/editor/document/stored_levels.h"

bool undo_step_fits(const UndoStep *step, int *count)
{
    if (step->is_move)
        return step->at + step->trades_before < *count && step->to + step->trades_after < *count;
    if (step->at + step->span > *count)
        return false;
    *count += step->levels.count - step->span;
    return *count >= 1 && *count <= BLAST_MAX_LEVELS;
}

void undo_step_write(const UndoStep *step, KeyValues *values)
{
    if (step->is_credits) {
        key_values_add(values, "credits", "%s", "");
        stored_credits_write(&step->levels.credits, values);
        return;
    }
    if (step->trades_before || step->trades_after)
        key_values_add(values, "move", "%d %d %d %d", step->at, step->to, step->trades_before,
                       step->trades_after);
    else if (step->is_move)
        key_values_add(values, "move", "%d %d", step->at, step->to);
    else
        key_values_add(values, "exchange", "%d %d %d", step->at, step->span, step->levels.count);
    stored_levels_write(&step->levels, values);
}

static bool scan_index(const char **text, int *value)
{
    return scan_int(text, 0, BLAST_MAX_LEVELS, value);
}

static bool read_move(UndoStep *step, const char *text)
{
    int before = 0;
    int after = 0;
    bool whole = scan_index(&text, &step->at) && scan_index(&text, &step->to) &&
                 (!*text || (scan_int(&text, 0, 1, &before) && scan_int(&text, 0, 1, &after)));
    step->trades_before = before;
    step->trades_after = after;
    return whole;
}

bool undo_step_read(UndoStep *step, const KeyValues *values, size_t *line)
{
    if (stored_line_take(values, line, "credits")) {
        *step = (UndoStep){.is_credits = true};
        stored_credits_read(&step->levels.credits, values, line);
        return true;
    }
    const char *text = stored_line_take(values, line, "move");
    *step = (UndoStep){.is_move = text != NULL};
    if (text)
        return read_move(step, text);
    text = stored_line_take(values, line, "exchange");
    int count = 0;
    return scan_index(&text, &step->at) && scan_index(&text, &step->span) &&
           scan_index(&text, &count) && stored_levels_read(&step->levels, count, values, line);
}
