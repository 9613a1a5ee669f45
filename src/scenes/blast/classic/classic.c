#include "scenes/blast/classic/classic.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "scenes/blast/classic/cards.h"
#include "scenes/blast/classic/field.h"
#include "scenes/blast/classic/tiles.h"
#include "scenes/blast/parts.h"
#include "ui/shell/shell_input.h"

static const char SETTING[] = "classic";

bool blast_classic_is_on(const App *app)
{
    return app_shows_pixels(app) && number_store_get(app->settings, SETTING, 0) != 0;
}

void blast_classic_toggle(App *app, const char *unused)
{
    number_store_put(app->settings, SETTING, !blast_classic_is_on(app), MERGE_REPLACE);
    app_changed(app);
}

/* A whole number of times, which keeps all pixels equal, unless that wastes much of the window. */
static double zoom_of(const App *app)
{
    double most = fmin(app->area.width / EGA_WIDTH, app->area.height / EGA_HEIGHT);
    return floor(most) >= 0.8 * most ? floor(most) : most;
}

static Rect picture_area(const App *app)
{
    double width = round(EGA_WIDTH * zoom_of(app));
    double height = round(EGA_HEIGHT * zoom_of(app));
    return (Rect){floor((app->area.width - width) / 2), floor((app->area.height - height) / 2),
                  width, height};
}

/* The puzzle maker's dialogs stay native. */
static bool draws_card(const App *app, const Card *card)
{
    const BlastScene *scene = app->scene;
    return card->kind != CARD_NONE && scene->screen != BLAST_SCREEN_DIFFICULTY &&
           scene->screen != BLAST_SCREEN_MAKING;
}

/* No front end shows a card of no kind, but its heading and body are still spoken. */
static void leave_card_to_speech(const BlastClassic *input, View *view)
{
    Card drawn = view->card;
    view->card = (Card){0};
    SET_TEXT(view->card.heading, "%s", drawn.heading);
    SET_TEXT(view->card.body, "%s", drawn.body);
    if (drawn.entry_digits)
        SET_TEXT(view->spoken.remark, "%s", input->typed);
    SET_TEXT(view->spoken.cursor, "%s",
             drawn.buttons[input->focus % card_count_buttons(&drawn)].label);
}

void blast_classic_describe(const App *app, View *view)
{
    view->cramped = EGA_PITCH * zoom_of(app) < FINGER_SIZE;
    if (!draws_card(app, &view->card))
        return;
    if (view->card.kind == CARD_BANNER) {
        SET_TEXT(view->status, "%s", view->card.heading);
        view->status_tone = view->card.tone;
    }
    leave_card_to_speech(&((const BlastScene *)app->scene)->classic, view);
}

void blast_classic_draw(const App *app, const Canvas *canvas)
{
    const BlastScene *scene = app->scene;
    View view = {0};
    blast_describe(app, &view);
    Ega *ega = allocate(1, sizeof *ega);
    if (scene->screen == BLAST_SCREEN_MAP)
        ega_draw_field(ega, app, &view);
    else
        ega_draw_title(ega, &view);
    if (scene->cheering)
        ega_draw_confetti(ega, (app->now - scene->cheered_at) / BLAST_CHEER_TIME);
    if (draws_card(app, &view.card))
        ega_draw_card(ega, &view.card, &scene->classic);
    canvas_fill_rect(canvas, app->area, 0, EGA_PALETTE[EGA_BLACK]);
    canvas_pixels(canvas, &(PixelImage){EGA_WIDTH, EGA_HEIGHT, (uint8_t *)ega->pixels, EGA_PALETTE},
                  picture_area(app));
    free(ega);
}

static void press(App *app, const Card *card, int button)
{
    BlastClassic *input = &((BlastScene *)app->scene)->classic;
    BlastClassic before = *input;
    input->typed[0] = '\0';
    shell_act(app, card->buttons[button].action,
              button == 0 && card->entry_digits ? before.typed : NULL);
}

static void type_digit(BlastClassic *input, int digit)
{
    size_t length = strlen(input->typed);
    utf8_format(input->typed + length, sizeof input->typed - length, "%d", digit);
    input->focus = 0;
}

static bool point_at_card(App *app, const Card *card, Cell pixel, bool clicks)
{
    BlastClassic *input = &((BlastScene *)app->scene)->classic;
    int button = clicks && card->kind == CARD_NOTICE ? 0 : ega_card_button_at(card, pixel);
    int digit = ega_card_digit_at(card, pixel);
    bool changes = clicks || (button >= 0 && button != input->focus);
    if (button >= 0)
        input->focus = button;
    if (clicks && button >= 0)
        press(app, card, button);
    else if (clicks && digit >= 0)
        type_digit(input, digit);
    return changes;
}

bool blast_classic_pointer(App *app, PointerEvent event)
{
    bool clicks = event.kind == POINTER_PRESS && event.button == BUTTON_LEFT;
    Rect area = picture_area(app);
    if ((!clicks && event.kind != POINTER_MOVE) || !rect_contains(area, event.at))
        return false;
    Cell pixel = {(int)((event.at.x - area.x) * EGA_WIDTH / area.width),
                  (int)((event.at.y - area.y) * EGA_HEIGHT / area.height)};
    if (blast_scene_is(app->scene, BLAST_PLAYING)) {
        Cell cell;
        return ega_find_cell(&blast_scene_game(app->scene)->map, pixel, &cell) &&
               blast_point_at(app, event, cell);
    }
    View view = {0};
    blast_describe(app, &view);
    return draws_card(app, &view.card) && point_at_card(app, &view.card, pixel, clicks);
}

static bool is_either(const char *key, const char *first, const char *second)
{
    return strcmp(key, first) == 0 || strcmp(key, second) == 0;
}

/* A stray letter must not run a shortcut in the middle of a code. */
static bool edit_code(BlastClassic *input, const char *key)
{
    if (is_either(key, "Backspace", "Delete") && input->typed[0])
        input->typed[strlen(input->typed) - 1] = '\0';
    else if (strlen(key) != 1)
        return false;
    else if (*key >= '0' && *key <= '9')
        type_digit(input, *key - '0');
    return true;
}

bool blast_classic_key(App *app, const char *key)
{
    if (!blast_classic_is_on(app))
        return false;
    BlastClassic *input = &((BlastScene *)app->scene)->classic;
    View view = {0};
    blast_describe(app, &view);
    const Card *card = &view.card;
    int count = card_count_buttons(card);
    if (!draws_card(app, card))
        return false;
    if (card->kind == CARD_NOTICE || strcmp(key, "Escape") == 0)
        shell_act(app, card->escape_action, NULL);
    else if (is_either(key, "Enter", "Space"))
        press(app, card, input->focus % count);
    else if (is_either(key, "Down", "Right"))
        input->focus = (input->focus + 1) % count;
    else if (is_either(key, "Up", "Left"))
        input->focus = (input->focus + count - 1) % count;
    else
        return card->entry_digits && edit_code(input, key);
    return true;
}
