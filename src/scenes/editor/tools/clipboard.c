#include <string.h>

#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "scenes/editor/parts.h"
#include "scenes/editor/tools/tools.h"

void editor_copy(App *app, const char *unused)
{
    Buffer text = {0};
    tools_cancel(app);
    if (editor_of(app)->selection.width > 0) {
        BlastMap patch = tools_selected_patch(app);
        for (int y = 0; y < patch.height; y++) {
            char row[BLAST_MAX_WIDTH + 1];
            blast_map_row(&patch, y, row);
            buffer_printf(&text, "%s\n", row);
        }
    } else {
        BlastLevel level = *editor_level(app);
        level.chapter[0] = '\0'; /* it belongs to the place in the pack */
        blast_text_write_level(&level, &text);
        app_toast(app, "%s", _("The level was copied as text."));
    }
    app_copy_text(app, text.data);
    buffer_free(&text);
}

void editor_cut(App *app, const char *unused)
{
    editor_copy(app, NULL);
    tools_clear(app, NULL);
}

/* `more` follows the text, so that messages count its lines as the user does. */
static bool read_whole(const char *text, const char *more, BlastPack *pack, Findings *findings)
{
    Buffer bytes = {0};
    buffer_add_text(&bytes, text);
    while (bytes.length > 0 && strchr(" \t\r\n", bytes.data[bytes.length - 1]))
        bytes.length--;
    buffer_add_text(&bytes, more);
    if (bytes.length > BLAST_MAX_FILE_SIZE)
        blast_fault_too_large(findings, _("the clipboard"));
    else if (!blast_text_read((const uint8_t *)bytes.data, bytes.length, _("the clipboard"), pack,
                              findings))
        findings_fault(findings, (Place){0}, "%s", _("The clipboard does not hold level text."));
    buffer_free(&bytes);
    for (int i = 0; i < pack->count; i++)
        if (level_is_damaged(&pack->levels[i]))
            return false;
    return pack->count > 0;
}

static void paste_rows(App *app, const char *text, Findings *findings)
{
    BlastPack rows = {0};
    Findings faults = {0};
    if (read_whole(text, "\nbombs: 1\n", &rows, &faults) && rows.count == 1) {
        tools_lay_patch(app, &rows.levels[0].map);
        findings_free(findings);
    } else if (rows.count == 1) {
        findings_free(findings);
        *findings = faults;
        faults = (Findings){0};
    }
    findings_free(&faults);
    blast_pack_free(&rows);
}

void editor_paste(App *app, const char *text)
{
    if (!*text) {
        app_ask_for_paste(app, "paste");
        return;
    }
    BlastPack levels = {0};
    Findings findings = {0};
    if (read_whole(text, "\n", &levels, &findings)) {
        findings_free(&findings);
        editor_insert_levels(app, levels);
        return;
    }
    if (levels.count == 1 && levels.levels[0].fault == BLAST_ERROR_BOMBS)
        paste_rows(app, text, &findings);
    blast_pack_free(&levels);
    app_report(app, _("Nothing was pasted"), &findings);
}
