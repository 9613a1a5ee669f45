#include "scenes/editor/actions/analysis_actions.h"

#include "scenes/editor/editor.h"
#include "scenes/editor/suggestion_gallery.h"

void editor_toggle_marks(App *app, const char *unused)
{
    review_toggle_marks(&editor_to_change(app)->review);
}

bool editor_shows_marks(const App *app, const char *unused)
{
    return editor_of(app)->review.shows_marks;
}

static void receive_advice(App *app, JobReply reply)
{
    Editor *editor = editor_to_change(app);
    if (!advice_receive(&editor->advice, reply) ||
        !advice_applies(&editor->advice, &editor->document))
        return;
    if (editor->advice.found.count > 0)
        app_show_gallery(app, &EDITOR_SUGGESTION_GALLERY, 0);
    else
        app_toast(app, "%s", _("No small change was found that alters the difficulty."));
}

static const JobKind ADVICE_JOB = {.work = advice_search, .receive = receive_advice};

void editor_suggest(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    editor_end_activity(editor);
    advice_seek(&editor->advice, app, &ADVICE_JOB, &editor->review.analysis);
}

bool editor_can_suggest(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && !document_level(&editor->document)->fault;
}
