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

const CliOption BLAST_BOMBS_OPTION = {
    .name = "bombs",
    .kind = CLI_WHOLE,
    .value_name = "N",
    .help = N_("give N bombs to levels that lack a bombs: line"),
    .highest = BLAST_MAX_BOMBS,
};

const CliOption BLAST_COLOURS_OPTION = {
    .name = "colours",
    .kind = CLI_TEXT,
    .value_name = N_("MARKS"),
    .help = N_("the characters of colours 1 to 5, such as OPBG or 01234"),
};

bool blast_cli_read_options(const CliCall *call, BlastTextOptions *options)
{
    *options = (BlastTextOptions){cli_given(call, &BLAST_BOMBS_OPTION),
                                  (int)cli_whole(call, &BLAST_BOMBS_OPTION, 0)};
    const char *marks = cli_text(call, &BLAST_COLOURS_OPTION, NULL);
    if (!marks || blast_colours_read((TextSpan){marks, marks + strlen(marks)}, &options->colours))
        return true;
    cli_usage_error(call, _("--colours needs from 1 to 5 different characters, not '%s'."), marks);
    return false;
}

/* Damage to other levels does not matter, unless it stopped the reading before this one. */
static bool bears_on(const Finding *fault, int number, const BlastPack *pack)
{
    int level = fault->place.level;
    return !number || !level || level == number || (number > pack->count && level > pack->count);
}

static bool open_pack(const CliCall *call, int number, BlastOpening how, BlastPack *pack)
{
    if (!blast_cli_read_options(call, &how.text))
        return false;
    Findings findings = {0};
    blast_pack_open_with(call->operands[0], how, pack, &findings);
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
    return open_pack(call, number, (BlastOpening){0}, pack);
}

bool blast_cli_open_to_rewrite(const CliCall *call, BlastPack *pack)
{
    return open_pack(call, 0, (BlastOpening){.note_comments = true}, pack);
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
