/* Between GDK's keys and the names in the action tables. */
#pragma once

#include <gtk/gtk.h>

/* The name of a key press on any layout, or NULL for a lone modifier. The caller frees it. */
char *key_name_of_event(GdkEvent *event);
/* Such as "<Control>z" for the first key in a list of names. The caller frees it. */
char *key_accelerator(const char *keys);
/* The same key as people read it, such as "Ctrl+Z". */
char *key_label(const char *keys);
