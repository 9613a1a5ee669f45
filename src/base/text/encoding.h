/* Conversion between character encodings, named as iconv names them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

#define ENCODING_UTF8 "UTF-8"
#define ENCODING_UTF16_LE "UTF-16LE"
#define ENCODING_UTF16_BE "UTF-16BE"
#define ENCODING_WINDOWS_1251 "WINDOWS-1251"

/* Appends to `out`. False, with nothing added, if anything cannot be converted exactly. */
bool encoding_convert(const char *from, const char *to, const void *bytes, size_t length,
                      Buffer *out);
