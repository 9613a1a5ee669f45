#include "ui/graphics/theme.h"

const Theme *theme_for(bool dark)
{
    static const Theme LIGHT = {
        .background = 0xeef0f5ff,
        .surface = 0xffffffff,
        .figure = 0x4f535cff,
        .line = 0xd5d9e3ff,
        .text = 0x232733ff,
        .dim_text = 0x646b7dff,
        .accent = 0x145cb8ff,
        .good = 0x146c3fff,
        .bad = 0xb81a26ff,
    };
    static const Theme DARK = {
        .dark = true,
        .background = 0x1b1d24ff,
        .surface = 0x292c36ff,
        .figure = 0x6a6e78ff,
        .line = 0x3c404eff,
        .text = 0xf1f2f6ff,
        .dim_text = 0xa0a6b8ff,
        .accent = 0x78aeedff,
        .good = 0x78e0a0ff,
        .bad = 0xff8a82ff,
    };
    return dark ? &DARK : &LIGHT;
}

const Theme *theme_with_contrast(bool dark, bool high_contrast)
{
    static const Theme LIGHT = {
        .high_contrast = true,
        .background = 0xffffffff,
        .surface = 0xffffffff,
        .figure = 0x33363dff,
        .line = 0x000000ff,
        .text = 0x000000ff,
        .dim_text = 0x1c1c1cff,
        .accent = 0x0040b0ff,
        .good = 0x005a2bff,
        .bad = 0x9c0010ff,
    };
    static const Theme DARK = {
        .dark = true,
        .high_contrast = true,
        .background = 0x000000ff,
        .surface = 0x000000ff,
        .figure = 0x7c808aff,
        .line = 0xffffffff,
        .text = 0xffffffff,
        .dim_text = 0xe6e6e6ff,
        .accent = 0x9ccaffff,
        .good = 0x8cf5b4ff,
        .bad = 0xffa59eff,
    };
    if (!high_contrast)
        return theme_for(dark);
    return dark ? &DARK : &LIGHT;
}
