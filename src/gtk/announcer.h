/* Passes Screen.speech on to a screen reader. */
#pragma once

#include "gtk/window.h"

void announcer_update(Window *window);
