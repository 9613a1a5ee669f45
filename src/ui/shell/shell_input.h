/* Turns keys, clicks and button presses into actions. */
#pragma once

#include "ui/shell/app.h"

/* False if the action is unknown or disabled. `argument` may be NULL. A link that is given to
 * "open" or "paste" goes to "open-link". */
bool shell_act(App *app, const char *action, const char *argument);
/* The same for an action that opens a file or a link. Also false if the game refused that. */
bool shell_offer(App *app, const char *action, const char *argument);
/* A name as in Action.keys, modifiers in the order Ctrl+Alt+Shift+. False if it means nothing. */
bool shell_key(App *app, const char *key);
void shell_pointer(App *app, PointerEvent event);
/* Over the grid that shell_draw_glyphs() last filled. */
void shell_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event);
void shell_focus_card_button(App *app, int button);
/* `entry_text` is what the card's field holds, or NULL. */
void shell_press_card_button(App *app, int button, const char *entry_text);
void shell_choose(App *app, int gallery_index);
void shell_choose_in_side_list(App *app, int index);
/* Of the gallery page's item, or else of the side list's. False if that item has no menu. */
bool shell_open_item_menu(App *app, int index);
/* Of the same items. Nothing happens unless their gallery can be reordered. */
void shell_move_item(App *app, int from, int to);
/* The answer to Host.ask_for_paste. `text` is NULL if the clipboard holds none. */
void shell_paste(App *app, const char *action, const char *text);

/* A phone's Back button: closes the page or the dialog in front. */
void shell_go_back(App *app);

/* See App.touch. A key switches it off. */
void shell_set_touch(App *app, bool touch);
/* The front end has put its menu over the scene, or is out of sight. */
void shell_set_covered(App *app, bool covered);
void shell_set_focused(App *app, bool focused);
