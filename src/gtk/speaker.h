/* Plays sounds through a PulseAudio or PipeWire server, and keeps quiet if there is none. */
#pragma once

#include "ui/sound/sound.h"

typedef struct Speaker Speaker;

/* It lasts as long as the process, since a sound may still be playing when the window closes. */
Speaker *speaker_new(void);
/* Returns at once. */
void speaker_play(Speaker *speaker, Sound sound);
