#include "scenes/blast/board/spoken.h"

#include "base/platform.h"
#include "ui/shell/speech.h"

const char *blast_element_name(int element)
{
    static const char *const NAMES[BLAST_ELEMENTS] = {
        N_("Empty"),
        N_("Red Heart"),
        N_("Blue Disc"),
        N_("Yellow Star"),
        N_("Green Triangle"),
        N_("Violet Cross"),
        N_("Bomb"),
        N_("Bridge"),
        N_("Detonator"),
        N_("Fan Blowing Left"),
        N_("Fan Blowing Right"),
    };
    return _(NAMES[element]);
}

void blast_speak_of_cell(const BlastMap *map, Cell cell, View *view)
{
    speech_add(view->spoken.cursor, _("%s, column %d, row %d."),
               blast_element_name(blast_map_at(map, cell)), cell.x + 1, cell.y + 1);
}

void blast_speak_of_game(const BlastMap *map, int bombs, View *view)
{
    speech_add(view->spoken.position, _("Blocks on the map: %d. Bombs in hand: %d."),
               blast_map_count_blocks(map), bombs);
}
