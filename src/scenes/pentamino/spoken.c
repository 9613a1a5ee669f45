#include "scenes/pentamino/spoken.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "ui/shell/speech.h"

static void speak_of_cell(const PentaPlay *play, char line[LINE_TEXT])
{
    const PentaGame *game = penta_play_game(play);
    Cell cursor = play->view.cursor;
    int piece = penta_piece_at(game, cursor);
    char name[SHORT_TEXT];
    if (piece != PENTA_NO_PIECE && !game->select_mode)
        SET_TEXT(name, _("Piece %s"), penta_piece_name(game, piece).text);
    else
        SET_TEXT(name, "%s", game->figure[cursor.y][cursor.x] ? _("Marked cell") : _("Blank cell"));
    speech_add(line, _("%s, column %d, row %d."), name, cursor.x + 1, cursor.y + 1);
}

/* Its cells also tell how it is turned. */
static void speak_of_held_piece(const PentaPlay *play, char line[LINE_TEXT])
{
    PentaPiece held = penta_held_over(&play->held, play->view.cursor);
    const PentaGame *game = penta_play_game(play);
    PentaForm form = penta_lying_form(game, &held);
    bool on_figure = true;
    char places[LINE_TEXT] = "";
    for (int i = 0; i < form.count; i++) {
        on_figure &= penta_is_marked(game, form.cells[i]);
        speech_add(places, "%d %d%c", form.cells[i].x + 1, form.cells[i].y + 1,
                   i + 1 < form.count ? ';' : '.');
    }
    PentaPieceName name = penta_piece_name(game, play->held.piece);
    if (!penta_held_fits(&play->held, play->view.cursor))
        speech_add(line, _("Piece %s is over another piece."), name.text);
    else if (on_figure)
        speech_add(line, _("Piece %s fits here."), name.text);
    else
        speech_add(line, _("Piece %s does not fit the figure here."), name.text);
    speech_add(line, _("Columns and rows: %s"), places);
}

void penta_speak_of_play(const PentaPlay *play, View *view)
{
    const PentaGame *game = penta_play_game(play);
    char letters[LINE_TEXT] = "";
    for (int piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].on_field)
            speech_add(letters, "%s", penta_piece_name(game, piece).text);
    if (game->select_mode) {
        speech_add(view->spoken.position, _("Marked cells: %d."), penta_count_figure(game));
    } else {
        speech_add(view->spoken.position, _("Cells left: %d."),
                   max_int(0, penta_count_uncovered(game) - game->holes));
        if (*letters)
            speech_add(view->spoken.position, _("Pieces on the field: %s."), letters);
    }
    (play->held.lifted ? speak_of_held_piece : speak_of_cell)(play, view->spoken.cursor);
}
