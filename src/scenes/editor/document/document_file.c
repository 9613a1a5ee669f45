#include "scenes/editor/document/document_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/pack_file.h"
#include "scenes/editor/document/damage.h"
#include "ui/files/save_path.h"

static const SaveEndings PACK_ENDINGS = {.known = "blast lvl", .usual = ".blast"};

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
    return save_path_is_whole(path, PACK_ENDINGS);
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

static void set_source(DocumentFile *file, const char *source, bool damaged)
{
    free(file->source);
    file->source = source ? document_file_full_name(source) : NULL;
    file->time = source ? platform_file_time(file->source) : -1;
    file->damaged = damaged;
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
    set_source(file, source, damaged);
    return true;
}

void document_file_start_empty(DocumentFile *file, Document *document, const char *source)
{
    document_start(document, (BlastPack){0});
    set_source(file, source, false);
}

void document_file_resume(DocumentFile *file, const char *source, double time, bool damaged)
{
    free(file->source);
    *file = (DocumentFile){source ? copy_string(source) : NULL, time, damaged};
}

static bool write_as_shown(const BlastPack *pack, const char *path, Findings *findings)
{
    size_t size = (size_t)pack->count * sizeof(BlastLevel);
    BlastPack whole = {memcpy(allocate(1, size), pack->levels, size), pack->count};
    for (int i = 0; i < whole.count; i++) {
        whole.levels[i].fault = 0;
        /* The solver adds them unasked, so their loss is not worth a note on every save. */
        if (path_has_ending(path, ".lvl"))
            whole.levels[i].solution_length = 0;
    }
    bool saved = blast_pack_save(&whole, path, findings);
    free(whole.levels);
    return saved;
}

bool document_file_save(DocumentFile *file, Document *document, const char *path,
                        Findings *findings)
{
    if (!write_as_shown(&document->pack, path, findings))
        return false;
    document_mark_saved(document);
    set_source(file, path, false);
    return true;
}

static bool has_comments(const Buffer *text)
{
    int slashes = 0; /* at the start of the line, or -1 past it */
    for (size_t i = 0; i < text->length && slashes < 2; i++) {
        char byte = text->data[i];
        /* Byte order marks and the zeros of UTF-16 are passed over like spaces. */
        if (byte == '\n' || byte == '\r')
            slashes = 0;
        else if (slashes >= 0 && !strchr(" \t\"\xEF\xBB\xBF\xFE\xFF", byte))
            slashes = byte == '/' ? slashes + 1 : -1;
    }
    return slashes == 2;
}

/* Says what an undamaged file holds besides its levels, or NULL. */
static const char *find_extras(const char *path)
{
    Buffer text = {0};
    const char *loss = NULL;
    platform_read_file(path, BLAST_MAX_FILE_SIZE, &text);
    if (has_comments(&text))
        loss = _("The file has comments. Overwriting it loses them.");
    else if (blast_text_has_unknown_keys((const uint8_t *)buffer_text(&text), text.length))
        loss = _("The file has lines with unknown keys. Overwriting it loses them.");
    buffer_free(&text);
    return loss;
}

static const char *warning_for(const DocumentFile *file, SavePath chosen)
{
    if (chosen.clash == CLASH_NONE)
        return NULL;
    if (chosen.clash == CLASH_OTHER_FILE)
        return _("There is already a file with that name.");
    if (file->damaged)
        return _("The file is damaged. Overwriting it loses the parts that could not be read.");
    if (chosen.clash == CLASH_CHANGED_HOME)
        return _("Another program has changed the file since it was opened.");
    return find_extras(chosen.path);
}

char *document_file_save_path(const DocumentFile *file, const char *typed, const char **warning)
{
    SavePath chosen = save_path_choose(typed, PACK_ENDINGS, (HomeFile){file->source, file->time});
    *warning = warning_for(file, chosen);
    char *path = platform_absolute_path(chosen.path);
    free(chosen.path);
    return path;
}
