#include "cli/blast/generate.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/digits.h"
#include "base/platform.h"
#include "base/random.h"
#include "blast/analysis/likeness.h"
#include "blast/formats/pack_file.h"
#include "blast/generator/generator.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"
#include "cli/search.h"

/* A tiny map has only so many levels, so a repeat must be accepted in the end. */
enum { TRIES_FOR_A_NEW_LEVEL = 6 };

static const CliOption SEED = {
    .name = "seed",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("the same seed gives the same levels (default: a new one)"),
    .lowest = 0,
    .highest = LLONG_MAX,
};
static const CliOption COUNT = {
    .name = "count",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("how many levels to make (default: 1)"),
    .lowest = 1,
    .highest = BLAST_MAX_LEVELS,
};
static const CliOption DIFFICULTY = {
    .name = "difficulty",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("from 1, the easiest, to 10 (default: 5)"),
    .lowest = BLAST_EASIEST,
    .highest = BLAST_HARDEST,
};
static const CliOption SIZE = {
    .name = "size",
    .kind = CLI_TEXT,
    .value_name = N_("WxH"),
    .help = N_("columns and rows, from 1x1 to 37x19 (default: 11x8)"),
};
static const CliOption OUTPUT = {
    .name = "output",
    .letter = 'o',
    .kind = CLI_TEXT,
    .value_name = N_("OUT"),
    .help = N_("write the levels to a .blast or .lvl file"),
};

typedef struct {
    BlastRecipe recipe; /* of the next level */
    Random seeds;       /* for the levels after the first */
    BlastPack pack;
    uint64_t *likenesses; /* one for each level of the pack */
} Batch;

static bool read_size(const char *text, BlastRecipe *recipe)
{
    if (!take_digits(&text, BLAST_MAX_WIDTH + 1, &recipe->width) || (*text != 'x' && *text != 'X'))
        return false;
    text++;
    return take_digits(&text, BLAST_MAX_HEIGHT + 1, &recipe->height) && !*text &&
           blast_recipe_is_valid(recipe);
}

static bool is_repeat(const Batch *batch, uint64_t likeness)
{
    for (int i = 0; i < batch->pack.count; i++)
        if (batch->likenesses[i] == likeness)
            return true;
    return false;
}

/* False if it was cancelled. */
static bool add_level(Batch *batch, const atomic_bool *cancel)
{
    BlastPuzzle puzzle;
    uint64_t likeness;
    int tries = 0;
    do {
        if (!blast_generate(&batch->recipe, &(Control){.cancel = cancel}, &puzzle))
            return false;
        batch->recipe.seed = random_next(&batch->seeds);
        likeness = blast_likeness_key(&puzzle.map);
    } while (is_repeat(batch, likeness) && ++tries < TRIES_FOR_A_NEW_LEVEL);
    batch->likenesses[batch->pack.count] = likeness;
    *blast_pack_add(&batch->pack) = blast_puzzle_level(&puzzle);
    return true;
}

static void print_level(const CliCall *call, const BlastLevel *level, int number)
{
    if (call->json) {
        json_t *object = blast_cli_json_level(level, number);
        json_object_set_new(object, "solution",
                            blast_cli_json_moves(level->solution, level->solution_length));
        cli_print_json(object);
        return;
    }
    if (number > 1)
        putchar('\n');
    blast_cli_print_level(call, level, number);
    cli_print_line("%s", _("Solution:"));
    blast_cli_print_moves(level->solution, level->solution_length);
    fflush(stdout);
}

static void fill(const CliCall *call, Batch *batch, int count)
{
    CliSearch watch;
    cli_search_begin(&watch, call);
    while (batch->pack.count < count && !ferror(stdout) && add_level(batch, watch.control.cancel)) {
        int made = batch->pack.count;
        if (call->json || !cli_given(call, &OUTPUT)) {
            cli_search_hide_progress(&watch);
            print_level(call, &batch->pack.levels[made - 1], made);
        }
        if (watch.control.progress)
            watch.control.progress(watch.control.context, (double)made / count);
    }
    cli_search_end(&watch);
}

static CliExit generate(const CliCall *call)
{
    BlastRecipe recipe = {(uint64_t)cli_whole(call, &SEED, (long long)blast_fresh_seed()),
                          (int)cli_whole(call, &DIFFICULTY, BLAST_DEFAULT_DIFFICULTY),
                          BLAST_DEFAULT_WIDTH, BLAST_DEFAULT_HEIGHT};
    const char *size = cli_text(call, &SIZE, NULL);
    if (size && !read_size(size, &recipe))
        return cli_usage_error(call, _("--size must be from 1x1 to 37x19, not \"%s\"."), size);
    const char *out = cli_text(call, &OUTPUT, NULL);
    if (out && !blast_cli_can_save(call, out))
        return CLI_UNUSABLE;
    if (!cli_given(call, &SEED))
        cli_error(call, _("Using --seed %lld."), (long long)recipe.seed);

    int count = (int)cli_whole(call, &COUNT, 1);
    Batch batch = {recipe, {recipe.seed}, .likenesses = allocate((size_t)count, sizeof(uint64_t))};
    fill(call, &batch, count);
    int made = batch.pack.count;
    CliExit status = made == count ? CLI_YES : CLI_UNDECIDED;
    if (made < count)
        cli_error(call, P_("Stopped after %d level.", "Stopped after %d levels.", made), made);
    if (out && made > 0 && !blast_cli_save(call, &batch.pack, out))
        status = CLI_UNUSABLE;
    blast_pack_free(&batch.pack);
    free(batch.likenesses);
    return status;
}

const CliCommand BLAST_GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = N_("Make new levels, each with a solution."),
    .details = N_("The same seed, difficulty and size give the same levels on every machine.\n"
                  "With -o, only --json also prints them. Ctrl-C keeps the levels made so far,\n"
                  "and the exit status is then 3."),
    .options = {&SEED, &COUNT, &DIFFICULTY, &SIZE, &OUTPUT},
    .run = generate,
};
