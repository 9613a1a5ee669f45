/* How to play, and what Blast is. */
#pragma once

#include "base/buffer.h"
#include "ui/shell/app.h"

extern const HelpTopic BLAST_HELP[];

/* What `blast /?` prints and About shows. */
void blast_write_about(bool touch, Buffer *text);
