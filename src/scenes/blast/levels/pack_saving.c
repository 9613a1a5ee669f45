#include "scenes/blast/levels/pack_saving.h"

#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "ui/files/saving.h"

static const SaveEndings ENDINGS = BLAST_PACK_ENDINGS;

void blast_ask_where_to_save(const BlastOpenPack *open, App *app)
{
    const char *name = open->puzzle ? _("Puzzle") : path_name(open->source);
    name += blast_source_is_built_in(name);
    const char *dot = strrchr(name, '.');
    char suggestion[LINE_TEXT];
    SET_TEXT(suggestion, "%.*s.blast", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    app_ask_for_file(app, (FileRequest){.title = _("Save Levels"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = suggestion,
                                        .filter_name = _("Blast levels"),
                                        .endings = ENDINGS.known});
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
