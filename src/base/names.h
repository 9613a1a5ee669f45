/* The names of built-in figures, levels, chapters and packs, and the levels' notes. Games and files
 * hold them in English. */
#pragma once

/* In the player's language. Any name that is not a built-in one comes back as it is. */
const char *name_translated(const char *name);
