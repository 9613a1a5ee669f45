/* Stands in for the platform, by the linker's --wrap: files are in memory, the date is fixed and no
 * job starts. So a path in an input reaches nothing real, and every run can be repeated. */
#pragma once

#include "ui/shell/shell.h"

App *sandbox_start(const AppKind *kind);
/* A small pack, which is quicker to read than the campaign. */
void sandbox_add_levels(const char *path);
/* Makes a state file of the input's whole lines, up to the checksum that it may have. */
void sandbox_seal(const uint8_t *bytes, size_t length, Buffer *file);
/* Forgets every file. State files have their bare names as paths. */
void sandbox_clear(void);
