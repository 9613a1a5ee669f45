/* A document and its journal as the lines of a state file. */
#pragma once

#include "scenes/editor/document/document.h"

/* The pack and the whole undo list. */
void document_write(const Document *document, KeyValues *values);

/* These read from line `*line` on and step past what they read. False if it is damaged. */
bool document_read(Document *document, const KeyValues *values, size_t *line);
/* Does again what a journal lists, up to the last line. */
bool document_replay(Document *document, const KeyValues *values, size_t *line);
