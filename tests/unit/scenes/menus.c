/* The main menus, which every feature adds to. */
#include <string.h>

#include "scenes/blast/blast_app.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "ui/harness.h"
#include "unit.h"

/* A phone 720 high shows 14 rows of 44, of which How to Play and Quit share one. */
enum { MOST_ROWS = 14, MOST_ROWS_IN_SUBMENU = 11 };

static const AppKind *const KINDS[] = {&BLAST_APP, &PENTAMINO_APP, &EDITOR_APP};

static void assert_short(App *app)
{
    View view;
    shell_describe(app, &view);
    int rows = 0;
    int folded = -1;
    for (ActionList entry = view.menu; *entry; entry++) {
        if (!**entry || submenu_label(*entry))
            folded = **entry ? 0 : -1;
        else if (folded >= 0)
            folded++;
        rows += **entry && folded <= 0;
        if (rows > MOST_ROWS || folded > MOST_ROWS_IN_SUBMENU)
            fail_msg("%s: no room for \"%s\". Use a SUBMENU.", app->kind->id, *entry);
    }
}

static void every_menu_and_submenu_fits_a_phone(void **unused)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Harness harness;
        harness_open(&harness, KINDS[i]);
        assert_short(harness.app);
        harness_close(&harness);
    }
}

static void describe_lopsided_menu(const App *app, View *view)
{
    static const char *const MENU[] = {"dark",      "", SUBMENU("Keys"), "shortcuts", "",
                                       "shortcuts", "", "quit",          NULL};
    view->menu = MENU;
}

static void a_group_with_nothing_to_offer_is_left_out(void **unused)
{
    AppKind kind = BLAST_APP;
    kind.describe = describe_lopsided_menu;
    Harness harness;
    harness_open(&harness, &kind);
    shell_set_touch(harness.app, true);
    harness_look(&harness);
    ActionList menu = harness.screen.view.menu;
    assert_string_equal(menu[1], "");
    assert_string_equal(menu[2], "quit");
    assert_null(menu[3]);
    harness_close(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_menu_and_submenu_fits_a_phone),
        cmocka_unit_test(a_group_with_nothing_to_offer_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
