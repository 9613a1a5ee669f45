#include "scenes/editor/document/pack_edits.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/stored_levels.h"

/* As stored. It is more than a file can hold, and leaves the autosave room for further edits. */
enum { LARGEST_PACK = 24 << 20 };

static void do_and_go_to(Document *document, UndoStep step, int index)
{
    document_do(document, step);
    document_go_to(document, index);
}

void pack_insert_levels(Document *document, App *app, BlastPack levels)
{
    if (document->pack.count + levels.count > BLAST_MAX_LEVELS) {
        app_toast(app, _("A pack holds at most %d levels."), BLAST_MAX_LEVELS);
        blast_pack_free(&levels);
        return;
    }
    if (stored_levels_size(&document->pack) + stored_levels_size(&levels) > LARGEST_PACK) {
        app_toast(app, "%s", _("The pack would be too large to save."));
        blast_pack_free(&levels);
        return;
    }
    int at = document->current + 1;
    do_and_go_to(document, (UndoStep){.at = at, .levels = levels}, at);
}

void pack_add_blank_level(Document *document, App *app)
{
    const BlastMap *map = &document_level(document)->map;
    BlastPack added = {0};
    *blast_pack_add(&added) = document_blank_level(map->width, map->height);
    pack_insert_levels(document, app, added);
}

void pack_duplicate_level(Document *document, App *app)
{
    BlastPack added = {0};
    BlastLevel *copy = blast_pack_add(&added);
    *copy = blast_level_copy(document_level(document));
    copy->chapter[0] = '\0';
    pack_insert_levels(document, app, added);
}

void pack_add_generated_level(Document *document, App *app, BlastLevel level)
{
    const BlastLevel *current = document_level(document);
    const BlastMap *map = &current->map;
    BlastPack added = {0};
    *blast_pack_add(&added) = level;
    if (blast_map_count(map, BLAST_EMPTY) == map->width * map->height && !current->title &&
        !current->note && !*current->chapter) {
        level_replace(document, &level);
        blast_pack_free(&added);
    } else {
        pack_insert_levels(document, app, added);
    }
}

/* Whether the level starts a chapter that has other levels. */
static bool leads_longer_chapter(const BlastPack *pack, int index)
{
    const BlastLevel *level = &pack->levels[index];
    return *level->chapter && index + 1 < pack->count && !*level[1].chapter;
}

void pack_delete_level(Document *document, App *app)
{
    const BlastLevel *level = document_level(document);
    UndoStep step = {.at = document->current, .span = 1};
    if (document->pack.count == 1) {
        *blast_pack_add(&step.levels) = document_blank_level(level->map.width, level->map.height);
    } else if (leads_longer_chapter(&document->pack, step.at)) {
        /* The chapter outlives its first level. */
        BlastLevel *next = blast_pack_add(&step.levels);
        *next = blast_level_copy(level + 1);
        SET_TEXT(next->chapter, "%s", level->chapter);
        step.span = 2;
    }
    do_and_go_to(document, step, step.at);
    app_toast(app, _("Level %d was deleted. Undo brings it back."), step.at + 1);
}

void pack_move_level(Document *document, int to)
{
    UndoStep step = {true, document->current, clamp_int(to, 0, document->pack.count - 1)};
    to = step.to;
    if (to == step.at)
        return;
    const BlastPack *pack = &document->pack;
    step.trades_before = leads_longer_chapter(pack, step.at);
    bool is_whole_chapter = *pack->levels[step.at].chapter && !step.trades_before;
    step.trades_after = to < step.at && *pack->levels[to].chapter && !is_whole_chapter;
    do_and_go_to(document, step, to);
}

void pack_set_credits(Document *document, const char *name, const char *author)
{
    const BlastCredits *before = &document->pack.credits;
    if (strcmp(name, before->name) == 0 && strcmp(author, before->author) == 0)
        return;
    UndoStep step = {.is_credits = true};
    SET_TEXT(step.levels.credits.name, "%s", name);
    SET_TEXT(step.levels.credits.author, "%s", author);
    document_do(document, step);
}
