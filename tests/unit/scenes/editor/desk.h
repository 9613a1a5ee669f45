/* Works the editor with no window. */
#pragma once

#include "scenes/editor/document/damage.h"
#include "scenes/editor/editor.h"
#include "ui/harness.h"
#include "unit.h"

/* Starts the editor on a file of that name in the harness's folder. */
void desk_open_bytes(Harness *desk, const char *name, const char *bytes, size_t length);
/* The same, for level text in "pack.blast". */
void desk_open(Harness *desk, const char *text);
/* Stores the session, and starts again as after a crash. */
void desk_crash(Harness *desk);
void desk_drag(Harness *desk, PointerButton button, Cell from, Cell to);
/* Presses a key that asks a question, and answers it. */
void desk_answer(Harness *desk, const char *key, const char *text);
void desk_wait_for_solver(Harness *desk);
/* The caller frees it. */
char *desk_pack_text(const Harness *desk);
const BlastLevel *desk_level(const Harness *desk);
GalleryItem desk_item(const Harness *desk, int index);

/* Rows with slashes between them. */
void assert_map(const Harness *desk, const char *rows);
void assert_pack(const Harness *desk, const char *text);
void assert_file(const Harness *desk, const char *name, const char *bytes, size_t length);
#define assert_file_is(desk, name, literal) assert_file(desk, name, literal, sizeof(literal) - 1)
#define assert_card(desk, text) assert_string_equal((desk)->screen.view.card.heading, text)
