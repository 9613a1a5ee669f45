#include "scenes/registry.h"

#include "scenes/blast/blast_app.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"

const AppKind *const GAMES[] = {&PENTAMINO_APP, &BLAST_APP, NULL};
const AppKind *const APPS[] = {&PENTAMINO_APP, &BLAST_APP, &EDITOR_APP, NULL};
