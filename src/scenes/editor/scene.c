#include "scenes/editor/scene.h"

#include <string.h>

#include "blast/analysis/likeness.h"
#include "blast/formats/faults.h"
#include "blast/generator/generator.h"

const Editor *editor_of(const App *app)
{
    return app->scene;
}

const BlastLevel *editor_level(const App *app)
{
    return &editor_of(app)->document.pack.levels[editor_of(app)->level];
}

const BlastMap *editor_shown_map(const App *app)
{
    const Editor *editor = app->scene;
    if (editor->trial.active)
        return &((const BlastGame *)editor->trial.history.state)->map;
    return editor->gesture.kind ? &editor->gesture.map : &editor_level(app)->map;
}

void editor_let_go(App *app)
{
    Editor *editor = app->scene;
    editor->gesture.kind = GESTURE_NONE;
    editor->selection = (Box){0};
    editor->lifted.revision = 0;
    trial_end(app, NULL);
}

void editor_start_pack(App *app, BlastPack pack)
{
    Editor *editor = app->scene;
    if (pack.count == 0)
        *blast_pack_add(&pack) = level_blank(BLAST_DEFAULT_WIDTH, BLAST_DEFAULT_HEIGHT);
    document_start(&editor->document, pack);
    editor->recovery.has_base = false;
    editor_show_level(app, 0);
}

void editor_show_level(App *app, int index)
{
    Editor *editor = app->scene;
    editor_let_go(app);
    editor->level = clamp_int(index, 0, editor->document.pack.count - 1);
    const BlastMap *map = &editor_level(app)->map;
    editor->cursor.x = min_int(editor->cursor.x, map->width - 1);
    editor->cursor.y = min_int(editor->cursor.y, map->height - 1);
    app_changed(app);
}

static bool is_same(const BlastLevel *a, const BlastLevel *b)
{
    return memcmp(&a->map, &b->map, sizeof a->map) == 0 && a->bombs == b->bombs &&
           strcmp(a->title ? a->title : "", b->title ? b->title : "") == 0 &&
           strcmp(a->chapter, b->chapter) == 0;
}

void editor_change_level(App *app, const BlastLevel *draft)
{
    Editor *editor = app->scene;
    editor->gesture.kind = GESTURE_NONE;
    if (is_same(draft, editor_level(app)))
        return;
    Step step = {.at = editor->level, .span = 1};
    BlastLevel *level = blast_pack_add(&step.held);
    *level = level_copy(draft);
    level->fault = blast_level_flaw(level);
    if (level_solution_blasts(level) == 0)
        level_set_solution(level, NULL, 0);
    document_do(&editor->document, step);
    app_changed(app);
}

void editor_change_map(App *app, const BlastMap *map)
{
    BlastLevel draft = *editor_level(app);
    draft.map = *map;
    editor_change_level(app, &draft);
}

void editor_mirror_level(App *app)
{
    BlastLevel draft = level_copy(editor_level(app));
    blast_map_mirror(&draft.map);
    for (int i = 0; i < draft.solution_length; i++)
        draft.solution[i].x = draft.map.width - 1 - draft.solution[i].x;
    editor_change_level(app, &draft);
    blast_level_free(&draft);
}

void editor_resize(App *app, int width, int height)
{
    BlastLevel draft = level_copy(editor_level(app));
    height = clamp_int(height, 1, BLAST_MAX_HEIGHT);
    for (int i = 0; i < draft.solution_length; i++)
        draft.solution[i].y += height - draft.map.height;
    sketch_resize(&draft.map, clamp_int(width, 1, BLAST_MAX_WIDTH), height);
    editor_change_level(app, &draft);
    blast_level_free(&draft);
    editor_show_level(app, editor_of(app)->level);
}

void editor_set_bombs(App *app, int bombs)
{
    BlastLevel draft = *editor_level(app);
    draft.bombs = clamp_int(bombs, 0, BLAST_MAX_BOMBS);
    Verdict *verdict = &((Editor *)app->scene)->verdict;
    if (level_solution_blasts(&draft) == 0 && verdict->least != NO_HAND) {
        draft.solution = verdict->thrifty.moves;
        draft.solution_length = verdict->thrifty.move_count;
    }
    editor_change_level(app, &draft);
}

void editor_offer_solution(App *app, const Cell *moves, int count)
{
    Editor *editor = app->scene;
    BlastLevel offer = level_copy(editor_level(app));
    int stored = level_solution_blasts(&offer);
    level_set_solution(&offer, moves, count);
    int blasts = level_solution_blasts(&offer);
    blast_level_free(&offer);
    if (blasts > 0 && (stored == 0 || blasts < stored)) {
        document_keep_solution(&editor->document, editor->level, moves, count);
        app_changed(app);
    }
}
