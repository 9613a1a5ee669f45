#include "scenes/pentamino/screens/screen.h"

#include <string.h>

#include "scenes/pentamino/play/single_round.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/actions.h"

void penta_screen_show(App *app, const PentaScreen *screen)
{
    PentaScene *scene = penta_scene(app);
    penta_play_let_go(&scene->play);
    scene->screen = screen;
    scene->screen_round = penta_round_in_play(&scene->play.timeline);
}

void penta_screen_follow(App *app)
{
    PentaScene *scene = penta_scene(app);
    if (scene->screen_round != penta_round_in_play(&scene->play.timeline))
        scene->screen = NULL;
}

static bool has_key(const Action *action, const char *key)
{
    const char *keys = action->keys;
    for (char listed[SHORT_TEXT]; keys_next(&keys, listed);)
        if (strcmp(listed, key) == 0)
            return true;
    return false;
}

static bool is_key_of(const App *app, const char *action, const char *key)
{
    return has_key(shell_find_action(app, action), key);
}

bool penta_screen_key(App *app, const char *key)
{
    const PentaScreen *screen = penta_scene(app)->screen;
    if (!screen)
        return false;
    for (ActionList name = screen->actions; *name; name++) {
        const Action *action = shell_find_action(app, *name);
        if (action && has_key(action, key) && shell_action_enabled(app, action)) {
            action->run(app, action_argument(action));
            return true;
        }
    }
    Cell by = {is_key_of(app, "right", key) - is_key_of(app, "left", key),
               is_key_of(app, "down", key) - is_key_of(app, "up", key)};
    if (by.x || by.y)
        screen->step(app, by);
    else if (is_key_of(app, "press", key))
        screen->press(app);
    else if (is_key_of(app, "back", key))
        screen->back(app);
    /* No key may reach the field that the screen hides. */
    for (const Action *action = app->kind->actions; action->name; action++)
        if (has_key(action, key))
            return true;
    return false;
}

void penta_on_back(App *app, const char *unused)
{
    penta_scene(app)->screen->back(app);
}

bool penta_shows_screen(const App *app, const char *unused)
{
    return penta_scene(app)->screen != NULL;
}
