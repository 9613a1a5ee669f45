#include "ui/store/state_file.h"

#include <errno.h>
#include <stdlib.h>

#include "base/text/utf8.h"

enum { LARGEST_STATE_FILE = 32 << 20 };

void state_file_open(StateFile *file, const char *name)
{
    *file = (StateFile){0};
    /* If the folder cannot be made, the first write fails and says so. */
    platform_state_path(name, &file->path);
}

void state_file_close(StateFile *file)
{
    platform_unlock(file->lock);
    free(file->path);
    *file = (StateFile){0};
}

double state_file_peek(const char *name, KeyValues *values)
{
    StateFile file;
    state_file_open(&file, name);
    Buffer bytes = {0};
    double time = platform_file_time(file.path);
    if (time >= 0 && platform_read_file(file.path, LARGEST_STATE_FILE, &bytes) == 0)
        key_values_decode(bytes.data, bytes.length, values);
    buffer_free(&bytes);
    state_file_close(&file);
    return time;
}

/* Larger is later. A date in the future says nothing of when a game was played, so such files, and
 * restored ones, come after all others, in their own order. A missing file comes last. */
static double recency(double time, const KeyValues *session)
{
    /* A file server's clock may be a little ahead. */
    enum { TOLERATED_SECONDS = 60 };
    bool misleads = time > platform_clock() + TOLERATED_SECONDS ||
                    key_values_find(session, SESSION_RESTORED_KEY);
    return misleads ? -1 / time : time;
}

void state_file_claim_session(StateFile *file, const char *game, const char *urgent_key)
{
    *file = (StateFile){0};
    double newest = 0;
    bool has_urgent = false;
    for (int slot = 1; slot <= SESSIONS_ALWAYS_TRIED || !file->path; slot++) {
        char name[64];
        SET_TEXT(name, "%s-session-%d", game, slot);
        StateFile candidate;
        state_file_open(&candidate, name);
        KeyValues session = {0};
        double time = recency(state_file_peek(name, &session), &session);
        bool urgent = urgent_key && key_values_find(&session, urgent_key);
        key_values_free(&session);
        bool better = !file->path || (urgent == has_urgent ? time > newest : urgent);
        if (better && platform_lock(candidate.path, false, &candidate.lock) != EWOULDBLOCK) {
            state_file_close(file);
            *file = candidate;
            newest = time;
            has_urgent = urgent;
        } else {
            state_file_close(&candidate);
        }
    }
}

static void set_aside(StateFile *file, const char *cause, Findings *findings)
{
    Buffer aside = {0};
    int error = EEXIST;
    for (int number = 1; error == EEXIST; number++) {
        buffer_clear(&aside);
        buffer_printf(&aside, "%s.aside-%d", file->path, number);
        error = platform_rename(file->path, aside.data);
    }
    file->in_the_way = error != 0;
    if (error)
        findings_fault(findings, (Place){0},
                       _("%s: %s. It is left as it is, and nothing will be stored in its place."),
                       file->path, cause);
    else
        findings_fault(findings, (Place){0}, _("%s: %s. It has been set aside as %s."), file->path,
                       cause, aside.data);
    buffer_free(&aside);
}

void state_file_reject(StateFile *file, Findings *findings)
{
    set_aside(file, _("the file is damaged"), findings);
}

bool state_file_read(StateFile *file, KeyValues *values, Findings *findings)
{
    if (file->in_the_way || platform_file_time(file->path) < 0)
        return false;
    Buffer bytes = {0};
    int error = platform_read_file(file->path, LARGEST_STATE_FILE, &bytes);
    KeyValuesResult result =
        error ? KEY_VALUES_DAMAGED : key_values_decode(bytes.data, bytes.length, values);
    buffer_free(&bytes);
    if (error)
        set_aside(file, platform_error_text(error), findings);
    else if (result == KEY_VALUES_NEWER)
        set_aside(file, _("the file is from a newer version of the game"), findings);
    else if (result == KEY_VALUES_DAMAGED)
        state_file_reject(file, findings);
    return result == KEY_VALUES_READ;
}

bool state_file_write(StateFile *file, const KeyValues *values, Findings *findings)
{
    if (file->in_the_way) {
        /* The player was told when it was read. */
        file->failing = true;
        file->error = EEXIST;
        return false;
    }
    Buffer bytes = {0};
    key_values_encode(values, &bytes);
    int error = bytes.length > LARGEST_STATE_FILE
                    ? EFBIG
                    : platform_write_file(file->path, bytes.data, bytes.length);
    buffer_free(&bytes);
    if (error && !file->failing)
        findings_fault(findings, (Place){0},
                       _("%s could not be written: %s. You can play on, but closing the game would "
                         "lose what is new."),
                       platform_shown_path(file->path), platform_error_text(error));
    file->failing = error != 0;
    file->error = error;
    return !error;
}
