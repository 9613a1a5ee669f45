/* Whether bytes are a sound .pmn file. */
#pragma once

#include <stdint.h>

#include "base/findings.h"

/* Reports the first wrong byte, and a file that ends too soon. */
bool pmn_is_sound(const uint8_t *bytes, size_t length, const char *file, Findings *findings);
