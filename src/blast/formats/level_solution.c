#include "blast/formats/level_solution.h"

#include "base/platform.h"
#include "base/text/notes.h"

enum { MOVE_SIZE = 16 };

static bool take_move(TextSpan *rest, Cell *move)
{
    char word[MOVE_SIZE];
    size_t length = 0;
    for (int32_t next; (next = text_take(rest)) != 0 && next != ';' && !text_is_blank(next);) {
        if (next >= 0x80 || length == sizeof word - 1)
            return false;
        word[length++] = (char)next;
    }
    length -= length > 0 && word[length - 1] == ',';
    word[length] = '\0';
    return blast_parse_move(word, move);
}

void blast_text_read_solution(TextReader *text, const TextLine *line, BlastLevel *level)
{
    Cell moves[BLAST_MAX_CELLS]; /* each move removes something */
    int count = 0;
    for (TextSpan rest = line->value.span;
         !text_is_empty(rest = text_trim_start(rest, text_is_filler)); count++) {
        const char *at = rest.begin;
        if (count == BLAST_MAX_CELLS) {
            text_note(text, line->number,
                      _("The solution was ignored: it has more moves than any map has cells."));
            return;
        }
        if (!take_move(&rest, &moves[count])) {
            text_note(text, line->number,
                      _("The solution was ignored: expected a move such as 2,1 at column %d."),
                      text_place(line, at).column);
            return;
        }
    }
    blast_level_set_solution(level, moves, count);
}
