#include "scenes/editor/tools/clipboard.h"

#include <string.h>

#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text_write.h"
#include "blast/formats/pack_file.h"
#include "scenes/editor/document/damage.h"
#include "scenes/editor/document/pack_edits.h"

void clipboard_copy(Tools *tools, App *app, const Document *document)
{
    Buffer text = {0};
    const char *done = "";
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
        done = _("The level was copied as text.");
    }
    app_copy_text(app, text.data, done);
    buffer_free(&text);
}

/* A level that has no block or no bomb yet may still be pasted. */
static bool read_whole(const char *text, BlastTextOptions options, BlastPack *pack,
                       Findings *findings)
{
    const uint8_t *bytes = (const uint8_t *)text;
    size_t length = strlen(text);
    if (text_is_likely(bytes, length))
        blast_pack_read_with(bytes, length, _("the clipboard"), options, pack, findings);
    else
        findings_fault(findings, (Place){0}, "%s", _("The clipboard does not hold level text."));
    for (int i = 0; i < pack->count; i++)
        if (level_is_damaged(&pack->levels[i]))
            return false;
    return pack->count > 0;
}

static void keep_only_notes(Findings *findings)
{
    Findings notes = {0};
    for (size_t i = 0; i < findings->count; i++)
        if (!findings->items[i].is_fault)
            findings_note(&notes, "%s", findings->items[i].message);
    findings_free(findings);
    *findings = notes;
}

/* Rows with no `bombs:` are a patch for the level that is open. */
static void paste_rows(Tools *tools, Document *document, const char *text, Findings *findings)
{
    BlastPack rows = {0};
    findings_free(findings);
    if (read_whole(text, (BlastTextOptions){.has_bombs = true, .bombs = 1}, &rows, findings)) {
        tools_paste(tools, document, &rows.levels[0].map);
        keep_only_notes(findings);
    }
    blast_pack_free(&rows);
}

void clipboard_paste(Tools *tools, App *app, Document *document, const char *text)
{
    BlastPack levels = {0};
    Findings findings = {0};
    if (read_whole(text, (BlastTextOptions){0}, &levels, &findings)) {
        keep_only_notes(&findings);
        pack_insert_levels(document, app, levels);
    } else {
        if (levels.count == 1 && levels.levels[0].fault == BLAST_ERROR_BOMBS)
            paste_rows(tools, document, text, &findings);
        blast_pack_free(&levels);
    }
    app_report(app, _("Nothing was pasted"), &findings);
}
