#include "scenes/blast/levels/pack_saving.h"

#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"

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
                                        .endings = "blast lvl"});
}

void blast_save_pack(const BlastOpenPack *open, App *app, const char *path)
{
    Findings findings = {0};
    if (blast_pack_save(&open->pack, path, &findings)) {
        Buffer name = {0};
        utf8_add_printable(&name, path_name(path));
        app_toast(app, _("Saved “%s”"), buffer_text(&name));
        buffer_free(&name);
    }
    app_report(app, _("The levels cannot be saved"), &findings);
}
