/* The beginner's course, from data/course.txt: small pictures, each with its own pieces, from the
 * easiest to the hardest. Its entries have no category. */
#pragma once

#include "pentamino/catalogue/library.h"

/* The number, and the picture's name. */
#define PENTA_COURSE_NAME N_("Course %d: %s")

/* Start from {0}. Steps to the next challenge. False, with no change, after the last. */
bool penta_course_next(PentaEntry *step);
/* These two leave `step` untouched if there is none. */
bool penta_course_find(const char *id, PentaEntry *step);
/* The challenge with this game's name, figure and pieces, however it lies on the field. */
bool penta_course_recognise(const PentaGame *game, PentaEntry *step);
PentaGame penta_course_game(const PentaEntry *step);
/* From 1. */
int penta_course_number(const PentaEntry *step);
/* What that challenge teaches, translated; "" after the first few. */
const char *penta_course_lesson(const PentaEntry *step, bool by_touch);
