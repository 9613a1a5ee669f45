/* The field in words, for a screen reader. */
#pragma once

#include "scenes/pentamino/play/play.h"
#include "ui/shell/view.h"

void penta_speak_of_play(const PentaPlay *play, View *view);
