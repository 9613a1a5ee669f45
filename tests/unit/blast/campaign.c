#include "blast/lvl.h"
#include "blast/pack_file.h"
#include "unit.h"

static BlastPack open_campaign(void)
{
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_open(BLAST_CAMPAIGN, &pack, &findings);
    if (findings.count)
        fail_msg("%s", findings.items[0].message);
    assert_true(pack.count >= 10);
    return pack;
}

static void every_level_is_titled_and_won_by_its_solution(void **unused)
{
    BlastPack pack = open_campaign();
    for (int i = 0; i < pack.count; i++) {
        const BlastLevel *level = &pack.levels[i];
        assert_non_null(level->title);
        BlastGame game = blast_level_start(level);
        for (int move = 0; move < level->solution_length; move++)
            if (blast_play(&game, level->solution[move], NULL) != BLAST_LEGAL)
                fail_msg("Move %d of level %d is illegal.", move + 1, i + 1);
        if (blast_state(&game) != BLAST_WON)
            fail_msg("Level %d is not won.", i + 1);
    }
    blast_pack_free(&pack);
}

static void the_campaign_fits_the_original_format(void **unused)
{
    BlastPack pack = open_campaign();
    Buffer out = {0};
    assert_true(blast_lvl_write(&pack, "BLAST.LVL", &out, NULL));
    buffer_free(&out);
    blast_pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_titled_and_won_by_its_solution),
        cmocka_unit_test(the_campaign_fits_the_original_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
