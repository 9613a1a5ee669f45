/* Passes Screen.speech on to a screen reader. */
#pragma once

#include "gtk/window.h"

void announcer_update(Window *window);
/* Orca ignores a control that it did not see take the focus. So from now on, any frame that becomes
 * active, GTK's own dialogs too, focuses its focused control anew. */
void announcer_install(void);
