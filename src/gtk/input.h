/* Passes keys, the pointer and dropped files to the shell. */
#pragma once

#include "gtk/window.h"

void input_install(Window *window);
