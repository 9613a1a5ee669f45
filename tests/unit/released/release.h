/* Opens what release bf04713 stored, and compares what a player sees with what that build showed.
 * These tests look through the shell alone, so they hold however the scenes are built. */
#pragma once

#include "ui/harness.h"
#include "unit.h"

/* Sets the date, as YYYYMMDD, that the games take for today. */
void set_today(int date);

/* Starts on a copy of that folder of state files. With NULL, nothing is stored yet. */
void open_released(Harness *harness, const AppKind *kind, const char *folder);
/* Fails if a file was set aside. */
void close_released(Harness *harness);

/* Fails if the action is disabled or brings up a dialog. */
void act(Harness *harness, const char *action, const char *argument);
bool is_switched_on(const Harness *harness, const char *action);
GalleryItem gallery_item(const Harness *harness, int index);

typedef void Observer(Harness *harness, Buffer *seen);
/* Observes the present position, each one back to the first, and then each one up to the last. */
void observe_undo_list(Harness *harness, Observer *observe, Buffer *seen);
/* Follows and observes each link in that file of links/. */
void observe_links(Harness *harness, const char *name, Observer *observe, Buffer *seen);
/* Compares with that file of seen/, names the first line that differs, and frees `seen`. */
void assert_as_released(Buffer *seen, const char *name);
