/* The rows of the table of actions that choose a figure. For actions.c alone. */
#pragma once

#include "scenes/pentamino/scene.h"

#define ICON_LADDER "M7 3L7 21M17 3L17 21M7 7L17 7M7 12L17 12M7 17L17 17"
#define ICON_BOOKMARK "M6 3L18 3L18 21L12 16L6 21Z"

#define TAB_SWITCH(name, label, tab)                                                               \
    static inline bool shows_##name(const App *app)                                                \
    {                                                                                              \
        return penta_figures_shows_tab(app, tab);                                                  \
    }
PENTA_TABS(TAB_SWITCH)

#define TAB_ACTION(name, label, tab)                                                               \
    {"tab-" #name, label, .run = penta_figures_choose_tab, #name, .checked = shows_##name},

/* clang-format off */
#define FIGURE_ACTIONS(group)                                                                      \
    {"new", N_("New…"), group, "Ctrl+N G", ICON_PLUS, .run = penta_figures_show},                  \
    {"next-challenge", N_("Next Challenge"), group, "L", ICON_LADDER, .run = penta_climb_ladder},  \
    {"daily", N_("Daily Figure"), group, "D", .run = penta_play_daily},                       \
    {"random", N_("Random Figure"), group, "Shift+N", .run = penta_play_random},              \
    {"keep", N_("Keep in My Figures"), group, "Ctrl+K", ICON_BOOKMARK, .run = penta_toggle_kept,   \
     .enabled = penta_can_keep, penta_is_kept},                                                    \
    PENTA_TABS(TAB_ACTION)                                                                         \
    {"search-figures", N_("Search"), .run = penta_figures_search}
/* clang-format on */
