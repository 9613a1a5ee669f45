#include "base/platform.h"
#include "blast/pack_file.h"
#include "cli/blast_commands.h"

bool blast_cli_can_save(const CliCall *call, const char *path)
{
    Findings findings = {0};
    bool known = blast_pack_check_ending(path, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    return known;
}

bool blast_cli_save(const CliCall *call, const BlastPack *pack, const char *path)
{
    Findings findings = {0};
    bool saved = blast_pack_save(pack, path, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    return saved;
}

static CliExit convert(const CliCall *call)
{
    const char *out = call->operands[1];
    BlastPack pack = {0};
    CliExit status = CLI_UNUSABLE;
    if (blast_cli_open(call, 0, &pack))
        status = blast_cli_save(call, &pack, out) ? CLI_YES : CLI_UNUSABLE;
    else if (blast_pack_count_playable(&pack) > 0)
        cli_error(call,
                  _("%s was not written: leaving out a faulty level would change the codes "
                    "after it."),
                  out);
    blast_pack_free(&pack);
    return status;
}

const CliCommand BLAST_CONVERT_COMMAND = {
    .name = "convert",
    .operands = N_("IN OUT"),
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = N_("Write a pack as .lvl or .blast."),
    .details = N_("The ending of OUT picks the format. A .LVL file has no place for chapters,\n"
                  "titles and solutions, which are left out with a note, or for fans, which are\n"
                  "refused. A pack with any fault is refused."),
    .run = convert,
};
