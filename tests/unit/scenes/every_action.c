/* Sends each real scene thousands of seeded events, until every action that it offers has run. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/links/link.h"
#include "base/platform.h"
#include "base/random.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/play/daily.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "scenes/pentamino/scene.h"
#include "ui/harness.h"
#include "unit.h"

enum { MOST_ACTIONS = 256, EVENTS_A_ROUND = 500, FEWEST_ROUNDS = 6, MOST_ROUNDS = 200 };

/* Small enough for any search. The last level is faulty. */
static const char LEVELS[] = "bombs: 1\n.1.\n112\n*=2\n\nbombs: 1\n11\n\nbombs: 1\n1?\n";
static const char LEVELS_WITH_A_FAN[] = "bombs: 1\n.1.\n112\n*=2\n\nbombs: 1\n>1\n\nbombs: 1\n1?\n";
static const char SOLID[] = "pieces: I2*4\n##\n##\n--\n##\n##\n";
static const char FIGURE[] = "UUX###\nUXXX##\nUUX###\n";

typedef struct {
    Harness harness;
    Random random;
    Buffer link;
    int action_count;
    bool has_run[MOST_ACTIONS];
} Monkey;

static const char *any_text(Monkey *monkey)
{
    static const char *const TEXTS[] = {"pack.blast", "figure.txt", "new.lvl",  "new",
                                        "new.pmn",    "new.svg",    "1",        "5x4",
                                        "\"<b>\\ #",  "-1",         "solid.txt"};
    return TEXTS[random_below(&monkey->random, COUNT_OF(TEXTS))];
}

static void act(Monkey *monkey, int index)
{
    Harness *harness = &monkey->harness;
    const Action *action = shell_action_at(harness->app, index);
    const char *argument = NULL;
    if (!action->argument && random_below(&monkey->random, 2))
        argument = strcmp(action->name, "open-link") == 0 ? monkey->link.data : any_text(monkey);
    monkey->has_run[index] |= harness_act(harness, action->name, argument);
    /* What it finds depends on the time that it has. */
    if (strcmp(action->name, "suggest") == 0)
        harness_act(harness, "stop", NULL);
}

/* The first action still to run, of those that are enabled or of all that are offered; or -1. */
static int find_unreached(const Monkey *monkey, bool enabled)
{
    const App *app = monkey->harness.app;
    for (int i = 0; i < monkey->action_count; i++) {
        const Action *action = shell_action_at(app, i);
        if (!monkey->has_run[i] && (enabled ? shell_action_enabled(app, action)
                                            : !action->offered || action->offered(app)))
            return i;
    }
    return -1;
}

static void point(Monkey *monkey)
{
    Random *random = &monkey->random;
    Rect area = rect_inset(monkey->harness.app->area, -20);
    Point at = {area.x + random_fraction(random) * area.width,
                area.y + random_fraction(random) * area.height};
    if (random_below(random, 2))
        harness_click(&monkey->harness, at);
    else
        harness_pointer(&monkey->harness, (PointerEvent){random_below(random, POINTER_CANCEL + 1),
                                                         at, BUTTON_LEFT + random_below(random, 3),
                                                         random_below(random, 2) ? 1 : -1});
}

/* Few items have one, so this goes through the page's tabs to find them. */
static bool open_a_menu(Monkey *monkey)
{
    Harness *harness = &monkey->harness;
    if (random_below(&monkey->random, 2) && harness->screen.gallery->count(harness->app) > 0 &&
        shell_open_item_menu(harness->app, 0))
        return true;
    for (ActionList tab = harness->screen.view.palette; tab && *tab && **tab; tab++) {
        if (random_below(&monkey->random, 2) || !harness_act(harness, *tab, NULL) ||
            !harness->screen.gallery)
            continue;
        if (shell_open_item_menu(harness->app, harness->screen.gallery->count(harness->app) - 1))
            return true;
    }
    return false;
}

static void answer(Monkey *monkey)
{
    Harness *harness = &monkey->harness;
    const Screen *screen = &harness->screen;
    if (screen->gallery && screen->gallery->open_menu && open_a_menu(monkey))
        return;
    int items = screen->gallery ? screen->gallery->count(harness->app) : 0;
    int buttons = card_count_buttons(&screen->view.card);
    if (items > 0)
        shell_choose(harness->app, random_below(&monkey->random, items));
    else if (screen->page != PAGE_SCENE)
        harness_keys(harness, "Escape");
    else if (buttons > 0)
        shell_press_card_button(harness->app, random_below(&monkey->random, buttons),
                                screen->view.card.entry_label ? any_text(monkey) : NULL);
}

/* With other pieces than the twelve, a search of a large figure may go on until it is stopped. */
static bool searches_end_soon(const App *app)
{
    enum { SMALL_FIGURE = 20 };
    if (app->kind != &PENTAMINO_APP)
        return true;
    return penta_scene(app)->solutions.asked.solid.figure.count <= SMALL_FIGURE &&
           (penta_is_classic(penta_game(app)) ||
            penta_count_figure(penta_game(app)) <= SMALL_FIGURE);
}

static void send_event(Monkey *monkey)
{
    Harness *harness = &monkey->harness;
    int choice = random_below(&monkey->random, 100);
    int unreached = find_unreached(monkey, true);
    if (unreached >= 0 && choice % 2) {
        act(monkey, unreached);
    } else if (choice < 35) {
        act(monkey, random_below(&monkey->random, monkey->action_count));
    } else if (choice < 65) {
        point(monkey);
    } else if (choice < 95) {
        answer(monkey);
    } else if (choice < 96) {
        shell_resize(harness->app, random_below(&monkey->random, 1500),
                     random_below(&monkey->random, 1000));
    } else if (!searches_end_soon(harness->app)) {
        harness_draw(harness);
    } else {
        /* Replies come only here, and all of them, so their speed does not change the run. */
        harness_finish_jobs(harness);
        harness_wait(harness, 2 * random_fraction(&monkey->random));
        harness_finish_jobs(harness);
        harness_draw(harness);
    }
    harness_look(harness);
}

/* Chance alone would take long to get there. */
static void lead_to_rare_actions(Harness *harness)
{
    if (harness->kind == &EDITOR_APP) {
        harness_act(harness, "open", "pack.blast");
        harness_act(harness, "save-as", "new.lvl"); /* which offers to leave out fans */
    } else if (harness->kind == &PENTAMINO_APP) {
        harness_keys(harness, "Ctrl+K K H Ctrl+N");
    } else {
        DailyFinish win = {platform_today(), platform_today(), .score = 9};
        daily_record(harness->app->progress, &BLAST_DAILY_SERIES, win);
        harness_keys(harness, "Enter N Enter");
        harness_finish_jobs(harness);
        harness_act(harness, "solve", NULL);
        harness_finish_jobs(harness);
        for (int move = 0; move < 40; move++)
            harness_wait(harness, 2);
    }
}

/* From new files, since the events may save over them. Returns an action still to run, or NULL. */
static const char *play_round(Monkey *monkey, const AppKind *kind)
{
    Harness *harness = &monkey->harness;
    harness_prepare(harness, kind);
    /* Any text may be taken for a file's name. */
    assert_int_equal(chdir(harness->folder), 0);
    const char *levels = kind == &EDITOR_APP ? LEVELS_WITH_A_FAN : LEVELS;
    assert_int_equal(platform_write_file("pack.blast", levels, strlen(levels)), 0);
    assert_int_equal(platform_write_file("figure.txt", FIGURE, strlen(FIGURE)), 0);
    assert_int_equal(platform_write_file("solid.txt", SOLID, strlen(SOLID)), 0);
    setenv("BLAST_LEVELS", "pack.blast", 1);
    harness_start(harness);
    if (random_below(&monkey->random, 2))
        lead_to_rare_actions(harness);
    monkey->action_count = 0;
    while (shell_action_at(harness->app, monkey->action_count))
        assert_true(monkey->action_count++ < MOST_ACTIONS);
    for (int i = 0; i < EVENTS_A_ROUND; i++)
        send_event(monkey);
    int unreached = find_unreached(monkey, false);
    const char *name = unreached < 0 ? NULL : shell_action_at(harness->app, unreached)->name;
    harness_close(harness);
    return name;
}

static void run_every_action(const AppKind *kind, const char *linked)
{
    Monkey monkey = {.random = {1}};
    assert_true(link_encode(kind->id, linked, &monkey.link));
    const char *unreached = NULL;
    int rounds = 0;
    while (rounds < (unreached ? MOST_ROUNDS : FEWEST_ROUNDS)) {
        unreached = play_round(&monkey, kind);
        rounds++;
    }
    buffer_free(&monkey.link);
    if (unreached)
        fail_msg("\"%s\" never ran", unreached);
    print_message("%d events\n", rounds * EVENTS_A_ROUND);
}

static void every_action_of_blast_is_safe_amid_any_others(void **unused)
{
    run_every_action(&BLAST_APP, "bombs: 1\n12\n");
}

static void every_action_of_pentamino_is_safe_amid_any_others(void **unused)
{
    run_every_action(&PENTAMINO_APP, FIGURE);
}

static void every_action_of_the_editor_is_safe_amid_any_others(void **unused)
{
    run_every_action(&EDITOR_APP, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_of_blast_is_safe_amid_any_others),
        cmocka_unit_test(every_action_of_pentamino_is_safe_amid_any_others),
        cmocka_unit_test(every_action_of_the_editor_is_safe_amid_any_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
