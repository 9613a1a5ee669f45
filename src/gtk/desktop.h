/* The clipboard, and starting our other programs. */
#pragma once

#include "gtk/window.h"

/* Fills in those parts of a host whose context is a Window. */
void desktop_serve(Host *host);
