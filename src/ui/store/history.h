/* A game in progress: its start and the steps since. Undo, redo and autosave all come from it. */
#pragma once

#include "ui/store/key_values.h"

typedef struct {
    size_t state_size;
    /* Moves are short text. Any string may arrive; false, with no change, unless it is legal. */
    bool (*apply)(void *state, const char *move);
    void (*encode)(const void *state, Buffer *out);
    /* Any string may arrive; false unless it is a state that the game can safely hold. */
    bool (*decode)(const char *text, void *state);
} HistoryRules;

/* A move, or a snapshot: a whole encoded state. */
typedef struct {
    bool is_snapshot;
    char *text;
} HistoryStep;

/* Start from {0}. steps[0] is a snapshot of the start. */
typedef struct {
    const HistoryRules *rules;
    void *state; /* after steps[at]; read it, but change it only through these functions */
    HistoryStep *steps;
    size_t count;
    size_t capacity;
    size_t at;
} History;

void history_start(History *history, const HistoryRules *rules, const void *start);
void history_free(History *history);

bool history_move(History *history, const char *move);
/* One undoable step to any state: a restart, an edit, another file. No step if nothing differs. */
void history_replace(History *history, const void *state);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);
bool history_undo(History *history);
bool history_redo(History *history);
/* Writes the state after steps[index]. */
void history_state_at(const History *history, size_t index, void *state);

void history_save(const History *history, KeyValues *values);
/* Reads what history_save() added, from line `*line` on, and steps past it. If the moves no longer
 * lead to the stored position, the position wins. False if the lines are damaged. */
bool history_load(History *history, const HistoryRules *rules, const KeyValues *values,
                  size_t *line);
