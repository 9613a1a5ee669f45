/* The calls that the page makes: events in, JSON and pictures out. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "blast/formats/pack_file.h"
#include "scenes/registry.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell_input.h"
#include "ui/sound/synthesis.h"
#include "web/browser.h"
#include "web/browser_canvas.h"
#include "web/json.h"
#include "web/keys.h"
#include "web/screen_json.h"

typedef struct {
    Viewport viewport;
    Screen screen;
} Game;

static void toast(void *unused, const char *text)
{
    browser_toast(text);
}

static void ask_for_file(void *unused, const FileRequest *request)
{
    if (request->saving)
        browser_ask_to_save(request->action, request->title,
                            path_name(request->suggestion ? request->suggestion : ""),
                            request->endings);
    else
        browser_ask_to_open(request->action);
}

static void quit(void *unused)
{
    browser_quit();
}

static void copy_text(void *unused, const char *text, const char *done)
{
    browser_copy_text(text, done);
}

static void ask_for_paste(void *unused, const char *action)
{
    browser_ask_for_paste(action);
}

static void play_sound(void *unused, Sound sound)
{
    size_t count = 0;
    int16_t *samples = sound_render(sound, &count);
    browser_play_sound(samples, count, SOUND_RATE);
    free(samples);
}

static void share(void *unused, const char *fragment)
{
    browser_share(fragment);
}

static bool has_program(void *unused, const char *program)
{
    for (const AppKind *const *kind = APPS; *kind; kind++)
        if (strcmp((*kind)->id, program) == 0)
            return true;
    return false;
}

static void start_program(void *unused, const char *program, const char *file)
{
    browser_start_program(program, file ? file : "");
}

/* A pack opens even if some of its levels do not. A figure opens whole or not at all. */
bool EXPORT(is_whole)(int kind, const char *path)
{
    if (strcmp(APPS[kind]->id, "pentamino") == 0)
        return true;
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_open(path, &pack, &findings);
    bool whole = findings.faults == 0;
    findings_free(&findings);
    blast_pack_free(&pack);
    return whole;
}

void EXPORT(draw_help_picture)(int kind, int topic, bool dark, bool high_contrast, double width,
                               double height)
{
    Canvas canvas = browser_canvas();
    help_topic_draw(&APPS[kind]->help[topic], theme_with_contrast(dark, high_contrast), &canvas,
                    (Rect){0, 0, width, height});
}

Game *EXPORT(open)(int kind)
{
    Host host = {.toast = toast,
                 .ask_for_file = ask_for_file,
                 .quit = quit,
                 .copy_text = copy_text,
                 .ask_for_paste = ask_for_paste,
                 .shows_pixels = true,
                 .play_sound = play_sound,
                 .share = share,
                 .has_program = has_program,
                 .start_program = start_program,
                 .apps = APPS,
                 .page = PAGE_PATH,
                 .moves_sessions = true};
    Game *game = allocate(1, sizeof *game);
    game->viewport = viewport_new(shell_open(APPS[kind], host, platform_now()));
    return game;
}

void EXPORT(close)(Game *game)
{
    shell_close(game->viewport.app);
    free(game);
}

/* The page calls this before each event, and `screen` after it. */
void EXPORT(advance)(Game *game)
{
    shell_advance(game->viewport.app, platform_now());
}

char *EXPORT(screen)(Game *game)
{
    Buffer out = {0};
    viewport_screen(&game->viewport, &game->screen);
    write_screen(&out, &game->viewport, &game->screen);
    return buffer_take(&out);
}

void EXPORT(draw)(Game *game)
{
    Canvas canvas = browser_canvas();
    viewport_draw(&game->viewport, &canvas);
}

void EXPORT(store)(Game *game)
{
    shell_store(game->viewport.app);
}

void EXPORT(take_in_changes)(Game *game)
{
    shell_take_in_changes(game->viewport.app);
}

void EXPORT(draw_action_picture)(Game *game, const char *name, double width, double height)
{
    Canvas canvas = browser_canvas();
    const Action *action = shell_find_action(game->viewport.app, name);
    action->picture(&canvas, (Rect){0, 0, width, height}, action_argument(action));
}

void EXPORT(resize)(Game *game, double width, double height)
{
    viewport_resize(&game->viewport, width, height);
}

void EXPORT(set_focused)(Game *game, bool focused)
{
    shell_set_focused(game->viewport.app, focused);
}

void EXPORT(set_touch)(Game *game, bool touch)
{
    shell_set_touch(game->viewport.app, touch);
}

void EXPORT(set_covered)(Game *game, bool covered)
{
    shell_set_covered(game->viewport.app, covered);
}

void EXPORT(go_back)(Game *game)
{
    shell_go_back(game->viewport.app);
}

void EXPORT(set_style)(Game *game, bool dark, bool animated, bool high_contrast, double text_scale)
{
    shell_set_style(game->viewport.app, (SystemStyle){dark, animated, high_contrast, text_scale});
}

void EXPORT(act)(Game *game, const char *action, const char *argument)
{
    shell_act(game->viewport.app, action, argument);
}

bool EXPORT(offer)(Game *game, const char *action, const char *argument)
{
    return shell_offer(game->viewport.app, action, argument);
}

bool EXPORT(key)(Game *game, const char *key)
{
    char keys[SHORT_TEXT];
    return page_keys(key, keys) && shell_key(game->viewport.app, key);
}

void EXPORT(paste)(Game *game, const char *action, const char *text)
{
    shell_paste(game->viewport.app, action, text);
}

void EXPORT(mouse)(Game *game, PointerKind kind, double x, double y, PointerButton button,
                   int wheel, bool repeats)
{
    viewport_mouse(&game->viewport,
                   (PointerEvent){kind, {x, y}, button, wheel, .repeats = repeats});
}

void EXPORT(touch)(Game *game, PointerKind kind, int finger, double x, double y, bool repeats)
{
    viewport_touch(&game->viewport, kind, (Finger){finger, {x, y}, repeats});
}

void EXPORT(zoom)(Game *game, double factor, double x, double y)
{
    viewport_zoom(&game->viewport, factor, (Point){x, y});
}

/* False if all is in sight, and there is nowhere to pan to. */
bool EXPORT(pan)(Game *game, double x, double y)
{
    viewport_pan(&game->viewport, (Point){x, y});
    return game->viewport.zoom > 1;
}

void EXPORT(focus_card_button)(Game *game, int button)
{
    shell_focus_card_button(game->viewport.app, button);
}

void EXPORT(press_card_button)(Game *game, int button, const char *entry_text)
{
    shell_press_card_button(game->viewport.app, button, entry_text);
}

void EXPORT(choose)(Game *game, int index)
{
    shell_choose(game->viewport.app, index);
}

bool EXPORT(open_item_menu)(Game *game, int index)
{
    return shell_open_item_menu(game->viewport.app, index);
}

void EXPORT(move_item)(Game *game, int from, int to)
{
    shell_move_item(game->viewport.app, from, to);
}

/* These two need an index below the count in the last screen. */
char *EXPORT(gallery_item)(Game *game, int index)
{
    Buffer out = {0};
    write_gallery_item(&out, game->viewport.app, game->screen.gallery, index);
    return buffer_take(&out);
}

void EXPORT(draw_gallery_item)(Game *game, int index, double width, double height)
{
    Canvas canvas = browser_canvas();
    game->screen.gallery->draw(game->viewport.app, index, &canvas, (Rect){0, 0, width, height});
}

char *EXPORT(help)(Game *game)
{
    Buffer out = {0};
    write_help(&out, game->viewport.app);
    return buffer_take(&out);
}

char *EXPORT(shortcuts)(Game *game)
{
    Buffer out = {0};
    write_shortcuts(&out, game->viewport.app);
    return buffer_take(&out);
}
