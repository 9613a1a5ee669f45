/* The sound effects are computed, not recorded. Each is a few voices that swell, glide from one
 * pitch to another and die away. */
#pragma once

#include "ui/sound/sound.h"

/* Samples are mono, signed and of 16 bits. */
enum { SOUND_RATE = 44100 };

/* The caller frees the samples. */
int16_t *sound_render(Sound sound, size_t *count);
