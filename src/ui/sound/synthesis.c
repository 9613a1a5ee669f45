#include "ui/sound/synthesis.h"

#include <math.h>

#include "base/memory.h"
#include "base/random.h"

enum { MOST_VOICES = 6 };

/* A sine, a sine with a quickly fading overtone, and noise with nothing much above the pitch. */
typedef enum { THUD, CHIME, NOISE, BREEZE } Timbre;

typedef struct {
    Timbre timbre;
    double start; /* seconds */
    double length;
    double from; /* hertz */
    double to;
    double loudness;
} Voice;

/* clang-format off */
#define NOTE(start, length, pitch) {CHIME, start, length, pitch, pitch, 0.16}

static const Voice EFFECTS[SOUND_COUNT][MOST_VOICES] = {
    [SOUND_BLAST] = {{NOISE, 0, 0.32, 1800, 160, 0.26}, {THUD, 0, 0.24, 170, 55, 0.3}},
    [SOUND_BOMB_TAKEN] = {NOTE(0, 0.1, 784), NOTE(0.06, 0.22, 1175)},
    [SOUND_DETONATOR] = {{CHIME, 0, 0.05, 1400, 1400, 0.1}, {NOISE, 0.04, 0.65, 2600, 90, 0.28},
                         {THUD, 0.04, 0.5, 130, 38, 0.32}},
    [SOUND_FALL] = {{THUD, 0, 0.1, 190, 90, 0.26}, {NOISE, 0, 0.04, 900, 500, 0.1}},
    [SOUND_FAN] = {{BREEZE, 0, 0.4, 350, 1300, 0.2}},
    [SOUND_WIN] = {NOTE(0, 0.25, 523.3), NOTE(0.1, 0.25, 659.3), NOTE(0.2, 0.25, 784),
                   NOTE(0.3, 0.6, 1046.5), NOTE(0.3, 0.6, 659.3)},
    [SOUND_LOSS] = {NOTE(0, 0.3, 392), NOTE(0.17, 0.3, 311.1), {CHIME, 0.34, 0.5, 261.6, 247, 0.2}},
    [SOUND_REFUSAL] = {NOTE(0, 0.09, 220), NOTE(0.09, 0.12, 185)},
    [SOUND_PICK_UP] = {{THUD, 0, 0.07, 420, 680, 0.16}},
    [SOUND_PUT_DOWN] = {{THUD, 0, 0.09, 300, 170, 0.26}, {NOISE, 0, 0.025, 2400, 1200, 0.1}},
    [SOUND_TURN] = {{CHIME, 0, 0.04, 740, 880, 0.09}, {CHIME, 0.035, 0.04, 880, 990, 0.07}},
    [SOUND_SOLVED] = {NOTE(0.05, 0.3, 587.3), NOTE(0.14, 0.3, 740), NOTE(0.23, 0.3, 880),
                      NOTE(0.32, 0.3, 987.8), NOTE(0.41, 0.55, 1174.7), NOTE(0.41, 0.55, 740)},
};
/* clang-format on */

static size_t samples_in(double seconds)
{
    return (size_t)(seconds * SOUND_RATE);
}

/* Starts and ends at nothing, or the speaker would click. */
static double envelope(const Voice *voice, double part)
{
    const double attack = 0.004;
    if (voice->timbre == BREEZE)
        return (1 - cos(TAU * part)) / 2;
    return fmin(1, part * voice->length / attack) * (1 - part) * exp(-2 * part);
}

/* Two low-pass filters in a row, made about equally loud at every pitch. */
static double next_noise(Random *random, double filters[2], double pitch)
{
    double openness = 1 - exp(-TAU * pitch / SOUND_RATE);
    double white = 2 * random_fraction(random) - 1;
    filters[0] += openness * (white - filters[0]);
    filters[1] += openness * (filters[0] - filters[1]);
    return 1.5 * filters[1] / sqrt(openness);
}

static void add_voice(const Voice *voice, int16_t *samples)
{
    Random random = {1};
    double filters[2] = {0};
    double phase = 0;
    size_t count = samples_in(voice->length);
    for (size_t i = 0; i < count; i++) {
        double part = (double)i / (double)count;
        double pitch = voice->from * pow(voice->to / voice->from, part);
        phase += TAU * pitch / SOUND_RATE;
        bool is_noise = voice->timbre == NOISE || voice->timbre == BREEZE;
        double wave = is_noise ? next_noise(&random, filters, pitch) : sin(phase);
        if (voice->timbre == CHIME)
            wave += 0.4 * exp(-5 * part) * sin(3 * phase);
        double level = wave * envelope(voice, part) * voice->loudness * INT16_MAX;
        samples[i] = (int16_t)fmax(INT16_MIN, fmin(samples[i] + level, INT16_MAX));
    }
}

int16_t *sound_render(Sound sound, size_t *count)
{
    const Voice *voices = EFFECTS[sound];
    *count = 0;
    for (int i = 0; i < MOST_VOICES; i++) {
        size_t end = samples_in(voices[i].start) + samples_in(voices[i].length);
        *count = end > *count ? end : *count;
    }
    int16_t *samples = allocate(*count, sizeof *samples);
    for (int i = 0; i < MOST_VOICES; i++)
        add_voice(&voices[i], samples + samples_in(voices[i].start));
    return samples;
}
