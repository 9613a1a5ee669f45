#include "scenes/editor/tools/clipboard.h"

#include <string.h>

#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "scenes/editor/document/damage.h"
#include "scenes/editor/document/pack_edits.h"

void clipboard_copy(Tools *tools, App *app, const Document *document)
{
    Buffer text = {0};
    tools_cancel_stroke(tools);
    if (!selection_is_empty(&tools->selection)) {
        BlastMap patch = selection_patch(&tools->selection, document);
        for (int y = 0; y < patch.height; y++) {
            char row[BLAST_MAX_WIDTH + 1];
            blast_map_row(&patch, y, row);
            buffer_printf(&text, "%s\n", row);
        }
    } else {
        BlastLevel level = *document_level(document);
        level.chapter[0] = '\0'; /* it belongs to the place in the pack */
        blast_text_write_level(&level, &text);
        app_toast(app, "%s", _("The level was copied as text."));
    }
    app_copy_text(app, text.data);
    buffer_free(&text);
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

static void paste_rows(Tools *tools, Document *document, const char *text, Findings *findings)
{
    BlastPack rows = {0};
    Findings faults = {0};
    if (read_whole(text, "\nbombs: 1\n", &rows, &faults) && rows.count == 1) {
        tools_paste(tools, document, &rows.levels[0].map);
        findings_free(findings);
    } else if (rows.count == 1) {
        findings_free(findings);
        *findings = faults;
        faults = (Findings){0};
    }
    findings_free(&faults);
    blast_pack_free(&rows);
}

void clipboard_paste(Tools *tools, App *app, Document *document, const char *text)
{
    BlastPack levels = {0};
    Findings findings = {0};
    if (read_whole(text, "\n", &levels, &findings)) {
        findings_free(&findings);
        pack_insert_levels(document, app, levels);
        return;
    }
    if (levels.count == 1 && levels.levels[0].fault == BLAST_ERROR_BOMBS)
        paste_rows(tools, document, text, &findings);
    blast_pack_free(&levels);
    app_report(app, _("Nothing was pasted"), &findings);
}
