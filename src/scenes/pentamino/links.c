#include "scenes/pentamino/links.h"

#include <stdlib.h>

#include "base/links/link.h"
#include "base/platform.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"

static bool fits_a_link(const App *app, const Buffer *text)
{
    Buffer link = {0};
    bool fits = link_encode(app->kind->id, buffer_text(text), &link);
    buffer_free(&link);
    return fits;
}

void penta_share(const PentaGame *game, App *app)
{
    Buffer text = {0};
    Findings left_out = {0};
    penta_text_write(game, _("the link"), &text, &left_out);
    const char *note = left_out.count > 0
                           ? _("The link leaves out pieces that are not wholly on the figure.")
                           : NULL;
    if (!fits_a_link(app, &text)) {
        PentaGame bare = penta_bare(game);
        buffer_clear(&text);
        penta_text_write(&bare, "", &text, NULL);
        note = _("So many pieces do not fit a link, so it holds only the figure.");
    }
    if (app_share(app, buffer_text(&text)) && note)
        app_toast(app, "%s", note);
    findings_free(&left_out);
    buffer_free(&text);
}

static void play_text(PentaPlay *play, PentaQuestion *question, PentaSolutionGallery *solutions,
                      App *app, const Buffer *text)
{
    PentaGame game = penta_new_game();
    PentaFigure *figure = allocate(1, sizeof *figure);
    Findings unheard = {0};
    bool read = penta_text_read_figure((const uint8_t *)buffer_text(text), text->length, "", NULL,
                                       figure, &unheard) == PENTA_TEXT_READ;
    if (read && penta_solutions_open_solid(solutions, app, figure)) {
        penta_question_close(question);
    } else if (read && penta_figure_to_game(figure, "", &game, &unheard)) {
        penta_question_close(question);
        penta_play_begin_round(play, &game, NULL);
    } else {
        app_refuse_link(app, _("The link does not hold a figure."));
    }
    findings_free(&unheard);
    free(figure);
}

void penta_open_link(PentaPlay *play, PentaQuestion *question, PentaSolutionGallery *solutions,
                     App *app, const char *link)
{
    Buffer text = {0};
    if (app_read_link(app, link, &text))
        play_text(play, question, solutions, app, &text);
    buffer_free(&text);
}

bool penta_write_for_page(const PentaGame *game, Buffer *name, Buffer *text, Findings *findings)
{
    if (penta_count_figure(game) == 0) {
        findings_fault(findings, (Place){0}, "%s", _("There is no figure to play yet."));
        return false;
    }
    buffer_printf(name, "%s.txt", penta_shown_name_or(game, _("Unnamed")).text);
    penta_text_write(game, name->data, text, findings);
    return true;
}
