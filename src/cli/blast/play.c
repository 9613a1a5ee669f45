#include "cli/blast/play.h"

#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "cli/output.h"
#include "cli/play.h"

/* If any level can be played, the game tells of the others itself. */
static bool opens(const CliCall *call)
{
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_open(call->operands[0], &pack, &findings);
    bool playable = blast_pack_count_playable(&pack) > 0;
    if (!playable)
        cli_print_findings(call, &findings);
    findings_free(&findings);
    blast_pack_free(&pack);
    return playable;
}

static CliExit play(const CliCall *call)
{
    if (!cli_can_play(call) || (call->operand_count > 0 && !opens(call)))
        return CLI_UNUSABLE;
    return cli_play(call);
}

const CliCommand BLAST_PLAY_COMMAND = {
    .name = "play",
    .interactive = true,
    .operands = N_("[PACK]"),
    .most_operands = 1,
    .summary = N_("Play in this terminal."),
    .details = N_("Without a PACK, your last game goes on. M opens the menu, ? lists the keys,\n"
                  "and Q quits."),
    .run = play,
};
