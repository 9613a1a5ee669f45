#include "cli/blast/convert.h"

#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/pack_file.h"
#include "cli/blast/pack_files.h"
#include "scenes/blast/board/level_sheet.h"
#include "ui/files/svg.h"

static bool save_picture(const CliCall *call, const BlastPack *pack, const char *path)
{
    const char *source = call->operands[0];
    Sheet sheet =
        blast_level_sheet(pack, strcmp(source, "-") == 0 ? _("Blast") : path_name(source));
    Findings findings = {0};
    Buffer contents = {0};
    svg_write(&sheet, &contents);
    int error = platform_write_file(path, contents.data, contents.length);
    if (error)
        blast_fault_system(&findings, path, error);
    else if (sheet.grid.count < pack->count)
        findings_note(&findings,
                      P_("%s shows the first %d of %d level, which is all that it can hold.",
                         "%s shows the first %d of %d levels, which is all that it can hold.",
                         pack->count),
                      path, sheet.grid.count, pack->count);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    buffer_free(&contents);
    return !error;
}

static bool save(const CliCall *call, const BlastPack *pack, const char *path)
{
    if (path_has_ending(path, ".svg"))
        return save_picture(call, pack, path);
    if (blast_pack_check_ending(path, NULL))
        return blast_cli_save(call, pack, path);
    cli_error(call, _("%s: The name must end in .lvl, .blast or .svg, to pick the format."), path);
    return false;
}

static CliExit convert(const CliCall *call)
{
    const char *out = call->operands[1];
    BlastPack pack = {0};
    CliExit status = CLI_UNUSABLE;
    if (path_has_ending(out, ".svg") ? blast_cli_open(call, 0, &pack)
                                     : blast_cli_open_to_rewrite(call, &pack))
        status = save(call, &pack, out) ? CLI_YES : CLI_UNUSABLE;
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
    .summary = N_("Write a pack as .lvl or .blast, or draw its levels as .svg."),
    .details = N_("The ending of OUT picks the format. A .LVL file has no place for names,\n"
                  "notes and solutions, which are left out with a note, or for fans, which are\n"
                  "refused. A pack with any fault is refused."),
    .options = {&BLAST_BOMBS_OPTION, &BLAST_COLOURS_OPTION},
    .run = convert,
};
