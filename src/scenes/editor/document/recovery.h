/* Stores unsaved work, so that it comes back after a crash. A small document goes into the session
 * whole. A large one is written now and then to a file of its own, called its base, and the session
 * holds only the document's journal of what has happened since. */
#pragma once

#include "scenes/editor/document/document.h"
#include "ui/shell/app.h"

/* Start from {0}. */
typedef struct {
    bool has_base; /* one has been written or read */
    /* Two files take turns, so that the one that the stored session names is never touched. */
    int slot;
    uint64_t identity;
    size_t base_size;
} Recovery;

/* Adds the session's last lines. */
void recovery_store(const App *app, Recovery *recovery, Document *document, KeyValues *session);
/* Reads them from `line` on. False if they or the base are damaged. */
bool recovery_load(const App *app, Recovery *recovery, Document *document, const KeyValues *session,
                   size_t line);
/* For a session with no unsaved work: frees the space that its bases take. */
void recovery_clear(const App *app);
/* For a session that is lost: keeps its bases from being overwritten. */
void recovery_set_aside(App *app);
