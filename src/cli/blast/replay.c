#include "cli/blast/replay.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"

static const char *const STATE_NAMES[] = {
    [BLAST_PLAYING] = "playing",
    [BLAST_WON] = "won",
    [BLAST_LOST] = "lost",
};

static void print_json(const BlastGame *game)
{
    cli_print_json(json_pack("{s:o, s:i, s:s, s:i}", "rows", blast_cli_json_rows(&game->map),
                             "bombs", game->bombs, "state", STATE_NAMES[blast_state(game)],
                             "blasts", game->blasts));
}

static void print_text(const CliCall *call, const BlastGame *game)
{
    blast_cli_print_map(call, &game->map);
    int blocks = blast_map_count_blocks(&game->map);
    switch (blast_state(game)) {
    case BLAST_WON:
        cli_print_line(P_("Won in %d blast.", "Won in %d blasts.", game->blasts), game->blasts);
        break;
    case BLAST_LOST:
        cli_print_line(P_("Lost, with %d block left.", "Lost, with %d blocks left.", blocks),
                       blocks);
        break;
    case BLAST_PLAYING:
        cli_print_line(
            P_("Playing, with %d bomb in hand.", "Playing, with %d bombs in hand.", game->bombs),
            game->bombs);
        break;
    }
}

/* Every operand after the pack is a move. */
static bool read_moves(const CliCall *call, Cell *moves)
{
    for (int i = 1; i < call->operand_count; i++) {
        if (!blast_parse_move(call->operands[i], &moves[i - 1])) {
            cli_usage_error(call, _("'%s' is not a move. Write a column and a row, such as 2,1."),
                            call->operands[i]);
            return false;
        }
    }
    return true;
}

/* Stops before the first illegal move. */
static CliExit play_moves(const CliCall *call, int number, const Cell *moves, BlastGame *game)
{
    for (int i = 1; i < call->operand_count; i++) {
        BlastLegality legality = blast_play(game, moves[i - 1], NULL);
        if (legality != BLAST_LEGAL) {
            cli_error(call, _("%s, level %d: Move %d (%s) is illegal. %s"),
                      path_for_messages(call->operands[0]), number, i, call->operands[i],
                      blast_legality_text(legality));
            return CLI_NO;
        }
    }
    return CLI_YES;
}

static CliExit replay(const CliCall *call)
{
    int number = (int)cli_whole(call, &BLAST_LEVEL_OPTION, 1);
    Cell *moves = allocate((size_t)call->operand_count, sizeof *moves);
    BlastPack pack = {0};
    CliExit status = CLI_UNUSABLE;
    if (read_moves(call, moves) && blast_cli_open(call, number, &pack)) {
        BlastGame game = blast_level_start(&pack.levels[number - 1]);
        status = play_moves(call, number, moves, &game);
        if (call->json)
            print_json(&game);
        else
            print_text(call, &game);
    }
    blast_pack_free(&pack);
    free(moves);
    return status;
}

const CliCommand BLAST_REPLAY_COMMAND = {
    .name = "replay",
    .operands = N_("PACK MOVE..."),
    .fewest_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = N_("Play moves and print the position."),
    .details = N_("Without --level, level 1 is played. A MOVE is a column and a row such as 2,1,\n"
                  "counted from 1 at the top left. An illegal move stops the replay: the position\n"
                  "before it is printed, and the exit status is 1."),
    .options = {&BLAST_LEVEL_OPTION, &BLAST_BOMBS_OPTION, &BLAST_COLOURS_OPTION},
    .run = replay,
};
