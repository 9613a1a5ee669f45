#pragma once

#include "ui/shell/app.h"

extern const AppKind BLAST_APP;

/* What `blast /?` prints and About shows. */
const char *blast_about_text(void);
