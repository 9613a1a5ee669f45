/* The numbers that actions get as their argument. Text that is not a number counts as 0. */
#pragma once

#include "base/cell.h"

int argument_number(const char *text);
/* From "columns rows". */
Cell argument_offset(const char *text);
