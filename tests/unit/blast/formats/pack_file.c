#include <stdlib.h>
#include <unistd.h>

#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "unit.h"

static void assert_default_source(const char *expected)
{
    char *source = blast_default_source();
    assert_string_equal(source, expected);
    free(source);
}

static void levels_come_from_the_variable_then_here_then_beside_the_program(void **unused)
{
    char *program_folder = platform_program_folder();
    Buffer beside = {0};
    buffer_printf(&beside, "%s/Blast.lvl", program_folder);
    unlink(beside.data); /* which a failed run leaves behind */
    char here[] = "/tmp/pentablast-XXXXXX";
    assert_non_null(mkdtemp(here));
    assert_int_equal(chdir(here), 0);

    setenv("BLAST_LEVELS", "", 1);
    assert_default_source(BLAST_CAMPAIGN);
    assert_int_equal(platform_write_file(beside.data, "", 0), 0);
    assert_default_source(beside.data);
    assert_int_equal(platform_write_file("blast.LVL", "", 0), 0);
    assert_default_source("blast.LVL");
    setenv("BLAST_LEVELS", "missing.lvl", 1);
    assert_default_source("missing.lvl");

    unlink("blast.LVL");
    unlink(beside.data);
    rmdir(here);
    buffer_free(&beside);
    free(program_folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_come_from_the_variable_then_here_then_beside_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
