#include "scenes/blast/levels/puzzle_maker.h"

#include "blast/formats/level_text_write.h"

enum { DAILY_DIFFICULTY = 6 };

void blast_puzzle_maker_init(BlastPuzzleMaker *maker, const JobKind *job_kind)
{
    maker->job_kind = job_kind;
}

static bool start(BlastPuzzleMaker *maker, App *app, uint64_t seed, int difficulty)
{
    BlastRecipe recipe = {seed, difficulty, BLAST_DEFAULT_WIDTH, BLAST_DEFAULT_HEIGHT};
    blast_generator_start(&maker->generator, app, maker->job_kind, &recipe);
    return blast_generator_is_running(&maker->generator, app);
}

bool blast_puzzle_maker_start_new(BlastPuzzleMaker *maker, App *app, int difficulty)
{
    maker->wanted = (BlastKeptPuzzle){.kind = BLAST_NEW_PUZZLE, .difficulty_or_date = difficulty};
    return start(maker, app, blast_fresh_seed(), difficulty);
}

bool blast_puzzle_maker_start_daily(BlastPuzzleMaker *maker, App *app, int date)
{
    maker->wanted = (BlastKeptPuzzle){.kind = BLAST_DAILY_PUZZLE, .difficulty_or_date = date};
    return start(maker, app, (uint64_t)date, DAILY_DIFFICULTY);
}

void blast_puzzle_maker_stop(BlastPuzzleMaker *maker, App *app)
{
    blast_generator_stop(&maker->generator, app);
}

bool blast_puzzle_maker_receive(BlastPuzzleMaker *maker, JobReply reply, BlastKeptPuzzle *puzzle)
{
    BlastLevel level;
    if (!blast_generator_receive(&maker->generator, reply, &level))
        return false;
    Buffer text = {0};
    blast_text_write_level(&level, &text);
    blast_level_free(&level);
    *puzzle = maker->wanted;
    puzzle->text = buffer_take(&text);
    return true;
}
