/* Paints one outline many times, gives each painting the bombs that the solver needs for it, and
 * keeps the one whose measures come nearest to those of the difficulty. */
#include "blast/generator/generator.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/analysis/difficulty.h"
#include "blast/generator/forms.h"
#include "blast/generator/paint.h"
#include "blast/solver/solver.h"

enum {
    STEPS_IN_ALL = 3200000,          /* for a map of up to FULL_MAP blocks */
    STEPS_TO_PAINT_AND_PLAY = 40000, /* what a draft costs besides the solver */
    FEWEST_DRAFTS = 3,
    CLOSE_ENOUGH = 4,
    SOLVER_STEPS = 120000,
    FIRST_MOVE_STEPS = 150000, /* shared between a draft's first moves */
    SOLVER_MEMORY = 64 << 20,  /* so much that the steps always run out first */
    RANDOM_GAMES = 100,
    GREEDY_PENALTY = 100,
    UNPROVED_PENALTY = 40,
    FULL_MAP = 60, /* blocks; beyond this, patches grow in size more than in number */
};

typedef struct {
    int colours;
    int patches;     /* in a map of FULL_MAP blocks */
    int bombs;       /* at most, on such a map */
    int detonators;  /* likewise */
    int spare;       /* bombs beyond the fewest that win, as a percentage of them */
    int random_wins; /* the aim, per cent */
    int losing;      /* the aim for first moves, per cent */
    int overtime;    /* steps beyond the usual, per cent */
} Grade;

/* The last grade gains by choosing from more drafts. With more patches than the one before, the
 * solver would settle too few first moves to choose by. */
static const Grade GRADES[BLAST_HARDEST] = {
    {3, 7, 0, 0, 40, 75, 0},      {3, 9, 1, 0, 25, 45, 0}, {3, 11, 1, 0, 15, 22, 8},
    {3, 12, 2, 0, 0, 10, 22},     {4, 13, 2, 1, 0, 4, 35}, {4, 15, 2, 1, 0, 1, 45},
    {4, 17, 2, 1, 0, 0, 55},      {4, 19, 2, 1, 0, 0, 65}, {4, 21, 1, 1, 0, 0, 76},
    {4, 21, 1, 1, 0, 0, 100, 70},
};

static const char *const ADJECTIVES[] = {
    "Amber",   "Ancient",   "Bright",  "Brittle", "Candy",  "Chequered", "Crooked", "Distant",
    "Dusty",   "Forgotten", "Frosted", "Gilded",  "Glass",  "Harlequin", "Hidden",  "Jade",
    "Lonely",  "Marble",    "Misty",   "Moonlit", "Mosaic", "Northern",  "Painted", "Patchwork",
    "Pebbled", "Quiet",     "Royal",   "Sleepy",  "Stormy", "Sunlit",    "Tiled",   "Windy",
};

typedef struct {
    const Grade *grade;
    Random random;
    BlastForm form;
    int blocks;
    bool mirrored;
    BlastSearch search;
    BlastAnswer answer;
    BlastPuzzle draft;
    bool proved;  /* that the draft's solution has the fewest blasts */
    int setbacks; /* drafts so far that were too much for the solver */
    int64_t steps;
} Workshop;

static BlastPalette pick_palette(Workshop *shop)
{
    const Grade *grade = shop->grade;
    int size = min_int(shop->blocks, (3 * FULL_MAP + shop->blocks) / 4);
    int patches = grade->patches * (size + FULL_MAP) / (2 * FULL_MAP);
    /* Fewer patches are easier to solve, so in the end some draft is sure to work. */
    BlastPalette palette = {grade->colours, max_int(1, patches - shop->setbacks),
                            .mirrored = shop->mirrored};
    palette.bombs = random_below(&shop->random, 1 + grade->bombs * (size + 20) / FULL_MAP);
    palette.detonators =
        random_below(&shop->random, 1 + grade->detonators * (size + 20) / FULL_MAP);
    return palette;
}

static bool solve_draft(Workshop *shop, int bombs)
{
    BlastGame game = {shop->draft.map, bombs, 0};
    blast_solve(&game, &shop->search, &shop->answer);
    shop->steps += shop->answer.steps;
    if (shop->answer.result != BLAST_SOLVED)
        return false;
    shop->draft.bombs = max_int(1, blast_bombs_needed(&game.map, &shop->answer));
    shop->draft.move_count = shop->answer.move_count;
    memcpy(shop->draft.moves, shop->answer.moves, sizeof shop->draft.moves);
    return true;
}

/* False if no win was found. */
static bool arm_draft(Workshop *shop)
{
    BlastPuzzle *draft = &shop->draft;
    bool solved = solve_draft(shop, BLAST_MAX_BOMBS);
    shop->proved = shop->answer.optimal;
    shop->setbacks += !shop->proved;
    if (!solved)
        return false;
    int blasts = shop->answer.blasts;
    /* With plenty in hand, the solver had no reason to take the map's bombs, or take them early. */
    int tight = max_int(1, blasts - blast_map_count(&draft->map, BLAST_BOMB));
    if (tight < draft->bombs)
        solve_draft(shop, tight);
    int spare = (blasts * shop->grade->spare + 99) / 100;
    draft->bombs = min_int(draft->bombs + spare, BLAST_MAX_BOMBS);
    return true;
}

/* How far the draft is from its grade. Measuring stops once that reaches `limit`. */
static int misfit(Workshop *shop, int limit)
{
    const Grade *grade = shop->grade;
    BlastGame game = {shop->draft.map, shop->draft.bombs, 0};
    int total = shop->proved ? 0 : UNPROVED_PENALTY;
    if (grade->spare == 0 && blast_greedy_wins(&game))
        total += GREEDY_PENALTY;
    int wins = blast_random_wins(&game, RANDOM_GAMES, random_next(&shop->random));
    total += 4 * abs(100 * wins / RANDOM_GAMES - grade->random_wins);
    if (total >= limit)
        return total;
    BlastMoves moves;
    blast_list_moves(&game, &moves);
    BlastFirstMoves first = blast_first_moves(&game, FIRST_MOVE_STEPS / moves.count);
    shop->steps += first.steps;
    int unsettled = first.count - first.winning - first.losing;
    int losing = (100 * first.losing + 50 * unsettled) / first.count;
    return total + abs(losing - grade->losing);
}

static bool keep_best_draft(Workshop *shop, const Control *control, BlastPuzzle *puzzle)
{
    int budget = STEPS_IN_ALL / max_int(shop->blocks, FULL_MAP) * FULL_MAP;
    budget += budget / 100 * shop->grade->overtime;
    int least = INT32_MAX;
    for (int done = 0; least > CLOSE_ENOUGH && (done < FEWEST_DRAFTS || shop->steps < budget);) {
        BlastPalette palette = pick_palette(shop);
        shop->draft.map = blast_paint(&shop->form.outline, &palette, &shop->random);
        shop->steps += STEPS_TO_PAINT_AND_PLAY;
        bool armed = arm_draft(shop);
        if (control->cancel && *control->cancel)
            return false;
        done += armed;
        int distance = armed ? misfit(shop, least) : INT32_MAX;
        if (distance < least) {
            least = distance;
            *puzzle = shop->draft;
        }
        if (control->progress)
            control->progress(
                control->context,
                fmin(fmin((double)shop->steps / budget, (double)done / FEWEST_DRAFTS), 1));
    }
    return true;
}

/* So that one seed gives unrelated levels at other sizes and difficulties. */
static Random random_for(const BlastRecipe *recipe)
{
    Random random = {recipe->seed};
    int settings = recipe->difficulty << 16 | recipe->width << 8 | recipe->height;
    return (Random){random_next(&random) ^ (uint64_t)settings};
}

bool blast_recipe_is_valid(const BlastRecipe *recipe)
{
    return recipe->difficulty >= BLAST_EASIEST && recipe->difficulty <= BLAST_HARDEST &&
           recipe->width >= 1 && recipe->width <= BLAST_MAX_WIDTH && recipe->height >= 1 &&
           recipe->height <= BLAST_MAX_HEIGHT;
}

uint64_t blast_fresh_seed(void)
{
    const double moment[] = {platform_now(), platform_today()};
    return hash_bytes(moment, sizeof moment) % 1000000000;
}

bool blast_generate(const BlastRecipe *recipe, const Control *control, BlastPuzzle *puzzle)
{
    static const Control UNWATCHED = {0};
    if (!blast_recipe_is_valid(recipe))
        return false;
    control = control ? control : &UNWATCHED;
    Workshop *shop = allocate(1, sizeof *shop);
    shop->grade = &GRADES[recipe->difficulty - BLAST_EASIEST];
    shop->random = random_for(recipe);
    shop->form = blast_pick_form(recipe, &shop->random);
    shop->blocks = blast_map_count_blocks(&shop->form.outline);
    shop->mirrored = shop->form.symmetric && random_below(&shop->random, 2) == 0;
    shop->search = (BlastSearch){
        {.cancel = control->cancel}, SOLVER_MEMORY, SOLVER_STEPS, .strategy = BLAST_CLASSIC};
    const char *adjective = ADJECTIVES[random_below(&shop->random, (int)COUNT_OF(ADJECTIVES))];
    snprintf(shop->draft.title, sizeof shop->draft.title, "%s %s", adjective, shop->form.noun);
    bool finished = keep_best_draft(shop, control, puzzle);
    free(shop);
    return finished;
}

BlastLevel blast_puzzle_level(const BlastPuzzle *puzzle)
{
    size_t count = (size_t)puzzle->move_count;
    BlastLevel level = {puzzle->map, puzzle->bombs, copy_string(puzzle->title),
                        allocate(count, sizeof(Cell)), puzzle->move_count};
    memcpy(level.solution, puzzle->moves, count * sizeof(Cell));
    return level;
}
