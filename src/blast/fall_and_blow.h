/* What moves after a removal. Only rules.c calls this; `report` may be NULL. */
#pragma once

#include "blast/rules.h"

void blast_fall(BlastMap *map, const BlastCellSet *removed, BlastReport *report);
void blast_blow(BlastMap *map, BlastReport *report);
