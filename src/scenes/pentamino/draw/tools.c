#include "scenes/pentamino/draw/tools.h"

#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/reshape.h"
#include "scenes/pentamino/play/keyboard.h"
#include "scenes/pentamino/scene.h"

/* A second row of buttons would take its room from the field. */
enum { ROOM_FOR_EVERY_BUTTON = 480 };

void penta_drawing_choose_tool(App *app, const char *tool)
{
    static const char *const NAMES[] = {"pencil", "rectangle", "fill", "move"};
    penta_play_let_go(penta_play(app));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(tool, NAMES[i]) == 0)
            penta_play(app)->tool = (PentaTool)i;
    penta_scene_changed(app);
}

static void replace_game(App *app, const PentaGame *game)
{
    penta_play_let_go(penta_play(app));
    if (!penta_games_equal(game, penta_game(app)))
        penta_play_edit(penta_play(app), game);
    penta_scene_changed(app);
}

void penta_drawing_shift(App *app, const char *direction)
{
    PentaGame game = *penta_game(app);
    Cell by = penta_key_direction(direction);
    if (penta_shift_figure(&game, by.x, by.y))
        replace_game(app, &game);
}

void penta_drawing_turn(App *app, const char *how)
{
    PentaGame game = *penta_game(app);
    int rows = penta_bounds(&game, true).width;
    if (penta_turn_figure(&game, penta_key_motion(how)))
        replace_game(app, &game);
    else
        app_toast(app,
                  P_("There is no room to turn: that needs %d row, and the field has %d.",
                     "There is no room to turn: that needs %d rows, and the field has %d.", rows),
                  rows, PENTA_HEIGHT);
}

void penta_drawing_copy(App *app, const char *unused)
{
    Buffer text = {0};
    Findings findings = {0};
    penta_text_write(penta_game(app), _("the clipboard"), &text, &findings);
    app_copy_text(app, buffer_text(&text));
    buffer_free(&text);
    if (findings.count == 0)
        app_toast(app, "%s", _("The figure was copied as text."));
    app_report(app, _("Nothing was copied"), &findings);
}

static bool read_pasted(const char *text, PentaGame *game, Findings *findings)
{
    size_t length = strlen(text);
    PentaTextResult result =
        length > PENTA_MAX_FILE_SIZE
            ? PENTA_NOT_TEXT
            : penta_text_read((const uint8_t *)text, length, _("the clipboard"), game, findings);
    if (result == PENTA_NOT_TEXT)
        findings_fault(findings, (Place){0}, "%s",
                       _("The clipboard does not hold a figure. Write one as rows of # and dots."));
    return result == PENTA_TEXT_READ;
}

void penta_drawing_paste(App *app, const char *text)
{
    if (!*text) {
        app_ask_for_paste(app, "paste");
        return;
    }
    PentaGame game = penta_new_game();
    Findings findings = {0};
    if (read_pasted(text, &game, &findings)) {
        game.select_mode = penta_game(app)->select_mode;
        penta_play_begin_round(penta_play(app), &game, NULL);
        penta_scene(app)->banner_dismissed = false;
        penta_scene_changed(app);
    }
    app_report(app, _("Nothing was pasted"), &findings);
}

bool penta_uses_pencil(const App *app)
{
    return penta_play(app)->tool == PENTA_PENCIL;
}

bool penta_uses_rectangle(const App *app)
{
    return penta_play(app)->tool == PENTA_RECTANGLE;
}

bool penta_uses_fill(const App *app)
{
    return penta_play(app)->tool == PENTA_FILL;
}

bool penta_uses_move(const App *app)
{
    return penta_play(app)->tool == PENTA_MOVE;
}

bool penta_has_figure(const App *app)
{
    return penta_count_figure(penta_game(app)) > 0;
}

bool penta_can_reshape(const App *app)
{
    return penta_game(app)->select_mode && penta_has_figure(app);
}

bool penta_can_copy(const App *app)
{
    return app_has_clipboard(app) && penta_has_figure(app);
}

ActionList penta_drawing_palette(const App *app)
{
    static const char *const WIDE[] = {"pencil",      "rectangle",    "fill",   "move",        "",
                                       "figure-left", "figure-right", "mirror", "mirror-over", "",
                                       "copy",        "paste",        NULL};
    static const char *const NARROW[] = {"pencil", "rectangle",    "fill",   "move",
                                         "",       "figure-right", "mirror", "",
                                         "copy",   "paste",        NULL};
    if (!penta_game(app)->select_mode)
        return NULL;
    return app->area.width >= ROOM_FOR_EVERY_BUTTON ? WIDE : NARROW;
}

const char *penta_drawing_advice(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    if (penta_stroke_is_open(&scene->play) && scene->pointer.gesture == GESTURE_NONE)
        return _("Use the arrows, then Enter");
    switch (scene->play.tool) {
    case PENTA_PENCIL:
        break;
    case PENTA_RECTANGLE:
        return _("Drag from corner to corner");
    case PENTA_FILL:
        return _("Click to fill or empty a region");
    case PENTA_MOVE:
        return _("Drag to move the figure");
    }
    return _("Drag to mark or erase cells");
}
