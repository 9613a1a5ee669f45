/* The characters that people draw with. */
#pragma once

#include "base/text/source.h"

/* As text_take(), and with any of the invisible characters that make it an emoji. */
static inline int32_t text_take_mark(TextSpan *span)
{
    enum { AS_TEXT = 0xfe0e, AS_EMOJI = 0xfe0f, KEYCAP = 0x20e3 };
    int32_t mark = text_take(span);
    for (int32_t next; (next = text_first(*span)) == AS_TEXT || next == AS_EMOJI || next == KEYCAP;)
        text_take(span);
    return mark;
}

/* Of a Latin or Cyrillic letter. Any other character comes back as it is. */
static inline int32_t text_capital(int32_t character)
{
    bool is_small =
        (character >= 'a' && character <= 'z') || (character >= 0x430 && character <= 0x44f);
    return is_small ? character - 0x20 : character;
}

/* □ ▢ ▫ ◻ ◽ ☐ ⬜ */
static inline bool text_is_white_square(int32_t character)
{
    return character == 0x25a1 || character == 0x25a2 || character == 0x25ab ||
           character == 0x25fb || character == 0x25fd || character == 0x2610 || character == 0x2b1c;
}
