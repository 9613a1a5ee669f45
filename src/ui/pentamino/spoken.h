/* The field in words, for a screen reader. */
#pragma once

#include "ui/pentamino/play.h"
#include "ui/view.h"

void penta_speak_of_play(const PentaPlay *play, View *view);
