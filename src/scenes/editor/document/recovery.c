#include "scenes/editor/document/recovery.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "scenes/editor/document/stored_document.h"
#include "ui/store/state_file.h"

/* The journal may grow to SMALL, or to this share of a larger base, before a new base is due. */
enum { SMALL = 32 << 10, JOURNAL_SHARE = 64, SLOTS = 2 };
/* A state file holds 32 MiB. */
enum { LARGEST_DOCUMENT = 31 << 20 };

static StateFile base_file(const App *app, int slot)
{
    return (StateFile){.path = app_session_path(app, slot ? ".base-1" : ".base-0")};
}

static size_t size_of(const KeyValues *values)
{
    size_t size = 0;
    for (size_t i = 0; i < values->count; i++)
        size += strlen(values->lines[i].key) + strlen(values->lines[i].value);
    return size;
}

static uint64_t identity_of(const KeyValues *values)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < values->count; i++)
        hash = hash * 1000003 + hash_bytes(values->lines[i].value, strlen(values->lines[i].value));
    return hash;
}

static bool write_base(const App *app, Recovery *recovery, const KeyValues *whole)
{
    int slot = (recovery->slot + 1) % SLOTS;
    StateFile file = base_file(app, slot);
    bool written = state_file_write(&file, whole, NULL);
    state_file_close(&file);
    if (written)
        *recovery = (Recovery){true, slot, identity_of(whole), size_of(whole)};
    return written;
}

void recovery_store(const App *app, Recovery *recovery, Document *document, KeyValues *session)
{
    size_t journal = size_of(&document->journal);
    if (!recovery->has_base || document->journal_has_gap ||
        (journal > SMALL && journal > recovery->base_size / JOURNAL_SHARE)) {
        KeyValues whole = {0};
        document_limit_size(document, LARGEST_DOCUMENT);
        document_write(document, &whole);
        document_clear_journal(document);
        /* If no base can be written, the session has to hold it all, or report why it cannot. */
        recovery->has_base = size_of(&whole) > SMALL && !app_session_may_move(app) &&
                             write_base(app, recovery, &whole);
        if (!recovery->has_base)
            key_values_append(session, &whole);
        key_values_free(&whole);
    }
    if (recovery->has_base) {
        key_values_add(session, "base", "%d %016" PRIx64, recovery->slot, recovery->identity);
        key_values_append(session, &document->journal);
    }
}

static bool read_base(const App *app, Recovery *recovery, Document *document, const char *name)
{
    if (!scan_int(&name, 0, SLOTS - 1, &recovery->slot))
        return false;
    StateFile file = base_file(app, recovery->slot);
    KeyValues base = {0};
    size_t line = 0;
    recovery->identity = strtoull(name, NULL, 16);
    recovery->has_base = state_file_read(&file, &base, NULL) &&
                         identity_of(&base) == recovery->identity &&
                         document_read(document, &base, &line);
    recovery->base_size = size_of(&base);
    document_clear_journal(document);
    key_values_free(&base);
    state_file_close(&file);
    return recovery->has_base;
}

bool recovery_load(const App *app, Recovery *recovery, Document *document, const KeyValues *session,
                   size_t line)
{
    bool whole = strcmp(session->lines[line].key, "base") == 0
                     ? read_base(app, recovery, document, session->lines[line++].value)
                     : document_read(document, session, &line);
    return whole && document_replay(document, session, &line);
}

void recovery_clear(const App *app)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        StateFile file = base_file(app, slot);
        if (platform_file_time(file.path) >= 0)
            state_file_write(&file, &(KeyValues){0}, NULL);
        state_file_close(&file);
    }
}

void recovery_set_aside(App *app)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        StateFile file = base_file(app, slot);
        KeyValues base = {0};
        if (state_file_read(&file, &base, NULL) && base.count > 0)
            state_file_reject(&file, NULL);
        key_values_free(&base);
        state_file_close(&file);
    }
}
