/* What the built-in packs promise. */
#include <string.h>

#include "blast/analysis/likeness.h"
#include "blast/analysis/rating.h"
#include "blast/formats/lvl.h"
#include "blast/formats/pack_file.h"
#include "blast/solver/solver.h"
#include "unit.h"

enum {
    CAMPAIGN_LEVELS = 101,
    LAST_EASY_LEVEL = 20,
    LAST_LEVEL_WITH_A_SPARE_BOMB = 30,
    LAST_FAN_LESSON = 7,
    RANDOM_GAMES = 400,
    PROOF_STEPS = 1000000,
};

static BlastPack campaign;
static BlastPack fans;
static BlastPack miniatures;

#define EXPECT(condition, level)                                                                   \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("Not true of \"%s\": %s", (level)->title, #condition);                        \
    } while (0)

static int open_packs(void **unused)
{
    Findings findings = {0};
    blast_pack_open(BLAST_CAMPAIGN, &campaign, &findings);
    blast_pack_open(BLAST_FANS, &fans, &findings);
    blast_pack_open(BLAST_MINIATURES, &miniatures, &findings);
    if (findings.count)
        fail_msg("%s", findings.items[0].message);
    return 0;
}

static int free_packs(void **unused)
{
    blast_pack_free(&campaign);
    blast_pack_free(&fans);
    blast_pack_free(&miniatures);
    return 0;
}

/* Counts through all three packs. NULL after the last. */
static const BlastLevel *built_in(int index)
{
    if (index < campaign.count)
        return &campaign.levels[index];
    index -= campaign.count;
    if (index < fans.count)
        return &fans.levels[index];
    index -= fans.count;
    return index < miniatures.count ? &miniatures.levels[index] : NULL;
}

static BlastGame replay(const BlastLevel *level)
{
    BlastGame game = blast_level_start(level);
    for (int move = 0; move < level->solution_length; move++)
        EXPECT(blast_play(&game, level->solution[move], NULL) == BLAST_LEGAL, level);
    return game;
}

static int spare_bombs(const BlastLevel *level)
{
    return level->bombs + blast_map_count(&level->map, BLAST_BOMB) - replay(level).blasts;
}

static BlastAnswer solve(BlastGame game)
{
    BlastAnswer answer;
    blast_solve(&game, &(BlastSearch){.memory = 32 << 20, .steps = PROOF_STEPS}, &answer);
    return answer;
}

/* Fails if the solver beats the stored solution. */
static bool is_proved_best(const BlastLevel *level)
{
    int stored = replay(level).blasts;
    BlastAnswer answer = solve(blast_level_start(level));
    EXPECT(answer.result != BLAST_SOLVED || answer.blasts >= stored, level);
    return answer.lower_bound == stored;
}

static void expect_to_need_thought(const BlastLevel *level)
{
    BlastGame game = blast_level_start(level);
    EXPECT(!blast_greedy_wins(&game), level);
    EXPECT(blast_random_wins(&game, RANDOM_GAMES, 1) * 100 < RANDOM_GAMES * 5, level);
}

static void there_are_101_levels_and_at_least_20_with_fans(void **unused)
{
    assert_int_equal(campaign.count, CAMPAIGN_LEVELS);
    assert_true(fans.count >= 20);
}

static void every_level_is_titled_and_won_by_its_solution(void **unused)
{
    for (int i = 0; built_in(i); i++) {
        assert_non_null(built_in(i)->title);
        BlastGame end = replay(built_in(i));
        EXPECT(blast_state(&end) == BLAST_WON, built_in(i));
    }
}

static void no_two_levels_share_a_title_or_a_map_in_disguise(void **unused)
{
    for (int i = 0; built_in(i); i++) {
        const BlastLevel *level = built_in(i);
        uint64_t key = blast_likeness_key(&level->map);
        for (int earlier = 0; earlier < i; earlier++) {
            EXPECT(strcmp(level->title, built_in(earlier)->title) != 0, level);
            EXPECT(key != blast_likeness_key(&built_in(earlier)->map), level);
        }
    }
}

static void the_whole_campaign_is_in_chapters_of_about_ten(void **unused)
{
    int start = 0;
    assert_non_null(blast_pack_chapter(&campaign, 1));
    for (int i = 1; i <= campaign.count; i++) {
        if (i < campaign.count && campaign.levels[i].chapter[0] == '\0')
            continue;
        assert_in_range(i - start, 8, 12);
        start = i;
    }
}

static void sizes_run_from_tiny_to_the_largest(void **unused)
{
    const BlastMap *first = &campaign.levels[0].map;
    const BlastMap *last = &campaign.levels[campaign.count - 1].map;
    assert_true(first->width * first->height <= 25);
    assert_int_equal(last->width, BLAST_MAX_WIDTH);
    assert_int_equal(last->height, BLAST_MAX_HEIGHT);
}

static void bombs_bridges_and_detonators_are_common(void **unused)
{
    int with_bombs_and_bridges = 0;
    int with_detonators = 0;
    for (int i = 0; i < campaign.count; i++) {
        const BlastMap *map = &campaign.levels[i].map;
        with_bombs_and_bridges +=
            blast_map_count(map, BLAST_BOMB) > 0 && blast_map_count(map, BLAST_BRIDGE) > 0;
        with_detonators += blast_map_count(map, BLAST_DETONATOR) > 0;
    }
    assert_in_range(with_bombs_and_bridges, 25, CAMPAIGN_LEVELS);
    assert_in_range(with_detonators, 15, CAMPAIGN_LEVELS);
}

static void only_the_first_30_levels_may_spare_a_bomb(void **unused)
{
    for (int i = 0; built_in(i); i++)
        EXPECT(spare_bombs(built_in(i)) <= (i < LAST_LEVEL_WITH_A_SPARE_BOMB ? 1 : 0), built_in(i));
}

static void at_least_80_campaign_solutions_are_proved_best(void **unused)
{
    int proved = 0;
    for (int i = 0; i < campaign.count; i++)
        proved += is_proved_best(&campaign.levels[i]);
    assert_in_range(proved, 80, CAMPAIGN_LEVELS);
}

static void greedy_and_random_play_lose_once_the_lessons_are_over(void **unused)
{
    for (int i = LAST_EASY_LEVEL; i < campaign.count; i++)
        expect_to_need_thought(&campaign.levels[i]);
    for (int i = LAST_FAN_LESSON; i < fans.count; i++)
        expect_to_need_thought(&fans.levels[i]);
}

static void the_campaign_comes_back_whole_from_the_original_format(void **unused)
{
    Buffer bytes = {0};
    assert_true(blast_lvl_write(&campaign, "BLAST.LVL", &bytes, NULL));
    BlastPack classic = {0};
    Findings findings = {0};
    blast_lvl_read((const uint8_t *)bytes.data, bytes.length, "BLAST.LVL", &classic, &findings);
    assert_int_equal(findings.count, 0);
    assert_int_equal(classic.count, campaign.count);
    for (int i = 0; i < classic.count; i++) {
        assert_int_equal(classic.levels[i].bombs, campaign.levels[i].bombs);
        assert_memory_equal(&classic.levels[i].map, &campaign.levels[i].map, sizeof(BlastMap));
    }
    blast_pack_free(&classic);
    buffer_free(&bytes);
}

static void every_fan_solution_is_proved_best(void **unused)
{
    for (int i = 0; i < fans.count; i++)
        EXPECT(is_proved_best(&fans.levels[i]), &fans.levels[i]);
}

static bool is_impossible(BlastGame game)
{
    return solve(game).result == BLAST_UNSOLVABLE;
}

static BlastGame with_replaced(BlastGame game, int element, int by)
{
    for (int y = 0; y < game.map.height; y++)
        for (int x = 0; x < game.map.width; x++)
            if (game.map.cells[y][x] == element)
                game.map.cells[y][x] = (uint8_t)by;
    return game;
}

static bool needs_wind(const BlastGame *start)
{
    BlastGame calm = with_replaced(*start, BLAST_FAN_LEFT, BLAST_BRIDGE);
    return is_impossible(with_replaced(calm, BLAST_FAN_RIGHT, BLAST_BRIDGE));
}

static void every_fan_level_is_impossible_with_bridges_for_fans(void **unused)
{
    for (int i = 0; i < fans.count; i++) {
        BlastGame start = blast_level_start(&fans.levels[i]);
        EXPECT(needs_wind(&start), &fans.levels[i]);
    }
}

static void the_40_miniatures_are_small_tight_and_in_rising_order(void **unused)
{
    assert_int_equal(miniatures.count, 40);
    static BlastAnalysis analysis;
    int difficulty = 4;
    for (int i = 0; i < miniatures.count; i++) {
        const BlastLevel *level = &miniatures.levels[i];
        blast_analysis_start(&analysis, level);
        blast_analyse(&analysis, &(BlastAnalysisPlan){.control = {.threads = 1, .memory = 32 << 20},
                                                      .scope = BLAST_ALL_BUT_THE_COUNT});
        EXPECT(level->map.width <= 8 && level->map.height <= 8, level);
        EXPECT(analysis.best.optimal && analysis.best.blasts == replay(level).blasts, level);
        EXPECT(analysis.best.blasts <= 6 && !analysis.greedy_wins, level);
        int wrong = blast_analysis_count_first_moves(&analysis, BLAST_UNSOLVABLE);
        EXPECT(wrong >= 4 && analysis.first_moves.count - wrong <= 2, level);
        Cell devices[BLAST_MAX_CELLS];
        EXPECT(blast_analysis_list_devices(&analysis, BLAST_IDLE, devices) == 0, level);
        EXPECT(blast_analysis_list_devices(&analysis, BLAST_USE_UNKNOWN, devices) == 0, level);
        EXPECT(blast_difficulty(blast_rating(&analysis)) >= difficulty, level);
        difficulty = blast_difficulty(blast_rating(&analysis));
    }
    assert_int_equal(difficulty, 10);
}

typedef bool MoveTest(const BlastGame *game, Cell move);

static bool every_win_starts(const BlastGame *start, MoveTest *fits)
{
    BlastMoves moves;
    blast_list_moves(start, &moves);
    for (int i = 0; i < moves.count; i++) {
        BlastGame next = *start;
        blast_play(&next, moves.cells[i], NULL);
        if (!fits(start, moves.cells[i]) && !is_impossible(next))
            return false;
    }
    return true;
}

static bool spares_the_largest(const BlastGame *game, Cell move)
{
    BlastMoves moves;
    blast_list_moves(game, &moves);
    int largest = 0;
    for (int i = 0; i < moves.count; i++)
        largest = max_int(largest, moves.sizes[i]);
    return blast_count_blasted(&game->map, move) < largest;
}

static bool takes_one_block(const BlastGame *game, Cell move)
{
    return blast_count_blasted(&game->map, move) == 1;
}

static Cell landing_of(const BlastReport *report, Cell cell)
{
    for (int i = 0; i < report->shift_count; i++)
        if (cell_equal(report->shifts[i].from, cell))
            return report->shifts[i].to;
    return cell;
}

static bool breaks_a_group(const BlastGame *game, Cell move)
{
    static BlastReport report;
    BlastGame next = *game;
    blast_play(&next, move, &report);
    for (int y = 0; y < game->map.height; y++) {
        for (int x = 1; x < game->map.width; x++) {
            if (report.removed.has[y][x] || !blast_is_block(game->map.cells[y][x]) ||
                game->map.cells[y][x] != game->map.cells[y][x - 1])
                continue;
            BlastCellSet group;
            blast_removal(&next.map, landing_of(&report, (Cell){x, y}), &group);
            Cell neighbour = landing_of(&report, (Cell){x - 1, y});
            if (!group.has[neighbour.y][neighbour.x])
                return true;
        }
    }
    return false;
}

static bool is_no_detonator(const BlastGame *game, Cell move)
{
    return blast_map_at(&game->map, move) != BLAST_DETONATOR;
}

static bool needs_patience(const BlastGame *start)
{
    return every_win_starts(start, spares_the_largest);
}

static bool needs_one_block(const BlastGame *start)
{
    return every_win_starts(start, takes_one_block);
}

static bool needs_a_break(const BlastGame *start)
{
    return every_win_starts(start, breaks_a_group);
}

static bool needs_props(const BlastGame *start)
{
    BlastGame game = *start;
    for (int y = 0; y < game.map.height; y++)
        for (int x = 0; x < game.map.width; x++)
            if (game.map.cells[y][x] == BLAST_BOMB)
                blast_play(&game, (Cell){x, y}, NULL);
    return is_impossible(game);
}

static bool needs_bridges(const BlastGame *start)
{
    return is_impossible(with_replaced(*start, BLAST_BRIDGE, BLAST_EMPTY));
}

static bool needs_gaps(const BlastGame *start)
{
    BlastGame settled = *start;
    memset(settled.map.cells, BLAST_EMPTY, sizeof settled.map.cells);
    for (int x = 0; x < start->map.width; x++)
        for (int y = start->map.height - 1, top = y; y >= 0; y--)
            if (start->map.cells[y][x] != BLAST_EMPTY)
                settled.map.cells[top--][x] = start->map.cells[y][x];
    return is_impossible(settled);
}

static bool needs_a_late_detonator(const BlastGame *start)
{
    return is_impossible(with_replaced(*start, BLAST_DETONATOR, BLAST_EMPTY)) &&
           every_win_starts(start, is_no_detonator);
}

static void no_miniature_is_won_without_its_chapters_insight(void **unused)
{
    static bool (*const NEEDS[])(const BlastGame *) = {
        needs_patience, needs_one_block, needs_a_break,          needs_props,
        needs_bridges,  needs_gaps,      needs_a_late_detonator, needs_wind};
    for (int i = 0; i < miniatures.count; i++) {
        const BlastLevel *level = &miniatures.levels[i];
        BlastGame start = blast_level_start(level);
        EXPECT((*level->chapter && level->note) == (i % 5 == 0), level);
        EXPECT(NEEDS[i / 5](&start), level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_101_levels_and_at_least_20_with_fans),
        cmocka_unit_test(every_level_is_titled_and_won_by_its_solution),
        cmocka_unit_test(no_two_levels_share_a_title_or_a_map_in_disguise),
        cmocka_unit_test(the_whole_campaign_is_in_chapters_of_about_ten),
        cmocka_unit_test(sizes_run_from_tiny_to_the_largest),
        cmocka_unit_test(bombs_bridges_and_detonators_are_common),
        cmocka_unit_test(only_the_first_30_levels_may_spare_a_bomb),
        cmocka_unit_test(at_least_80_campaign_solutions_are_proved_best),
        cmocka_unit_test(greedy_and_random_play_lose_once_the_lessons_are_over),
        cmocka_unit_test(the_campaign_comes_back_whole_from_the_original_format),
        cmocka_unit_test(every_fan_solution_is_proved_best),
        cmocka_unit_test(every_fan_level_is_impossible_with_bridges_for_fans),
        cmocka_unit_test(the_40_miniatures_are_small_tight_and_in_rising_order),
        cmocka_unit_test(no_miniature_is_won_without_its_chapters_insight),
    };
    return cmocka_run_group_tests(tests, open_packs, free_packs);
}
