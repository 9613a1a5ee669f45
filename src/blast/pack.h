/* Levels, and the packs that hold them in order. */
#pragma once

#include <stddef.h>

#include "blast/rules.h"

enum { BLAST_MAX_LEVELS = 10000, BLAST_MAX_BOMBS = 99, BLAST_MAX_FILE_SIZE = 16 << 20 };
enum { BLAST_CHAPTER_SIZE = 64, BLAST_NOTE_SIZE = 512, BLAST_CREDIT_SIZE = 128 };

typedef struct {
    BlastMap map;
    int bombs;
    char *title;    /* owned; printable UTF-8, or NULL */
    Cell *solution; /* owned; as written in the file, so not known to win; or NULL */
    int solution_length;
    int fault;                        /* 0, or the error number that keeps this level from play */
    char chapter[BLAST_CHAPTER_SIZE]; /* the name of the chapter that starts here, or "" */
    char *note;                       /* owned; what the author tells the player, or NULL */
} BlastLevel;

/* What a pack calls itself, and who made it. Either may be "". */
typedef struct {
    char name[BLAST_CREDIT_SIZE];
    char author[BLAST_CREDIT_SIZE];
} BlastCredits;

/* Start from {0}. Level number N is levels[N - 1]; faulty levels keep their places. */
typedef struct {
    BlastLevel *levels;
    int count;
    size_t capacity;
    BlastCredits credits;
} BlastPack;

/* Appends a zeroed level. The pointer holds until the next call. */
BlastLevel *blast_pack_add(BlastPack *pack);
int blast_pack_count_playable(const BlastPack *pack);
/* The name of the chapter that holds the level of that number, or NULL. */
const char *blast_pack_chapter(const BlastPack *pack, int number);
/* How many chapters start at or before that level. */
int blast_pack_chapter_number(const BlastPack *pack, int number);
void blast_pack_free(BlastPack *pack);
void blast_level_free(BlastLevel *level);

/* The copy owns its title, note and solution. */
BlastLevel blast_level_copy(const BlastLevel *level);
/* Copies the moves. A count of 0 leaves the level with no solution. */
void blast_level_set_solution(BlastLevel *level, const Cell *moves, int count);
/* The blasts that the stored solution takes, or 0 if there is none or it does not win. */
int blast_level_solution_blasts(const BlastLevel *level);

BlastGame blast_level_start(const BlastLevel *level);
/* Names a level by its bombs and map alone. Results are stored under it, so it never changes. */
uint64_t blast_level_key(const BlastLevel *level);
