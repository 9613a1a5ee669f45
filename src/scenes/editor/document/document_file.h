/* The file that the document was read from or last saved to. Nothing here asks a question. */
#pragma once

#include "base/findings.h"
#include "scenes/editor/document/document.h"
#include "ui/files/file_stamp.h"

/* Start from {0}. */
typedef struct {
    char *source;    /* a full path, the name of a built-in pack, or NULL */
    FileStamp stamp; /* of the file when it was read or written */
    bool damaged;    /* it holds more than could be read */
} DocumentFile;

void document_file_free(DocumentFile *file);
/* What the pack is called. */
const char *document_file_name(const DocumentFile *file);
bool document_file_is_at(const DocumentFile *file, const char *full_name);
/* Whether the path, which may be NULL, ends in .blast or .LVL. */
bool path_names_pack_format(const char *path);
/* One spelling for each source, which holds in any folder. The caller frees it. */
char *document_file_full_name(const char *source);

/* False, with nothing changed, if no level could be read. */
bool document_file_load(DocumentFile *file, Document *document, const char *source,
                        Findings *findings);
/* Starts a new pack that will be saved as `source`, which may be NULL. */
void document_file_start_empty(DocumentFile *file, Document *document, const char *source);
/* For a document that was recovered: the file as it was when that was read. */
void document_file_resume(DocumentFile *file, const char *source, FileStamp stamp, bool damaged);
bool level_has_fans(const BlastLevel *level);
/* As blast_pack_encode(), with damaged levels as they are shown. */
bool document_encode(const Document *document, bool without_fans, const char *name,
                     const Buffer *own_file, Buffer *out, Findings *findings);
/* The document has been written to `path`. False if that was only an export: a .LVL file becomes
 * the document's own only in place of another binary one. */
bool document_file_note_saved(DocumentFile *file, Document *document, const char *path,
                              FileStamp stamp);
/* A part of the document has been written to `path`, which may be its own file. */
void document_file_note_exported(DocumentFile *file, const char *path, FileStamp stamp);
