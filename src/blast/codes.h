/* The five-digit code of each level number. Players write these down: they never change. */
#pragma once

enum { BLAST_CODE_DIGITS = 5 };

/* From 10000 to 99999, for a level from 1 to BLAST_MAX_LEVELS. */
int blast_level_code(int level);
/* 0 if the code is no level's. */
int blast_code_level(int code);
