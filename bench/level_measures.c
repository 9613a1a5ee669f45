/* Prints a line for each level of a pack: the share of random games won, whether greedy play wins,
 * the shares of first moves that win and that lose, and its rating. Its seed and limits are not the
 * generator's. */
#include <stdio.h>

#include "blast/analysis/rating.h"
#include "blast/formats/pack_file.h"

enum { GAMES = 1000, SEED = 4711, STEPS = 300000, ROUNDS = 4 };

int main(int argc, char **argv)
{
    BlastPack pack = {0};
    Findings findings = {0};
    if (argc == 2)
        blast_pack_open(argv[1], &pack, &findings);
    bool sound = pack.count > 0 && blast_pack_count_playable(&pack) == pack.count;
    if (!sound)
        fputs("Usage: level-measures PACK, for a pack with no faults\n", stderr);
    for (int i = 0; sound && i < pack.count; i++) {
        BlastGame game = blast_level_start(&pack.levels[i]);
        BlastFirstMoves first = blast_first_moves(&game, STEPS);
        BlastAnalysis analysis;
        blast_analysis_start(&analysis, &pack.levels[i]);
        blast_analyse(&analysis,
                      &(BlastAnalysisPlan){.rounds = ROUNDS, .scope = BLAST_RATING_ONLY});
        printf("%f %d %f %f %f\n", (double)blast_random_wins(&game, GAMES, SEED) / GAMES,
               blast_greedy_wins(&game), (double)first.winning / first.count,
               (double)first.losing / first.count, blast_rating(&analysis));
    }
    findings_free(&findings);
    blast_pack_free(&pack);
    return sound ? 0 : 2;
}
