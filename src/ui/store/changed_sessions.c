#include "ui/store/changed_sessions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "ui/store/kept_games.h"

/* Sessions that were set aside leave gaps in the numbers. */
enum { WIDEST_GAP = 16, LARGEST_SESSION = 32 << 20 };

static uint64_t *hash_at(SeenSessions *seen, size_t index)
{
    seen->hashes = grow(seen->hashes, &seen->capacity, index + 1, sizeof *seen->hashes);
    while (seen->count <= index)
        seen->hashes[seen->count++] = 0;
    return &seen->hashes[index];
}

/* Returns the file's time, or -1. */
static double read_session(const char *game, size_t index, Buffer *bytes)
{
    char name[64];
    SET_TEXT(name, "%s-session-%zu", game, index + 1);
    char *path = NULL;
    platform_state_path(name, &path);
    double time = platform_file_time(path);
    if (time >= 0 && platform_read_file(path, LARGEST_SESSION, bytes) != 0)
        time = -1;
    free(path);
    return time;
}

bool seen_sessions_next_changed(SeenSessions *seen, const char *game, KeyValues *session)
{
    Buffer oldest = {0};
    double oldest_time = -1;
    size_t oldest_index = 0;
    for (size_t i = 0, end = WIDEST_GAP; i < end; i++) {
        Buffer bytes = {0};
        double time = read_session(game, i, &bytes);
        if (time >= 0)
            end = i + 1 + WIDEST_GAP;
        if (time >= 0 && (oldest_time < 0 || time < oldest_time) &&
            hash_bytes(bytes.data, bytes.length) != *hash_at(seen, i)) {
            buffer_clear(&oldest);
            buffer_add(&oldest, buffer_text(&bytes), bytes.length);
            oldest_time = time;
            oldest_index = i;
        }
        buffer_free(&bytes);
    }
    if (oldest_time >= 0) {
        *hash_at(seen, oldest_index) = hash_bytes(oldest.data, oldest.length);
        /* A damaged one gives no lines. The window that resumes it will say so. */
        key_values_decode(oldest.data, oldest.length, session);
    }
    buffer_free(&oldest);
    return oldest_time >= 0;
}

void seen_sessions_free(SeenSessions *seen)
{
    free(seen->hashes);
    *seen = (SeenSessions){0};
}

void seen_sessions_save(const SeenSessions *seen, KeyValues *values)
{
    for (size_t i = 0; i < seen->count; i++)
        key_values_add(values, "seen", "%016" PRIx64, seen->hashes[i]);
}

size_t seen_sessions_load(SeenSessions *seen, const KeyValues *values)
{
    size_t line = 0;
    for (; line < values->count && strcmp(values->lines[line].key, "seen") == 0; line++) {
        const char *text = values->lines[line].value;
        if (!scan_hash(&text, hash_at(seen, line)))
            break;
    }
    return line;
}
