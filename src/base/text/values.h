/* The values that programs and spreadsheets keep in a cell, besides single characters. */
#pragma once

#include "base/text/source.h"

/* The character that a value such as True, None, -1 or 2.0 stands for; 0 for anything else. */
int32_t text_value_as_cell(TextSpan value);
/* Removes the next word, and the blanks before it. */
TextSpan text_take_word(TextSpan *rest);
