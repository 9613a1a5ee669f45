#include "scenes/editor/document/document_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/levels/pack_saving.h"
#include "scenes/editor/document/damage.h"
#include "ui/files/save_path.h"

void document_file_free(DocumentFile *file)
{
    free(file->source);
    *file = (DocumentFile){0};
}

const char *document_file_name(const DocumentFile *file)
{
    return file->source ? path_name(file->source) : _("New Pack");
}

bool document_file_is_at(const DocumentFile *file, const char *full_name)
{
    return file->source && strcmp(file->source, full_name) == 0;
}

bool path_names_pack_format(const char *path)
{
    return save_path_is_whole(path, (SaveEndings)BLAST_PACK_ENDINGS);
}

char *document_file_full_name(const char *source)
{
    char *found = platform_find_file(source);
    Buffer name = {0};
    if (!found && path_names_pack_format(source) && source[0] != '/') {
        char *folder = platform_absolute_path(".");
        buffer_printf(&name, "%s/", folder);
        free(folder);
    }
    buffer_add_text(&name, found ? found : source);
    char *full = platform_absolute_path(name.data);
    buffer_free(&name);
    free(found);
    return full;
}

static void set_source(DocumentFile *file, const char *source, FileStamp stamp, bool damaged)
{
    char *full_name = source ? document_file_full_name(source) : NULL;
    free(file->source);
    *file = (DocumentFile){full_name, stamp, damaged};
}

/* Errors 7 and 8 are flagged in the list, and need no dialog. */
static bool pass_on_damage(const Findings *all, Findings *findings)
{
    bool damaged = false;
    for (size_t i = 0; i < all->count; i++) {
        const Finding *finding = &all->items[i];
        if (!finding->is_fault) {
            findings_note(findings, "%s", finding->message);
        } else if (error_is_damage(finding->place.code)) {
            findings_fault(findings, finding->place, "%s", finding->message);
            damaged = true;
        }
    }
    return damaged;
}

bool document_file_load(DocumentFile *file, Document *document, const char *source,
                        Findings *findings)
{
    BlastPack pack = {0};
    Findings all = {0};
    char *full_name = document_file_full_name(source);
    FileStamp stamp = file_stamp(full_name);
    free(full_name);
    blast_pack_open(source, &pack, &all);
    bool damaged = pass_on_damage(&all, findings);
    findings_free(&all);
    if (pack.count == 0) {
        blast_pack_free(&pack);
        return false;
    }
    for (int i = 0; i < pack.count; i++)
        pack.levels[i].bombs = min_int(pack.levels[i].bombs, BLAST_MAX_BOMBS);
    document_start(document, pack);
    set_source(file, source, stamp, damaged);
    return true;
}

void document_file_start_empty(DocumentFile *file, Document *document, const char *source)
{
    document_start(document, (BlastPack){0});
    set_source(file, source, FILE_STAMP_NO_FILE, false);
}

void document_file_resume(DocumentFile *file, const char *source, FileStamp stamp, bool damaged)
{
    free(file->source);
    *file = (DocumentFile){source ? copy_string(source) : NULL, stamp, damaged};
}

bool level_has_fans(const BlastLevel *level)
{
    return blast_map_count(&level->map, BLAST_FAN_LEFT) > 0 ||
           blast_map_count(&level->map, BLAST_FAN_RIGHT) > 0;
}

bool document_encode(const Document *document, bool without_fans, const char *name,
                     const Buffer *own_file, Buffer *out, Findings *findings)
{
    const BlastPack *pack = &document->pack;
    BlastPack whole = {allocate((size_t)pack->count, sizeof(BlastLevel)), .credits = pack->credits};
    bool binary = blast_pack_is_saved_as_lvl(name, own_file);
    for (int i = 0; i < pack->count; i++) {
        if (without_fans && level_has_fans(&pack->levels[i]))
            continue;
        BlastLevel *level = &whole.levels[whole.count++];
        *level = pack->levels[i];
        level->fault = 0;
        /* The solver adds them unasked, so their loss is not worth a question. */
        if (binary)
            level->solution_length = 0;
    }
    bool encoded = blast_pack_encode(&whole, name, own_file, out, findings);
    free(whole.levels);
    return encoded;
}

static bool is_binary(const DocumentFile *file)
{
    if (!file->source || !path_has_ending(file->source, ".lvl"))
        return false;
    Buffer contents = {0};
    file_stamp_read(file->source, &contents);
    bool binary = blast_pack_is_saved_as_lvl(file->source, contents.length ? &contents : NULL);
    buffer_free(&contents);
    return binary;
}

bool document_file_note_saved(DocumentFile *file, Document *document, const char *path,
                              FileStamp stamp)
{
    char *full_name = document_file_full_name(path);
    bool is_export =
        path_has_ending(path, ".lvl") && !document_file_is_at(file, full_name) && !is_binary(file);
    free(full_name);
    if (is_export)
        return false;
    document_mark_saved(document);
    set_source(file, path, stamp, false);
    return true;
}

void document_file_note_exported(DocumentFile *file, const char *path, FileStamp stamp)
{
    char *full_name = document_file_full_name(path);
    if (document_file_is_at(file, full_name))
        set_source(file, path, stamp, false);
    free(full_name);
}
