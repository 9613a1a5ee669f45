#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "scenes/editor/desk.h"

#define START "chapter: One\ntitle: A\nbombs: 2\n.1>.\n12*!\n3==4\n\nbombs: 0\n5\n"

/* Those that leave the pack, or start a job whose timing would differ from run to run. */
static bool is_left_out(const Action *action)
{
    static const char *const NAMES[] = {"new",  "open",     "save",   "save-as",
                                        "quit", "generate", "suggest"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(action->name, NAMES[i]) == 0)
            return true;
    return false;
}

static void do_anything(Harness *desk, Random *random)
{
    static const char *const ANSWERS[] = {"2", "5x4", "", "37x19", "\"a\\ #b\" ", "-1", "x: 1"};
    const Action *action = shell_action_at(desk->app, random_below(random, 160));
    if (desk->screen.view.card.entry_label) {
        desk_answer(desk, "", ANSWERS[random_below(random, COUNT_OF(ANSWERS))]);
        harness_keys(desk, "Escape");
    } else if (!action) {
        Point at = {random_below(random, 500) + 230, random_below(random, 400) + 100};
        harness_pointer(desk, (PointerEvent){random_below(random, 8) % 6, at,
                                             random_below(random, 4) ? BUTTON_LEFT : BUTTON_RIGHT});
    } else if (!is_left_out(action)) {
        harness_act(desk, action->name, NULL);
        harness_act(desk, "dismiss", NULL);
    }
    harness_draw(desk);
    const BlastLevel *level = desk_level(desk);
    assert_true(level->solution_length == 0 || blast_level_solution_blasts(level) > 0);
}

static void any_work_is_recovered_and_undoes_to_the_start(void **unused)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Random random = {seed};
        Harness desk;
        desk_open(&desk, START);
        harness_keys(&desk, "Plus");
        for (int i = 0; i < 600; i++)
            do_anything(&desk, &random);
        harness_act(&desk, "add", NULL);
        char *end = desk_pack_text(&desk);
        harness_restart(&desk);
        assert_pack(&desk, end);
        while (harness_act(&desk, "undo", NULL))
            harness_draw(&desk);
        for (int i = 0; i < editor_of(desk.app)->document.pack.count; i++)
            blast_level_set_solution(&editor_of(desk.app)->document.pack.levels[i], NULL, 0);
        assert_pack(&desk, START);
        while (harness_act(&desk, "redo", NULL))
            harness_draw(&desk);
        assert_pack(&desk, end);
        free(end);
        harness_close(&desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_work_is_recovered_and_undoes_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
