/* Writes JSON for the page. Jansson is not built for WebAssembly, and this needs no more. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* `key` is NULL in an array and at the top. `bracket` is one of { [ } ]. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);
/* NULL is written as the empty string. */
void json_text(Buffer *out, const char *key, const char *text);
/* What is not finite is written as null. */
void json_number(Buffer *out, const char *key, double number);
void json_flag(Buffer *out, const char *key, bool flag);
