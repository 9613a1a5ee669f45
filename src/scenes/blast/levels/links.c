#include "scenes/blast/levels/links.h"

#include <stdlib.h>

#include "base/platform.h"
#include "blast/formats/level_text_write.h"
#include "ui/links/share.h"

/* Without its solution and its chapter. The caller frees it. */
static char *shared_text(const BlastLevel *level)
{
    BlastLevel bare = {
        .map = level->map, .bombs = level->bombs, .title = level->title, .note = level->note};
    Buffer text = {0};
    blast_text_write_level(&bare, &text);
    return buffer_take(&text);
}

void blast_share_level(const BlastLevel *level, App *app)
{
    char *text = shared_text(level);
    app_share(app, text);
    free(text);
}

BlastKeptPuzzle blast_level_as_puzzle(const BlastLevel *level)
{
    return (BlastKeptPuzzle){BLAST_SHARED_PUZZLE, 1, shared_text(level)};
}

static bool read_level(const Buffer *text, App *app, BlastKeptPuzzle *puzzle)
{
    BlastPack pack = {0};
    bool plays = text->length > 0 && blast_read_puzzle(text->data, &pack);
    if (plays)
        *puzzle = blast_level_as_puzzle(&pack.levels[0]);
    else
        app_refuse_link(app, _("The link does not hold a level that can be played."));
    blast_pack_free(&pack);
    return plays;
}

bool blast_read_link(const char *link, App *app, BlastKeptPuzzle *puzzle)
{
    Buffer text = {0};
    bool plays = app_read_link(app, link, &text) && read_level(&text, app, puzzle);
    buffer_free(&text);
    return plays;
}
