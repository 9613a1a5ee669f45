/* Writes levels as text. */
#pragma once

#include "base/buffer.h"
#include "blast/pack.h"

void blast_text_write_level(const BlastLevel *level, Buffer *out);
void blast_text_write(const BlastPack *pack, Buffer *out);
