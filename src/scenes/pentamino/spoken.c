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
        SET_TEXT(name, _("Piece %c"), PENTA_LETTERS[game->pieces[piece].shape]);
    else
        SET_TEXT(name, "%s", game->figure[cursor.y][cursor.x] ? _("Marked cell") : _("Blank cell"));
    speech_add(line, _("%s, column %d, row %d."), name, cursor.x + 1, cursor.y + 1);
}

/* Its five cells also tell how it is turned. */
static void speak_of_held_piece(const PentaPlay *play, char line[LINE_TEXT])
{
    PentaPiece held = penta_held_over(&play->held, play->view.cursor);
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&held, cells);
    bool on_figure = true;
    char places[LINE_TEXT] = "";
    for (int i = 0; i < PENTA_CELLS; i++) {
        on_figure &=
            penta_field_contains(cells[i]) && penta_play_game(play)->figure[cells[i].y][cells[i].x];
        speech_add(places, "%d %d%c", cells[i].x + 1, cells[i].y + 1,
                   i + 1 < PENTA_CELLS ? ';' : '.');
    }
    char letter = PENTA_LETTERS[held.shape];
    if (!penta_held_fits(&play->held, play->view.cursor))
        speech_add(line, _("Piece %c is over another piece."), letter);
    else if (on_figure)
        speech_add(line, _("Piece %c fits here."), letter);
    else
        speech_add(line, _("Piece %c does not fit the figure here."), letter);
    speech_add(line, _("Columns and rows: %s"), places);
}

void penta_speak_of_play(const PentaPlay *play, View *view)
{
    const PentaGame *game = penta_play_game(play);
    char letters[LINE_TEXT] = "";
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (game->pieces[piece].on_field)
            speech_add(letters, "%c", PENTA_LETTERS[game->pieces[piece].shape]);
    if (game->select_mode) {
        speech_add(view->spoken.position, _("Marked cells: %d."), penta_count_figure(game));
    } else {
        speech_add(view->spoken.position, _("Cells left: %d."), penta_count_uncovered(game));
        if (*letters)
            speech_add(view->spoken.position, _("Pieces on the field: %s."), letters);
    }
    (play->held.lifted ? speak_of_held_piece : speak_of_cell)(play, view->spoken.cursor);
}
