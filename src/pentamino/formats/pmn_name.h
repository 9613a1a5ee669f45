/* The field's name in a .pmn file: 20 bytes of Windows-1251. */
#pragma once

#include "base/findings.h"
#include "pentamino/formats/pmn_layout.h"

/* A byte that is no printable character becomes U+FFFD, with a note. */
void pmn_name_read(const uint8_t bytes[PMN_NAME_SIZE], const char *file, char name[PENTA_NAME_SIZE],
                   Findings *findings);
/* Notes each way in which the bytes fall short of the name. */
void pmn_name_write(const char *name, const char *file, uint8_t bytes[PMN_NAME_SIZE],
                    Findings *findings);
