#include "blast/formats/pack_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/links/address.h"
#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text_write.h"
#include "blast/formats/lvl.h"
#include "blast/formats/other_game.h"

#define ORIGINAL_FILE "BLAST.LVL"

#define DECLARE_TEXT(action, source, name, text) extern const unsigned char(text)[];
BLAST_BUILT_IN_PACKS(DECLARE_TEXT)

#define ROW(action, source, name, text) {action, source, name, text},
static const BlastBuiltInPack BUILT_IN[] = {BLAST_BUILT_IN_PACKS(ROW)};

const BlastBuiltInPack *blast_built_in_at(int index)
{
    return (size_t)index < COUNT_OF(BUILT_IN) ? &BUILT_IN[index] : NULL;
}

const BlastBuiltInPack *blast_built_in(const char *source)
{
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (strcmp(source, BUILT_IN[i].source) == 0)
            return &BUILT_IN[i];
    return NULL;
}

const BlastBuiltInPack *blast_built_in_after(const char *source)
{
    const BlastBuiltInPack *pack = blast_built_in(source);
    return pack ? blast_built_in_at((int)(pack - BUILT_IN) + 1) : NULL;
}

bool blast_source_is_built_in(const char *source)
{
    return blast_built_in(source) != NULL;
}

void blast_pack_read_with(const uint8_t *bytes, size_t length, const char *file,
                          BlastTextOptions options, BlastPack *pack, Findings *findings)
{
    size_t findings_before = findings ? findings->count : 0;
    int playable_before = blast_pack_count_playable(pack);
    if (length > BLAST_MAX_FILE_SIZE)
        blast_fault_too_large(findings, file);
    else if (!blast_text_read_with(bytes, length, file, options, pack, findings))
        blast_lvl_read(bytes, length, file, pack, findings);
    if (blast_pack_count_playable(pack) == playable_before)
        blast_name_other_game(bytes, length, file, findings_before, findings);
}

void blast_pack_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings)
{
    blast_pack_read_with(bytes, length, file, (BlastTextOptions){0}, pack, findings);
}

static void open_file(const char *path, BlastOpening how, BlastPack *pack, Findings *findings)
{
    const char *name = path_for_messages(path);
    const Place missing = {.code = BLAST_ERROR_EMPTY_FILE};
    Buffer contents = {0};
    int error = platform_read_file(path, BLAST_MAX_FILE_SIZE, &contents);
    if (!error)
        blast_pack_read_with((const uint8_t *)contents.data, contents.length, name, how.text, pack,
                             findings);
    else if (error == ENOENT && path[0] == '@')
        blast_fault(findings, name, missing,
                    _("There is no such file or built-in pack. Try %s, %s or %s."), BLAST_CAMPAIGN,
                    BLAST_FANS, BLAST_MINIATURES);
    else if (error == ENOENT)
        blast_fault(findings, name, missing, _("The file is missing."));
    else if (error == EFBIG)
        blast_fault_too_large(findings, name);
    else
        blast_fault_system(findings, name, error);
    if (!error && how.note_comments)
        blast_text_note_extras((const uint8_t *)contents.data, contents.length, false, name,
                               findings);
    buffer_free(&contents);
}

static void open_link(const char *address, BlastPack *pack, Findings *findings)
{
    Buffer text = {0};
    const char *refusal = address_read("blast", address, &text);
    if (refusal)
        findings_fault(findings, (Place){0}, "%s", refusal);
    else
        blast_pack_read((const uint8_t *)buffer_text(&text), text.length,
                        path_for_messages(address), pack, findings);
    buffer_free(&text);
}

void blast_pack_open_with(const char *source, BlastOpening how, BlastPack *pack, Findings *findings)
{
    const BlastBuiltInPack *built_in = blast_built_in(source);
    if (built_in) {
        blast_pack_read(built_in->text, strlen((const char *)built_in->text), source, pack,
                        findings);
        return;
    }
    if (address_stands_for_file(source)) {
        open_link(source, pack, findings);
        return;
    }
    char *found = platform_find_file(source);
    open_file(found ? found : source, how, pack, findings);
    free(found);
}

void blast_pack_open(const char *source, BlastPack *pack, Findings *findings)
{
    blast_pack_open_with(source, (BlastOpening){0}, pack, findings);
}

bool blast_pack_check_ending(const char *path, Findings *findings)
{
    if (path_has_ending(path, ".lvl") || path_has_ending(path, ".blast"))
        return true;
    findings_fault(findings, (Place){0},
                   _("%s: The name must end in .lvl or .blast, to pick the format."), path);
    return false;
}

bool blast_pack_is_saved_as_lvl(const char *path, const Buffer *own_file)
{
    return path_has_ending(path, ".lvl") &&
           !(own_file && blast_text_note_extras((const uint8_t *)own_file->data, own_file->length,
                                                false, path, NULL));
}

bool blast_pack_encode(const BlastPack *pack, const char *path, const Buffer *own_file, Buffer *out,
                       Findings *findings)
{
    if (blast_pack_is_saved_as_lvl(path, own_file))
        return blast_lvl_write(pack, path, out, findings);
    if (!blast_pack_check_ending(path, findings) || !blast_check_savable(pack, path, findings))
        return false;
    blast_text_write(pack, out);
    if (out->length > BLAST_MAX_FILE_SIZE) {
        blast_fault_too_large(findings, path);
        return false;
    }
    return true;
}

void blast_pack_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes)
{
    blast_text_note_extras(bytes, length, true, file, notes);
}

bool blast_pack_save(const BlastPack *pack, const char *path, Findings *findings)
{
    Buffer contents = {0};
    bool encoded = blast_pack_encode(pack, platform_shown_path(path), NULL, &contents, findings);
    int error = encoded ? platform_write_file(path, contents.data, contents.length) : 0;
    if (error)
        blast_fault_system(findings, path, error);
    buffer_free(&contents);
    return encoded && !error;
}

static char *find_beside_program(void)
{
    char *folder = platform_program_folder();
    if (!folder)
        return NULL;
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, ORIGINAL_FILE);
    char *found = platform_find_file(path.data);
    buffer_free(&path);
    free(folder);
    return found;
}

char *blast_default_source(void)
{
    const char *named = platform_variable("BLAST_LEVELS");
    char *source = named ? copy_string(named) : platform_find_file(ORIGINAL_FILE);
    if (!source)
        source = find_beside_program();
    return source ? source : copy_string(BLAST_CAMPAIGN);
}
