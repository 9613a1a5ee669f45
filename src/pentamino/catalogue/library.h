/* The figures that are built in, from data/library/. Nothing is read until it is asked for. */
#pragma once

#include <stddef.h>

#include "pentamino/game.h"

typedef enum {
    PENTA_RECTANGLES,
    PENTA_HOLES,
    PENTA_GEOMETRIC,
    PENTA_ENLARGED,
    PENTA_ALPHABET,
    PENTA_DIGITS,
    PENTA_ANIMALS,
    PENTA_THINGS,
    PENTA_CATEGORIES,
} PentaCategory;

enum { PENTA_ID_SIZE = 32, PENTA_ENTRY_NAME_SIZE = 64, PENTA_MAX_DIFFICULTY = 5 };

/* A plain value, which stays good for as long as the program runs. */
typedef struct {
    char id[PENTA_ID_SIZE]; /* a-z, 0-9 and '-'; never changes */
    char name[PENTA_ENTRY_NAME_SIZE];
    PentaCategory category;
    int64_t distinct, total; /* as penta_count() finds them */
    int difficulty;          /* from 1 */
    bool retired;            /* it has been redrawn under another id */
    const char *text;        /* figure text, with no NUL at its end */
    size_t text_length;
} PentaEntry;

/* Start from {0}. Steps to the next entry, category by category. False after the last. */
bool penta_library_next(PentaEntry *entry);
/* `id` has no '@'. False, with `entry` untouched, if there is no such figure. */
bool penta_library_find(const char *id, PentaEntry *entry);
/* Named, and centred on the field, with every piece in the tray. */
PentaGame penta_library_game(const PentaEntry *entry);

/* The same two steps for any `data` in the library's form. */
bool penta_entry_next(const char *data, PentaEntry *entry);
bool penta_entry_find(const char *data, const char *id, PentaEntry *entry);

/* Translated. */
const char *penta_category_name(PentaCategory category);
/* From 1 to PENTA_MAX_DIFFICULTY, for a figure with `total` solutions. */
int penta_difficulty(int64_t total);
