#include "scenes/pentamino/edit/whole_figure.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/reshape.h"

static void replace_game(PentaPlay *play, const PentaGame *game)
{
    penta_play_let_go(play);
    if (!penta_games_equal(game, penta_play_game(play)))
        penta_timeline_edit(&play->timeline, game);
}

void penta_edit_shift(PentaPlay *play, Cell by)
{
    PentaGame game = *penta_play_game(play);
    if (penta_shift_figure(&game, by.x, by.y))
        replace_game(play, &game);
}

void penta_edit_turn(PentaPlay *play, App *app, PentaMotion motion)
{
    PentaGame game = *penta_play_game(play);
    int rows = penta_bounds(&game, true).width;
    if (penta_turn_figure(&game, motion))
        replace_game(play, &game);
    else
        app_toast(app,
                  P_("There is no room to turn: that needs %d row, and the field has %d.",
                     "There is no room to turn: that needs %d rows, and the field has %d.", rows),
                  rows, game.height);
}

void penta_copy_figure(const PentaGame *game, App *app)
{
    Buffer text = {0};
    Findings findings = {0};
    penta_text_write(game, _("the clipboard"), &text, &findings);
    app_copy_text(app, buffer_text(&text),
                  findings.count ? "" : _("The figure was copied as text."));
    buffer_free(&text);
    app_report(app, _("Nothing was copied"), &findings);
}

static bool read_pasted(const char *text, PentaFigure *figure, Findings *findings)
{
    size_t length = strlen(text);
    PentaTextResult result =
        length > PENTA_MAX_FILE_SIZE
            ? PENTA_NOT_TEXT
            : penta_text_read_figure((const uint8_t *)text, length, _("the clipboard"), NULL,
                                     figure, findings);
    if (result == PENTA_NOT_TEXT)
        findings_fault(findings, (Place){0}, "%s",
                       _("The clipboard does not hold a figure. Write one as rows of # and dots."));
    return result == PENTA_TEXT_READ;
}

void penta_paste_figure(PentaPlay *play, PentaSolutionGallery *solutions, App *app,
                        const char *text)
{
    if (!*text) {
        app_ask_for_paste(app, "paste");
        return;
    }
    PentaGame game = penta_new_game();
    Findings findings = {0};
    PentaFigure *figure = allocate(1, sizeof *figure);
    if (read_pasted(text, figure, &findings) &&
        !penta_solutions_open_solid(solutions, app, figure) &&
        penta_figure_to_game(figure, _("the clipboard"), &game, &findings)) {
        game.select_mode = penta_play_game(play)->select_mode;
        penta_play_begin_round(play, &game, NULL);
    }
    free(figure);
    app_report(app, _("Nothing was pasted"), &findings);
}
