/* Sheets as PNG, as PDF and on a printer. */
#pragma once

#include "gtk/window.h"

void printing_serve(Host *host);
