#include "scenes/pentamino/links.h"

#include "base/platform.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"

void penta_share(const PentaGame *game, App *app)
{
    Buffer text = {0};
    Findings left_out = {0};
    penta_text_write(game, _("the link"), &text, &left_out);
    if (app_share(app, buffer_text(&text)) && left_out.count > 0)
        app_toast(app, "%s", _("The link leaves out pieces that are not wholly on the figure."));
    findings_free(&left_out);
    buffer_free(&text);
}

static void play_text(PentaPlay *play, PentaQuestion *question, App *app, const Buffer *text)
{
    PentaGame game = penta_new_game();
    Findings unheard = {0};
    if (penta_text_read((const uint8_t *)buffer_text(text), text->length, "", &game, &unheard) ==
        PENTA_TEXT_READ) {
        penta_question_close(question);
        penta_play_begin_round(play, &game, NULL);
    } else {
        app_refuse_link(app, _("The link does not hold a figure."));
    }
    findings_free(&unheard);
}

void penta_open_link(PentaPlay *play, PentaQuestion *question, App *app, const char *link)
{
    Buffer text = {0};
    if (app_read_link(app, link, &text))
        play_text(play, question, app, &text);
    buffer_free(&text);
}
