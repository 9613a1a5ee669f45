/* The key `solution:` of level text. */
#pragma once

#include "base/text/reader.h"
#include "blast/pack.h"

/* A level plays as well without its solution, so a bad one gets a note and is no fault. */
void blast_text_read_solution(TextReader *text, const TextLine *line, BlastLevel *level);
