#include "scenes/editor/suggestion_gallery.h"

#include "base/text/utf8.h"
#include "scenes/editor/editor.h"

static const Advice *advice_of(const App *app)
{
    return &editor_of(app)->advice;
}

static int count_suggestions(const App *app)
{
    return advice_of(app)->found.count;
}

static void describe_suggestion(const App *app, int index, GalleryItem *item)
{
    advice_describe(advice_of(app), index, item);
}

static void draw_suggestion(const App *app, int index, const Canvas *canvas, Rect area)
{
    advice_draw(advice_of(app), index, app->theme, canvas, area);
}

static void take_suggestion(App *app, int index)
{
    Editor *editor = editor_to_change(app);
    if (!advice_applies(&editor->advice, &editor->document))
        return;
    advice_take(&editor->advice, index, &editor->document);
    app_toast(app, "%s", _("The level was changed. Undo takes that back."));
}

static void describe_page(const App *app, View *view)
{
    const Advice *advice = advice_of(app);
    int bombs = advice->start.bombs;
    SET_TEXT(view->subtitle,
             P_("Now: difficulty %d, %d bomb", "Now: difficulty %d, %d bombs", bombs),
             advice->found.difficulty, bombs);
}

const Gallery EDITOR_SUGGESTION_GALLERY = {N_("Suggestions"),   count_suggestions,
                                           describe_suggestion, draw_suggestion,
                                           take_suggestion,     describe_page};
