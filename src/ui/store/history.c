#include "ui/store/history.h"

#include <stdlib.h>
#include <string.h>

/* The list is stored after every move, so months of play must not pile up in it. */
enum { MOST_STEPS = 10000, FORGOTTEN_AT_ONCE = 1000 };

static char *encoded(const History *history, const void *state)
{
    Buffer text = {0};
    history->rules->encode(state, &text);
    return buffer_take(&text);
}

static bool take_step(const HistoryRules *rules, HistoryStep step, void *state)
{
    return step.is_snapshot ? rules->decode(step.text, state) : rules->apply(state, step.text);
}

static void keep_steps(History *history, size_t count)
{
    while (history->count > count)
        free(history->steps[--history->count].text);
}

static void append(History *history, HistoryStep step)
{
    history->steps = grow(history->steps, &history->capacity, history->count + 1, sizeof step);
    history->steps[history->count++] = step;
}

static void forget_oldest(History *history)
{
    void *state = allocate(1, history->rules->state_size);
    history_state_at(history, FORGOTTEN_AT_ONCE, state);
    for (size_t i = 0; i <= FORGOTTEN_AT_ONCE; i++)
        free(history->steps[i].text);
    history->steps[FORGOTTEN_AT_ONCE] = (HistoryStep){true, encoded(history, state)};
    history->count -= FORGOTTEN_AT_ONCE;
    memmove(history->steps, history->steps + FORGOTTEN_AT_ONCE,
            history->count * sizeof *history->steps);
    free(state);
}

static void add_step(History *history, HistoryStep step)
{
    keep_steps(history, history->at + 1);
    append(history, step);
    if (history->count > MOST_STEPS)
        forget_oldest(history);
    history->at = history->count - 1;
}

void history_start(History *history, const HistoryRules *rules, const void *start)
{
    /* `start` may be the state that is about to be freed. */
    void *state = memcpy(allocate(1, rules->state_size), start, rules->state_size);
    history_free(history);
    *history = (History){.rules = rules, .state = state};
    append(history, (HistoryStep){true, encoded(history, state)});
}

void history_free(History *history)
{
    keep_steps(history, 0);
    free(history->steps);
    free(history->state);
    memset(history, 0, sizeof *history);
}

bool history_move(History *history, const char *move)
{
    if (!history->rules->apply(history->state, move))
        return false;
    add_step(history, (HistoryStep){false, copy_string(move)});
    return true;
}

void history_replace(History *history, const void *state)
{
    char *before = encoded(history, history->state);
    char *after = encoded(history, state);
    if (strcmp(before, after) == 0) {
        free(after);
    } else {
        memmove(history->state, state, history->rules->state_size);
        add_step(history, (HistoryStep){true, after});
    }
    free(before);
}

bool history_can_undo(const History *history)
{
    return history->at > 0;
}

bool history_can_redo(const History *history)
{
    return history->at + 1 < history->count;
}

bool history_undo(History *history)
{
    if (!history_can_undo(history))
        return false;
    history_state_at(history, --history->at, history->state);
    return true;
}

bool history_redo(History *history)
{
    return history_can_redo(history) &&
           take_step(history->rules, history->steps[++history->at], history->state);
}

void history_state_at(const History *history, size_t index, void *state)
{
    size_t first = index;
    while (!history->steps[first].is_snapshot)
        first--;
    for (size_t i = first; i <= index; i++)
        take_step(history->rules, history->steps[i], state);
}

void history_save(const History *history, KeyValues *values)
{
    key_values_add(values, "history", "%zu %zu", history->count, history->at);
    for (size_t i = 0; i < history->count; i++) {
        HistoryStep step = history->steps[i];
        key_values_add(values, step.is_snapshot ? "snapshot" : "move", "%s", step.text);
    }
    char *position = encoded(history, history->state);
    key_values_add(values, "position", "%s", position);
    free(position);
}

static const char *value_at(const KeyValues *values, size_t line, const char *key)
{
    bool found = line < values->count && strcmp(values->lines[line].key, key) == 0;
    return found ? values->lines[line].value : NULL;
}

/* Stops at the first step that today's rules refuse. */
static void load_steps(History *history, const KeyValues *values, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *snapshot = value_at(values, first + i, "snapshot");
        const char *text = snapshot || i == 0 ? snapshot : value_at(values, first + i, "move");
        if (!text)
            return;
        append(history, (HistoryStep){snapshot != NULL, copy_string(text)});
        if (!take_step(history->rules, history->steps[i], history->state)) {
            keep_steps(history, i);
            return;
        }
    }
}

bool history_load(History *history, const HistoryRules *rules, const KeyValues *values,
                  size_t *line)
{
    const char *sizes = value_at(values, *line, "history");
    int count = 0;
    int at = 0;
    if (!scan_int(&sizes, 1, MOST_STEPS, &count) || !scan_int(&sizes, 0, count - 1, &at))
        return false;
    size_t last_line = *line + 1 + (size_t)count;
    const char *stored = value_at(values, last_line, "position");
    void *position = allocate(1, rules->state_size);
    bool whole = stored && rules->decode(stored, position);
    if (whole) {
        history_free(history);
        *history = (History){.rules = rules, .state = allocate(1, rules->state_size)};
        load_steps(history, values, *line + 1, (size_t)count);
        if (history->count == 0)
            history_start(history, rules, position);
        history->at = (size_t)at < history->count ? (size_t)at : history->count - 1;
        history_state_at(history, history->at, history->state);
        history_replace(history, position);
        *line = last_line + 1;
    }
    free(position);
    return whole;
}
