#include "scenes/registry.h"

#include "scenes/blast/blast_app.h"
#include "scenes/pentamino/pentamino_app.h"

const AppKind *const GAMES[] = {&PENTAMINO_APP, &BLAST_APP, NULL};
