#include "scenes/editor/document/level_edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/analysis/likeness.h"
#include "blast/formats/faults.h"
#include "scenes/editor/document/map_edits.h"

static bool is_same(const BlastLevel *a, const BlastLevel *b)
{
    return memcmp(&a->map, &b->map, sizeof a->map) == 0 && a->bombs == b->bombs &&
           strcmp(a->title ? a->title : "", b->title ? b->title : "") == 0 &&
           strcmp(a->note ? a->note : "", b->note ? b->note : "") == 0 &&
           strcmp(a->chapter, b->chapter) == 0;
}

void level_replace(Document *document, const BlastLevel *changed)
{
    if (is_same(changed, document_level(document)))
        return;
    UndoStep step = {.at = document->current, .span = 1};
    BlastLevel *level = blast_pack_add(&step.levels);
    *level = blast_level_copy(changed);
    level->fault = blast_level_flaw(level);
    if (blast_level_solution_blasts(level) == 0)
        blast_level_set_solution(level, NULL, 0);
    document_do(document, step);
}

void level_set_map(Document *document, const BlastMap *map)
{
    BlastLevel changed = *document_level(document);
    changed.map = *map;
    level_replace(document, &changed);
}

void level_set_title(Document *document, const char *title)
{
    BlastLevel changed = *document_level(document);
    changed.title = copy_string(title);
    level_replace(document, &changed);
    free(changed.title);
}

void level_set_note(Document *document, const char *note)
{
    BlastLevel changed = *document_level(document);
    changed.note = *note ? copy_string(note) : NULL;
    level_replace(document, &changed);
    free(changed.note);
}

void level_set_chapter(Document *document, const char *chapter)
{
    BlastLevel changed = *document_level(document);
    SET_TEXT(changed.chapter, "%s", chapter);
    level_replace(document, &changed);
}

void level_set_bombs(Document *document, int bombs, const BlastLeastBombs *known)
{
    BlastLevel changed = blast_level_copy(document_level(document));
    changed.bombs = clamp_int(bombs, 0, BLAST_MAX_BOMBS);
    if (blast_level_solution_blasts(&changed) == 0 && known->least != BLAST_BOMBS_UNKNOWN)
        blast_level_set_solution(&changed, known->with_least.moves, known->with_least.move_count);
    level_replace(document, &changed);
    blast_level_free(&changed);
}

void level_mirror(Document *document)
{
    BlastLevel changed = blast_level_copy(document_level(document));
    blast_map_mirror(&changed.map);
    for (int i = 0; i < changed.solution_length; i++)
        changed.solution[i].x = changed.map.width - 1 - changed.solution[i].x;
    level_replace(document, &changed);
    blast_level_free(&changed);
}

void level_resize(Document *document, int width, int height)
{
    level_reframe(document, map_box_resized(&document_level(document)->map,
                                            clamp_int(width, 1, BLAST_MAX_WIDTH),
                                            clamp_int(height, 1, BLAST_MAX_HEIGHT)));
}

void level_reframe(Document *document, Box box)
{
    BlastLevel changed = blast_level_copy(document_level(document));
    for (int i = 0; i < changed.solution_length; i++)
        changed.solution[i] = (Cell){changed.solution[i].x - box.x, changed.solution[i].y - box.y};
    changed.map = map_copy_box(&changed.map, box);
    level_replace(document, &changed);
    blast_level_free(&changed);
    /* As on a new level, the cursor and the selection must be fitted to the map. */
    document_go_to(document, document->current);
}

void level_offer_solution(Document *document, const Cell *moves, int count)
{
    BlastLevel offer = blast_level_copy(document_level(document));
    int stored = blast_level_solution_blasts(&offer);
    blast_level_set_solution(&offer, moves, count);
    int blasts = blast_level_solution_blasts(&offer);
    blast_level_free(&offer);
    if (blasts > 0 && (stored == 0 || blasts < stored))
        document_keep_solution(document, document->current, moves, count);
}
