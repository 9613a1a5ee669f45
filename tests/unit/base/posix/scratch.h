/* Tests that run in an empty folder of their own. */
#pragma once

#include "unit.h"

int scratch_enter(void **state);
int scratch_leave(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* The absolute path of `name` in the current folder. The caller frees it. */
char *scratch_path(const char *name);
