#include <stdlib.h>
#include <string.h>

#include "blast/formats/lvl.h"
#include "blast/positions.h"
#include "unit.h"

#define GOOD "\1\1\1\1"
#define EXPECT(bytes, outcome) expect(bytes, sizeof(bytes) - 1, outcome)

/* `outcome` lists playable/delimited levels, then each finding as error@level[byte=value]. */
static void expect(const void *bytes, size_t length, const char *outcome)
{
    BlastPack pack = {0};
    Findings findings = {0};
    blast_lvl_read(bytes, length, "x.lvl", &pack, &findings);
    Buffer text = {0};
    buffer_printf(&text, "%d/%d", blast_pack_count_playable(&pack), pack.count);
    for (size_t i = 0; i < findings.count; i++) {
        Place place = findings.items[i].place;
        if (findings.items[i].is_fault)
            buffer_printf(&text, " %d@%d", place.code, place.level);
        else
            buffer_add_text(&text, " note");
        if (place.byte)
            buffer_printf(&text, "[%d=%d]", place.byte, place.value);
    }
    assert_string_equal(text.data, outcome);
    buffer_free(&text);
    findings_free(&findings);
    blast_pack_free(&pack);
}

static void elements_are_stored_top_row_first(void **unused)
{
    const uint8_t bytes[] = {99, 3, 3, 0, 1, 2, 3, 4, 5, 6, 7, 8};
    BlastPack pack = {0};
    blast_lvl_read(bytes, sizeof bytes, "x.lvl", &pack, NULL);
    assert_int_equal(pack.levels[0].bombs, 99);
    assert_map(&pack.levels[0].map, ".12\n"
                                    "345\n"
                                    "*=!\n");
    blast_pack_free(&pack);
}

static void some_faults_spoil_one_level(void **unused)
{
    EXPECT(GOOD "\144\1\1\1" GOOD, "2/3 3@2[5=100]");
    EXPECT(GOOD "\1\1\1\11" GOOD, "2/3 6@2[8=9]");
    EXPECT(GOOD "\1\1\1\6" GOOD, "2/3 7@2");
    EXPECT(GOOD "\0\1\1\1" GOOD, "2/3 8@2");
    EXPECT("\0\2\1\1\6", "1/1");
}

static void other_faults_stop_the_reading(void **unused)
{
    EXPECT("", "0/0 1@0");
    EXPECT(GOOD "\1", "1/1 2@2");
    EXPECT(GOOD "\1\2\1\1", "1/1 2@2");
    EXPECT(GOOD "\1\46", "1/1 4@2[6=38]");
    EXPECT(GOOD "\1\0\0\1" GOOD, "1/1 4@2[6=0]");
    EXPECT(GOOD "\1\1\24\1" GOOD, "1/1 5@2[7=20]");
}

static void a_level_reports_its_first_fault_and_any_that_stops_the_reading(void **unused)
{
    EXPECT("\377\1\1\11", "0/1 3@1[1=255]");
    EXPECT("\0\2\1\11\12", "0/1 6@1[4=9]");
    EXPECT("\0\1\1\0", "0/1 7@1");
    EXPECT("\144\50\1", "0/0 3@1[1=100] 4@1[2=40]");
    EXPECT("\144", "0/0 3@1[1=100] 2@1");
    EXPECT("\1\2\1\11", "0/0 6@1[4=9] 2@1");
}

static void padding_is_ignored_only_after_a_level_and_at_the_end(void **unused)
{
    EXPECT(GOOD "\r\n\32\0\0", "1/1 note");
    EXPECT("\1\2\1\1\0", "1/1");
    EXPECT("\0\0\0", "0/0 4@1[2=0]");
    EXPECT(GOOD "\0\0\0" GOOD, "1/1 4@2[6=0]");
}

static void a_whole_empty_level_is_not_padding(void **unused)
{
    char bytes[4 + 3 + 100 + 1] = GOOD "\n\n\n";
    expect(bytes, sizeof bytes - 2, "1/1 note");
    expect(bytes, sizeof bytes - 1, "1/2 7@2");
    expect(bytes, sizeof bytes, "1/2 7@2 note");
    bytes[50] = 0x1a;
    expect(bytes, sizeof bytes, "1/1 note");
}

static void ten_thousand_levels_are_read_and_one_more_is_refused(void **unused)
{
    size_t length = 4 * (size_t)BLAST_MAX_LEVELS;
    uint8_t *bytes = memset(allocate(length + 4, 1), 1, length + 4);
    expect(bytes, length, "10000/10000");
    expect(bytes, length + 4, "0/0 9@0");
    free(bytes);
}

static void a_pack_that_the_format_cannot_hold_writes_nothing(void **unused)
{
    BlastPack pack = {0};
    Buffer out = {0};
    assert_false(blast_lvl_write(&pack, "x.lvl", &out, NULL));
    blast_lvl_read((const uint8_t *)GOOD "\1\2\1\1\11", 9, "x.lvl", &pack, NULL);
    assert_false(blast_lvl_write(&pack, "x.lvl", &out, NULL));
    pack.levels[1] = (BlastLevel){.map = game_from_rows(1, "1<\n").map, .bombs = 1};
    assert_false(blast_lvl_write(&pack, "x.lvl", &out, NULL));
    assert_int_equal(out.length, 0);
    blast_pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elements_are_stored_top_row_first),
        cmocka_unit_test(some_faults_spoil_one_level),
        cmocka_unit_test(other_faults_stop_the_reading),
        cmocka_unit_test(a_level_reports_its_first_fault_and_any_that_stops_the_reading),
        cmocka_unit_test(padding_is_ignored_only_after_a_level_and_at_the_end),
        cmocka_unit_test(a_whole_empty_level_is_not_padding),
        cmocka_unit_test(ten_thousand_levels_are_read_and_one_more_is_refused),
        cmocka_unit_test(a_pack_that_the_format_cannot_hold_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
