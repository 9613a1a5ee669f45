/* How to play, and what Blast is. */
#pragma once

#include "ui/shell/app.h"

extern const HelpTopic BLAST_HELP[];

/* What `blast /?` prints and About shows. */
const char *blast_about_text(void);
