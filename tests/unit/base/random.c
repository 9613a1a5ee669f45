/* Stored data depends on these values: a change here is a change of format. */
#include "unit.h"

#include "base/random.h"

static void seed_zero_gives_the_published_splitmix64_sequence(void **unused)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4U);
    assert_int_equal(random_next(&random), 0x06c45d188009454fU);
}

static void ranges_scale_the_high_bits(void **unused)
{
    Random random = {0};
    assert_int_equal(random_below(&random, 1000), 883);
    assert_int_equal(random_fraction(&random) * 0x1p32, 0x6e789e6a);
    assert_int_equal(random_below(&random, 1), 0);
}

static void every_face_of_a_die_comes_up_about_as_often(void **unused)
{
    Random random = {7};
    int counts[6] = {0};
    for (int i = 0; i < 6000; i++) {
        int face = random_below(&random, 6);
        assert_in_range(face, 0, 5);
        counts[face]++;
    }
    for (int face = 0; face < 6; face++)
        assert_in_range(counts[face], 900, 1100);
}

static void hashes_are_the_same_on_every_machine(void **unused)
{
    assert_int_equal(hash_bytes("", 0), 0xc3817c016ba4ff30U);
    assert_int_equal(hash_bytes("blast\xff", 6), 0x7a7e6667096d0791U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seed_zero_gives_the_published_splitmix64_sequence),
        cmocka_unit_test(ranges_scale_the_high_bits),
        cmocka_unit_test(every_face_of_a_die_comes_up_about_as_often),
        cmocka_unit_test(hashes_are_the_same_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
