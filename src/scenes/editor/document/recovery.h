/* Keeps unsaved work with the session. A small document is stored whole. A large one is stored
 * now and then as a base in a file of its own, and the session holds the journal since. */
#pragma once

#include "scenes/editor/document/document.h"
#include "ui/shell/app.h"

/* Start from {0}. */
typedef struct {
    bool has_base; /* the document's journal starts from it */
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
