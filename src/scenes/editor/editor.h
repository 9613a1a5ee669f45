/* The editor's parts, and what keeps them in step. Only the files of this folder and of actions/
 * see the whole; each part changes only through its own functions. */
#pragma once

#include "scenes/blast/board/generator_job.h"
#include "scenes/editor/analysis/advice.h"
#include "scenes/editor/analysis/pack_check.h"
#include "scenes/editor/analysis/play_test.h"
#include "scenes/editor/analysis/review.h"
#include "scenes/editor/analysis/solvability.h"
#include "scenes/editor/dialogs/file_commands.h"
#include "scenes/editor/dialogs/prompt.h"
#include "scenes/editor/document/session.h"
#include "scenes/editor/tools/tools.h"

typedef struct {
    Document document;
    EditorSession session;
    FileCommands files;
    Prompt prompt;
    Tools tools;
    Solvability solvability;
    Review review;
    PackCheck pack_check;
    Advice advice;
    PlayTest play_test;
    BlastGeneratorJob generator;
    bool shows_level_menu;
    unsigned seen_visits; /* the document's */
    unsigned seen_saves;  /* the file commands' */
} Editor;

const Editor *editor_of(const App *app);
Editor *editor_to_change(App *app);

/* As AppKind's hooks of these names. */
bool editor_start(App *app, const KeyValues *stored);
void editor_save(const App *app, KeyValues *stored);
void editor_stop(App *app);
void editor_update(App *app);

/* With the stroke under way, or as far as it has been played. */
const BlastMap *editor_shown_map(const Editor *editor);
/* Whether the Resize tool's buttons are on show. */
bool editor_is_resizing(const Editor *editor);
/* Where the map lies in the window. */
BlastGrid editor_grid(const App *app);
/* Starts making a level of the current one's size, in the background. */
void editor_generate(App *app, int difficulty);
/* Ends the stroke, the selection, the play-test and the level's menu. */
void editor_end_activity(Editor *editor);
