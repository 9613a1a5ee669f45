#include "scenes/editor/document/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

/* A session with no stamp has the bits of the file's time, after the damage on its unsaved line. */
static FileStamp read_stamp(const KeyValues *stored, const char *time_bits)
{
    const char *stamp = key_values_find(stored, "stamp");
    const char *source = key_values_find(stored, "pack");
    if (stamp)
        return strtoull(stamp, NULL, 16);
    union {
        unsigned long long bits;
        double seconds;
    } time = {strtoull(time_bits, NULL, 16)};
    return source && platform_file_time(source) == time.seconds ? file_stamp(source)
                                                                : FILE_STAMP_UNKNOWN;
}

static bool recover(EditorSession *session, App *app, Document *document, DocumentFile *file,
                    const KeyValues *stored)
{
    size_t line = 0;
    while (strcmp(stored->lines[line].key, EDITOR_UNSAVED_KEY) != 0)
        line++;
    const char *text = stored->lines[line++].value;
    int damaged = 0;
    if (!scan_int(&text, 0, 1, &damaged) || line == stored->count ||
        !recovery_load(app, &session->recovery, document, stored, line))
        return false;
    document_file_resume(file, key_values_find(stored, "pack"), read_stamp(stored, text), damaged);
    session->recovered_revision = document->revision;
    app_toast(app, _("Unsaved changes to “%s” were recovered."), document_file_name(file));
    return true;
}

bool editor_session_start(EditorSession *session, App *app, Document *document, DocumentFile *file,
                          const KeyValues *stored)
{
    document_start(document, (BlastPack){0});
    if (!stored) {
        recovery_set_aside(app);
        return true;
    }
    const char *shown = key_values_find(stored, "shown");
    const char *source = key_values_find(stored, "pack");
    int current = 0;
    if (!scan_int(&shown, 0, BLAST_MAX_LEVELS, &current))
        return false;
    if (!key_values_find(stored, EDITOR_UNSAVED_KEY)) {
        recovery_clear(app);
        if (source && strcmp(source, "-") != 0)
            document_file_load(file, document, source, NULL);
    } else if (!recover(session, app, document, file, stored)) {
        return false;
    }
    document_go_to(document, current);
    return true;
}

void editor_session_write(EditorSession *session, const App *app, Document *document,
                          const DocumentFile *file, bool discarded, KeyValues *stored)
{
    key_values_add(stored, "shown", "%d", document->current);
    if (file->source)
        key_values_add(stored, "pack", "%s", file->source);
    if (document_is_changed(document) && !discarded) {
        key_values_add(stored, "stamp", "%016" PRIx64, file->stamp);
        key_values_add(stored, EDITOR_UNSAVED_KEY, "%d", file->damaged);
        recovery_store(app, &session->recovery, document, stored);
    }
}

void editor_session_update(EditorSession *session, App *app, const Document *document,
                           bool discarded)
{
    if (session->seen_changes != document->changes || session->seen_discarded != discarded)
        app_changed(app);
    session->seen_changes = document->changes;
    session->seen_discarded = discarded;
}

bool editor_session_has_recovered(EditorSession *session, const Document *document,
                                  const DocumentFile *file, const char *path)
{
    char *full_name = document_file_full_name(path);
    bool recovered =
        session->recovered_revision == document->revision && document_file_is_at(file, full_name);
    session->recovered_revision = 0;
    free(full_name);
    return recovered;
}
