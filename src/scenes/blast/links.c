#include "scenes/blast/links.h"

#include <stdlib.h>

#include "base/platform.h"
#include "blast/formats/level_text_write.h"
#include "scenes/blast/levels/session.h"
#include "scenes/blast/scene.h"

/* Without its solution and its chapter. The caller frees it. */
static char *shared_text(const BlastLevel *level)
{
    BlastLevel bare = {.map = level->map, .bombs = level->bombs, .title = level->title};
    Buffer text = {0};
    blast_text_write_level(&bare, &text);
    return buffer_take(&text);
}

void blast_share(App *app, const char *unused)
{
    char *text = shared_text(blast_scene_level(app->scene));
    app_share(app, text);
    free(text);
}

static void play_text(App *app, Buffer *text)
{
    BlastScene *scene = app->scene;
    BlastPack pack = {0};
    if (text->length > 0 && blast_read_puzzle(&(BlastKeptPuzzle){text->data}, &pack)) {
        BlastKeptPuzzle *kept = &scene->puzzles.kept[BLAST_SHARED_PUZZLE];
        free(kept->text);
        *kept = (BlastKeptPuzzle){shared_text(&pack.levels[0]), 1};
        blast_open_puzzle(app, BLAST_SHARED_PUZZLE);
    } else {
        app_refuse_link(app, _("The link does not hold a level that can be played."));
    }
    blast_pack_free(&pack);
}

void blast_open_link(App *app, const char *link)
{
    Buffer text = {0};
    if (app_read_link(app, link, &text))
        play_text(app, &text);
    buffer_free(&text);
}

void blast_continue_shared(App *app, const char *unused)
{
    blast_open_puzzle(app, BLAST_SHARED_PUZZLE);
}

bool blast_can_continue_shared(const App *app)
{
    const BlastScene *scene = app->scene;
    return scene->puzzles.kept[BLAST_SHARED_PUZZLE].text != NULL;
}
