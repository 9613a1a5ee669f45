/* What the editor keeps between runs: the file, the current level and any unsaved work. */
#pragma once

#include "scenes/editor/document/document_file.h"
#include "scenes/editor/document/recovery.h"

/* A stored session has this key if it holds unsaved work. */
#define EDITOR_UNSAVED_KEY "unsaved"

/* Start from {0}. */
typedef struct {
    Recovery recovery;
    unsigned recovered_revision; /* the document's, if it was recovered; otherwise 0 */
    unsigned seen_changes;
    bool seen_discarded;
} EditorSession;

/* Starts the document from `stored`, or empty if that is NULL. False if it is damaged. */
bool editor_session_start(EditorSession *session, App *app, Document *document, DocumentFile *file,
                          const KeyValues *stored);
/* In these two, `discarded` means that the user has given up the unsaved work. */
void editor_session_write(EditorSession *session, const App *app, Document *document,
                          const DocumentFile *file, bool discarded, KeyValues *stored);
/* Has the session stored soon, if anything in it has changed. */
void editor_session_update(EditorSession *session, App *app, const Document *document,
                           bool discarded);
/* Whether opening `path` only asks for the work that has just been recovered, as when a command is
 * run again after a crash. It can be true only for the first path that is opened. */
bool editor_session_has_recovered(EditorSession *session, const Document *document,
                                  const DocumentFile *file, const char *path);
