#include "scenes/blast/levels/pack_saving.h"

#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "ui/files/saving.h"

static const SaveEndings ENDINGS = BLAST_PACK_ENDINGS;

static void add_text_name(const char *source, Buffer *out)
{
    const char *name = path_name(source);
    name += blast_source_is_built_in(name);
    const char *dot = strrchr(name, '.');
    buffer_printf(out, "%.*s.blast", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

bool blast_write_for_page(const BlastPack *pack, const char *source, Buffer *name, Buffer *text,
                          Findings *findings)
{
    if (blast_pack_count_playable(pack) == 0) {
        findings_fault(findings, (Place){0}, "%s", _("There is no level to play yet."));
        return false;
    }
    add_text_name(source, name);
    return blast_pack_encode(pack, name->data, NULL, text, findings);
}

void blast_ask_where_to_save(const BlastOpenPack *open, App *app)
{
    Buffer suggestion = {0};
    add_text_name(open->puzzle ? _("Puzzle") : open->source, &suggestion);
    app_ask_for_file(app, (FileRequest){.title = _("Save Levels"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = suggestion.data,
                                        .filter_name = _("Blast levels"),
                                        .endings = ENDINGS.known});
    buffer_free(&suggestion);
}

static HomeFile home_of(const void *document)
{
    const BlastOpenPack *open = document;
    if (open->puzzle || blast_source_is_built_in(open->source))
        return (HomeFile){0};
    return (HomeFile){open->source, open->stamp, open->faults.count > 0};
}

static bool encode(const void *document, const char *name, const Buffer *own_file, Buffer *out,
                   Findings *findings)
{
    const BlastOpenPack *open = document;
    return blast_pack_encode(&open->pack, name, own_file, out, findings);
}

static void note_saved(void *document, App *app, const char *path, FileStamp stamp)
{
    BlastOpenPack *open = document;
    if (file_stamp(open->source) == stamp)
        blast_open_pack_restamp(open, stamp);
    app_toast(app, _("Saved “%s”"), path_name(path));
}

static const Saver SAVER = {.failure = N_("The levels cannot be saved"),
                            .home = home_of,
                            .encode = encode,
                            .note_extras = blast_pack_note_extras,
                            .saved = note_saved};

void blast_save_pack(BlastOpenPack *open, App *app, const char *path)
{
    app_save(app, (SaveRequest){&SAVER, open, ENDINGS}, path);
}
