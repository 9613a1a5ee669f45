/* Each sound has a thread and a connection of its own. So the server does the mixing, a slow one
 * never holds up the window, and between sounds nothing is left to wake the process. */
#include "gtk/speaker.h"

#include <glib.h>
#include <pulse/simple.h>
#include <stdlib.h>

#include "ui/sound/synthesis.h"

enum { MOST_AT_ONCE = 6, BUFFER_MILLISECONDS = 60 };

struct Speaker {
    int playing; /* atomic */
};

typedef struct {
    Speaker *speaker;
    Sound sound;
    char *server;
} Playback;

Speaker *speaker_new(void)
{
    return g_new0(Speaker, 1);
}

/* Left to search for a server, libpulse may start one, make folders and print complaints. */
static char *find_server(void)
{
    const char *named = g_getenv("PULSE_SERVER");
    const char *folder = g_getenv("XDG_RUNTIME_DIR");
    if (named && *named)
        return g_strdup(named);
    if (!folder || !g_path_is_absolute(folder))
        return NULL;
    g_autofree char *socket = g_build_filename(folder, "pulse", "native", NULL);
    return g_file_test(socket, G_FILE_TEST_EXISTS) ? g_strconcat("unix:", socket, NULL) : NULL;
}

static void send_sound(const char *server, Sound sound)
{
    const pa_sample_spec format = {PA_SAMPLE_S16NE, SOUND_RATE, 1};
    const pa_buffer_attr buffer = {
        .maxlength = UINT32_MAX,
        .tlength = SOUND_RATE * sizeof(int16_t) * BUFFER_MILLISECONDS / 1000,
        .prebuf = UINT32_MAX,
        .minreq = UINT32_MAX,
    };
    pa_simple *stream = pa_simple_new(server, "Pentablast", PA_STREAM_PLAYBACK, NULL,
                                      g_get_prgname(), &format, NULL, &buffer, NULL);
    if (!stream)
        return;
    size_t count = 0;
    int16_t *samples = sound_render(sound, &count);
    if (pa_simple_write(stream, samples, count * sizeof *samples, NULL) == 0)
        pa_simple_drain(stream, NULL);
    pa_simple_free(stream);
    free(samples);
}

static void finish(Playback *playback)
{
    g_atomic_int_add(&playback->speaker->playing, -1);
    g_free(playback->server);
    g_free(playback);
}

static void *play(void *data)
{
    Playback *playback = data;
    send_sound(playback->server, playback->sound);
    finish(playback);
    return NULL;
}

void speaker_play(Speaker *speaker, Sound sound)
{
    char *server = g_atomic_int_get(&speaker->playing) < MOST_AT_ONCE ? find_server() : NULL;
    if (!server)
        return;
    Playback *playback = g_new(Playback, 1);
    *playback = (Playback){speaker, sound, server};
    g_atomic_int_inc(&speaker->playing);
    GThread *thread = g_thread_try_new("sound", play, playback, NULL);
    if (thread)
        g_thread_unref(thread);
    else
        finish(playback);
}
