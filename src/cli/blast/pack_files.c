#include "cli/blast/pack_files.h"

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/pack_file.h"

const CliOption BLAST_LEVEL_OPTION = {
    .name = "level",
    .kind = CLI_WHOLE,
    .value_name = "N",
    .help = N_("use level N, counted from 1"),
    .lowest = 1,
    .highest = BLAST_MAX_LEVELS,
};

/* Damage to other levels does not matter, unless it stopped the reading before this one. */
static bool bears_on(const Finding *fault, int number, const BlastPack *pack)
{
    int level = fault->place.level;
    return !number || !level || level == number || (number > pack->count && level > pack->count);
}

/* Takes the findings of its opening. */
static bool report_opening(const CliCall *call, int number, const BlastPack *pack,
                           Findings findings)
{
    bool sound = true;
    for (size_t i = 0; i < findings.count; i++) {
        Finding *finding = &findings.items[i];
        if (finding->is_fault && !bears_on(finding, number, pack))
            continue;
        cli_print_findings(call, &(Findings){.items = finding, .count = 1});
        sound = sound && !finding->is_fault;
    }
    findings_free(&findings);
    if (sound && number > pack->count) {
        cli_error(call, _("%s: There is no level %d; the last is level %d."),
                  path_for_messages(call->operands[0]), number, pack->count);
        return false;
    }
    return sound && !(number && pack->levels[number - 1].fault);
}

bool blast_cli_open(const CliCall *call, int number, BlastPack *pack)
{
    Findings findings = {0};
    blast_pack_open(call->operands[0], pack, &findings);
    return report_opening(call, number, pack, findings);
}

bool blast_cli_open_to_rewrite(const CliCall *call, BlastPack *pack)
{
    Findings findings = {0};
    blast_pack_open_to_rewrite(call->operands[0], pack, &findings);
    return report_opening(call, 0, pack, findings);
}

bool blast_cli_can_save(const CliCall *call, const char *path)
{
    Findings findings = {0};
    bool known = blast_pack_check_ending(path, &findings);
    int error = known ? platform_check_writable(path) : 0;
    if (error)
        blast_fault_system(&findings, path, error);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    return known && !error;
}

bool blast_cli_save(const CliCall *call, const BlastPack *pack, const char *path)
{
    Findings findings = {0};
    bool saved = blast_pack_save(pack, path, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    return saved;
}
