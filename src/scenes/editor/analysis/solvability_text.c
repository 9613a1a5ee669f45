#include "scenes/editor/analysis/solvability_text.h"

#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "scenes/editor/document/damage.h"

static void say_result(const BlastLeastBombs *known, bool searching, Buffer *text)
{
    int bombs = known->start.bombs;
    int blasts = known->as_given.blasts;
    if (known->as_given.result == BLAST_UNKNOWN) {
        buffer_add_text(
            text, searching ? _("Still searching…")
                            : _("The solver found no solution, and no proof that there is none."));
    } else if (known->as_given.result == BLAST_UNSOLVABLE) {
        buffer_printf(
            text, P_("Proved impossible with %d bomb.", "Proved impossible with %d bombs.", bombs),
            bombs);
    } else {
        buffer_printf(text, P_("Passable with %d bomb.", "Passable with %d bombs.", bombs), bombs);
        buffer_add_char(text, ' ');
        if (known->as_given.optimal)
            buffer_printf(
                text, P_("%d blast is proved best.", "%d blasts are proved best.", blasts), blasts);
        else if (searching)
            buffer_printf(text,
                          P_("%d blast so far; still searching…",
                             "%d blasts so far; still searching…", blasts),
                          blasts);
        else
            buffer_printf(text,
                          P_("%d blast, not proved best.", "%d blasts, not proved best.", blasts),
                          blasts);
    }
}

static void say_least(const BlastLeastBombs *known, Buffer *text)
{
    int least = known->least;
    bool proved = blast_least_bombs_is_proved(known);
    if (known->too_few == BLAST_MAX_BOMBS)
        buffer_add_text(text, _("No number of bombs is enough."));
    else if (least == known->start.bombs && proved)
        buffer_add_text(text, _("No bomb is spare."));
    else if (least != BLAST_BOMBS_UNKNOWN && proved)
        buffer_printf(
            text,
            P_("The least that works is %d bomb.", "The least that works is %d bombs.", least),
            least);
    else if (least != BLAST_BOMBS_UNKNOWN && least != known->start.bombs)
        buffer_printf(text, P_("%d bomb is enough.", "%d bombs are enough.", least), least);
}

void solvability_describe(const Solvability *solvability, const App *app, const BlastLevel *level,
                          View *view)
{
    const BlastLeastBombs *known = &solvability->known;
    int fault = level->fault;
    Buffer text = {0};
    if (error_is_damage(fault))
        buffer_add_text(&text, _("This level is damaged. This is what could be read."));
    else if (fault == BLAST_ERROR_NO_BLOCK)
        buffer_add_text(
            &text, _("Draw some blocks, and the solver will say whether they can be cleared."));
    else if (fault == BLAST_ERROR_NO_BOMB)
        buffer_add_text(&text, _("There is no bomb, in hand or on the map."));
    else
        say_result(known, solvability_is_searching(solvability, app), &text);
    buffer_add_char(&text, ' ');
    if (solvability->least_bombs_wanted)
        buffer_add_text(&text, _("Looking for the least bombs…"));
    else if (fault != BLAST_ERROR_NO_BLOCK)
        say_least(known, &text);
    text.length -= text.data[text.length - 1] == ' ';
    SET_TEXT(view->note, "%.*s", (int)text.length, text.data);
    buffer_free(&text);
    if (error_is_damage(fault) || fault == BLAST_ERROR_NO_BOMB ||
        known->as_given.result == BLAST_UNSOLVABLE)
        view->note_tone = TONE_BAD;
    else if (known->as_given.result == BLAST_SOLVED)
        view->note_tone = TONE_GOOD;
}
