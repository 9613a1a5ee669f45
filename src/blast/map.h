/* A Blast map and the things on it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

enum {
    BLAST_MAX_WIDTH = 37,
    BLAST_MAX_HEIGHT = 19,
    BLAST_MAX_CELLS = BLAST_MAX_WIDTH * BLAST_MAX_HEIGHT,
    BLAST_COLOURS = 5,
};

/* Blocks are 1 to BLAST_COLOURS. The bytes of a .LVL file are a separate table, in
 * element_traits.c. */
typedef enum {
    BLAST_EMPTY = 0,
    BLAST_BOMB = BLAST_COLOURS + 1,
    BLAST_BRIDGE,
    BLAST_DETONATOR,
    BLAST_FAN_LEFT,
    BLAST_FAN_RIGHT,
    BLAST_ELEMENTS,
} BlastElement;

/* Cells outside the width and height are empty, so maps can be compared as bytes. */
typedef struct {
    uint8_t width;
    uint8_t height;
    uint8_t cells[BLAST_MAX_HEIGHT][BLAST_MAX_WIDTH];
} BlastMap;

typedef struct {
    bool has[BLAST_MAX_HEIGHT][BLAST_MAX_WIDTH];
    int count;
} BlastCellSet;

static inline bool blast_is_block(int element)
{
    return element >= 1 && element <= BLAST_COLOURS;
}

static inline bool blast_is_fan(int element)
{
    return element == BLAST_FAN_LEFT || element == BLAST_FAN_RIGHT;
}

/* Never falls, and cuts its column into segments. */
static inline bool blast_is_fixed(int element)
{
    return element == BLAST_BRIDGE || blast_is_fan(element);
}

bool blast_map_contains(const BlastMap *map, Cell cell);
/* Empty outside the map. */
int blast_map_at(const BlastMap *map, Cell cell);
int blast_map_count(const BlastMap *map, int element);
int blast_map_count_blocks(const BlastMap *map);

/* The characters of level text: . 1-5 * = ! < > */
char blast_element_char(int element);
/* -1 for any other character. */
int blast_element_from_char(int32_t character);
void blast_map_row(const BlastMap *map, int y, char row[BLAST_MAX_WIDTH + 1]);
