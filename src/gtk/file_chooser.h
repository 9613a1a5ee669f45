/* The only user of GtkFileChooserNative, which newer GTK replaces by GtkFileDialog. */
#pragma once

#include "gtk/window.h"

void file_chooser_show(Window *window, const FileRequest *request);
