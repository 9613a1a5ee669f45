#include "ui/theme.h"

const Theme *theme_for(bool dark)
{
    static const Theme LIGHT = {
        .background = 0xeef0f5ff,
        .surface = 0xffffffff,
        .line = 0xd5d9e3ff,
        .text = 0x232733ff,
        .dim_text = 0x646b7dff,
        .accent = 0x1c71d8ff,
        .good = 0x1a7f4bff,
        .bad = 0xc01c28ff,
    };
    static const Theme DARK = {
        .dark = true,
        .background = 0x1b1d24ff,
        .surface = 0x292c36ff,
        .line = 0x3c404eff,
        .text = 0xf1f2f6ff,
        .dim_text = 0xa0a6b8ff,
        .accent = 0x78aeedff,
        .good = 0x78e0a0ff,
        .bad = 0xff7b72ff,
    };
    return dark ? &DARK : &LIGHT;
}
