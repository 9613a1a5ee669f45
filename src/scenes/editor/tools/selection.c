#include "scenes/editor/tools/selection.h"

#include "blast/analysis/likeness.h"
#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/map_edits.h"

bool selection_is_empty(const Selection *selection)
{
    return selection->box.width == 0;
}

void selection_set(Selection *selection, Box box)
{
    selection->box = box;
    selection->floating_revision = 0;
}

void selection_clear(Selection *selection)
{
    selection_set(selection, (Box){0});
}

BlastMap selection_patch(const Selection *selection, const Document *document)
{
    if (selection->floating_revision == document->revision)
        return selection->patch;
    return map_copy_box(&document_level(document)->map, selection->box);
}

void selection_lift(Selection *selection, const Document *document)
{
    if (selection->floating_revision == document->revision)
        return;
    selection->patch = selection_patch(selection, document);
    selection->under = document_level(document)->map;
    map_fill_box(&selection->under, selection->box, BLAST_EMPTY);
    selection->floating_revision = document->revision;
}

void selection_move_to(Selection *selection, Box box)
{
    selection->box = box;
}

BlastMap selection_preview(const Selection *selection)
{
    BlastMap map = selection->under;
    map_lay_patch(&map, &selection->patch, selection->box);
    return map;
}

void selection_put_down(Selection *selection, Document *document)
{
    BlastMap map = selection_preview(selection);
    level_set_map(document, &map);
    selection->floating_revision = document->revision;
}

void selection_nudge(Selection *selection, Document *document, Cell by)
{
    selection_lift(selection, document);
    selection->box = box_moved(selection->box, by.x, by.y, map_box(&selection->under));
    selection_put_down(selection, document);
}

void selection_mirror(Selection *selection, Document *document)
{
    selection_lift(selection, document);
    blast_map_mirror(&selection->patch);
    selection_put_down(selection, document);
}

void selection_erase(Selection *selection, Document *document)
{
    selection_lift(selection, document);
    level_set_map(document, &selection->under);
    selection_clear(selection);
}

void selection_paste(Selection *selection, Document *document, const BlastMap *patch, Cell corner)
{
    BlastMap *under = &selection->under;
    *under = document_level(document)->map;
    *under = map_copy_box(under, map_box_resized(under, max_int(under->width, patch->width),
                                                 max_int(under->height, patch->height)));
    selection->patch = *patch;
    selection->box = box_moved(map_box(patch), corner.x, corner.y, map_box(under));
    selection_put_down(selection, document);
}
