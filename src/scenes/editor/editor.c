#include "scenes/editor/editor.h"

#include <math.h>

#include "base/random.h"
#include "scenes/editor/document/pack_edits.h"
#include "scenes/editor/tools/edge_buttons.h"

const Editor *editor_of(const App *app)
{
    return app->scene;
}

Editor *editor_to_change(App *app)
{
    return app->scene;
}

static void receive_from_solver(App *app, JobReply reply)
{
    Editor *editor = app->scene;
    solvability_receive(&editor->solvability, &editor->document, reply);
}

static void receive_from_generator(App *app, JobReply reply)
{
    Editor *editor = app->scene;
    BlastLevel level;
    if (blast_generator_receive(&editor->generator, reply, &level))
        pack_add_generated_level(&editor->document, app, level);
}

static void receive_review(App *app, JobReply reply)
{
    Editor *editor = app->scene;
    review_receive(&editor->review, reply);
    pack_check_learn(&editor->pack_check, &editor->review.analysis);
    app_gallery_captions_changed(app);
}

static void receive_verdict(App *app, JobReply reply)
{
    pack_check_receive(&editor_to_change(app)->pack_check, reply);
    app_gallery_captions_changed(app);
}

static void continue_pack_check(App *app)
{
    pack_check_continue(&editor_to_change(app)->pack_check, app);
}

static const JobKind REVIEW_JOB = {.work = review_search, .receive = receive_review};
static const JobKind PACK_CHECK_JOB = {pack_check_search, receive_verdict, continue_pack_check};
static const JobKind SOLVER_JOB = {.work = solvability_search, .receive = receive_from_solver};
static const JobKind GENERATOR_JOB = {.work = blast_generator_work,
                                      .receive = receive_from_generator};

bool editor_start(App *app, const KeyValues *stored)
{
    Editor *editor = app->scene;
    tools_start(&editor->tools);
    solvability_start(&editor->solvability, &SOLVER_JOB);
    review_start(&editor->review, &REVIEW_JOB);
    pack_check_start(&editor->pack_check, &PACK_CHECK_JOB);
    if (!editor_session_start(&editor->session, app, &editor->document, &editor->files.file,
                              stored))
        return false;
    editor_update(app);
    return true;
}

void editor_save(const App *app, KeyValues *stored)
{
    Editor *editor = app->scene;
    editor_session_write(&editor->session, app, &editor->document, &editor->files.file,
                         editor->files.discarded, stored);
}

void editor_stop(App *app)
{
    Editor *editor = app->scene;
    play_test_end(&editor->play_test);
    pack_check_free(&editor->pack_check);
    file_commands_free(&editor->files);
    document_free(&editor->document);
}

void editor_update(App *app)
{
    Editor *editor = app->scene;
    if (editor->seen_visits != editor->document.visits) {
        editor->seen_visits = editor->document.visits;
        play_test_end(&editor->play_test);
        editor->shows_level_menu = false;
        tools_enter_level(&editor->tools, &editor->document);
    }
    bool may_edit = !editor->play_test.active && !stroke_is_active(&editor->tools.stroke);
    solvability_update(&editor->solvability, app, &editor->document, may_edit);
    review_update(&editor->review, app, document_level(&editor->document));
    if (editor->seen_saves != editor->files.saves)
        pack_check_note_saved(&editor->pack_check, app, &editor->document);
    editor->seen_saves = editor->files.saves;
    pack_check_update(&editor->pack_check, app, &editor->document);
    play_test_update(&editor->play_test, app);
    Cell next_move;
    if (play_test_points_at(&editor->play_test, &next_move))
        tools_place_cursor(&editor->tools, next_move);
    editor_session_update(&editor->session, app, &editor->document, editor->files.discarded);
}

const BlastMap *editor_shown_map(const Editor *editor)
{
    if (editor->play_test.active)
        return &play_test_game(&editor->play_test)->map;
    return tools_shown_map(&editor->tools, &editor->document);
}

bool editor_is_resizing(const Editor *editor)
{
    return editor->tools.tool == TOOL_RESIZE && !editor->play_test.active;
}

BlastGrid editor_grid(const App *app)
{
    const Editor *editor = editor_of(app);
    double shorter = fmin(app->area.width, app->area.height);
    double margin = editor_is_resizing(editor) ? EDGE_BUTTON_ROOM : fmax(4, shorter * 0.035);
    return blast_grid_fit(&document_level(&editor->document)->map,
                          rect_inset(app->area, fmin(margin, shorter / 3)), fmax(56, shorter / 7));
}

void editor_generate(App *app, int difficulty)
{
    Editor *editor = app->scene;
    const BlastMap *map = &document_level(&editor->document)->map;
    uint64_t seed = hash_bytes(&app->now, sizeof app->now) + editor->document.revision;
    BlastRecipe recipe = {seed, difficulty, map->width, map->height};
    editor_end_activity(editor);
    blast_generator_start(&editor->generator, app, &GENERATOR_JOB, &recipe);
}

void editor_end_activity(Editor *editor)
{
    editor->shows_level_menu = false;
    tools_release(&editor->tools);
    play_test_end(&editor->play_test);
}
