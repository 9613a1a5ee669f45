#include "ui/backup/backup.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "ui/backup/games.h"
#include "ui/backup/lists.h"
#include "ui/backup/numbers.h"
#include "ui/files/save_path.h"
#include "ui/store/preferences.h"

/* A kind of state file that every program may have. */
typedef struct {
    const char *ending; /* of its name, after the program's id */
    bool (*is_sound)(const KeyValues *lines);
    void (*merge)(const BackupPart *part, Restoring *restoring);
} FileKind;

static const FileKind KINDS[] = {
    {"-settings", backup_numbers_are_sound, backup_merge_settings},
    {"-progress", backup_numbers_are_sound, backup_merge_results},
    {"-unfinished", backup_unfinished_are_sound, backup_merge_unfinished},
};
static const FileKind *const SETTINGS = &KINDS[0];

char *backup_suggest_name(void)
{
    int today = platform_today();
    Buffer name = {0};
    buffer_printf(&name, "progress-%04d-%02d-%02d." BACKUP_ENDING, today / 10000, today / 100 % 100,
                  today % 100);
    return buffer_take(&name);
}

/* One bad file must not make the whole backup useless. */
static void add_file(KeyValues *backup, const char *name, const FileKind *kind, Findings *findings)
{
    StateFile file;
    KeyValues lines = {0};
    state_file_open(&file, name);
    if (state_file_read(&file, &lines, findings) && !kind->is_sound(&lines))
        state_file_reject(&file, findings);
    else
        backup_add_part(backup, name, &lines);
    key_values_free(&lines);
    state_file_close(&file);
}

bool backup_save(const AppKind *const *apps, const char *path, Findings *findings)
{
    KeyValues backup = {0};
    backup_start(&backup);
    add_file(&backup, PREFERENCES_FILE, SETTINGS, findings);
    for (; *apps; apps++) {
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            char name[SHORT_TEXT];
            SET_TEXT(name, "%s%s", (*apps)->id, KINDS[i].ending);
            add_file(&backup, name, &KINDS[i], findings);
        }
        backup_add_sessions(&backup, (*apps)->id, (*apps)->urgent_key);
        if ((*apps)->list)
            backup_add_list(&backup, (*apps)->list, findings);
    }
    Buffer bytes = {0};
    key_values_encode(&backup, &bytes);
    bool fits = bytes.length <= BACKUP_MOST_BYTES;
    if (!fits)
        findings_fault(findings, (Place){0}, "%s",
                       _("A backup holds up to 16 MiB. Save the editor's changes, and try again."));
    bool saved = fits && save_path_write(path, &bytes, findings);
    buffer_free(&bytes);
    key_values_free(&backup);
    return saved;
}

/* Only names that are known here ever become paths. */
static const FileKind *kind_of(const AppKind *const *apps, const char *name)
{
    for (; *apps; apps++) {
        size_t length = strlen((*apps)->id);
        for (size_t i = 0; i < COUNT_OF(KINDS); i++)
            if (strncmp(name, (*apps)->id, length) == 0 &&
                strcmp(name + length, KINDS[i].ending) == 0)
                return &KINDS[i];
    }
    return strcmp(name, PREFERENCES_FILE) == 0 ? SETTINGS : NULL;
}

static const StoredList *list_of(const AppKind *const *apps, const char *name)
{
    for (; *apps; apps++)
        if ((*apps)->list && strcmp((*apps)->list->file, name) == 0)
            return (*apps)->list;
    return NULL;
}

/* A session is judged by the window that resumes it, which sets a bad one aside. */
static bool is_sound(const AppKind *const *apps, const Backup *backup)
{
    for (size_t i = 0; i < backup->count; i++) {
        const BackupPart *part = &backup->parts[i];
        const FileKind *kind = kind_of(apps, part->name);
        const StoredList *list = list_of(apps, part->name);
        if ((kind && !kind->is_sound(&part->lines)) ||
            (list && !backup_list_is_sound(list, &part->lines)))
            return false;
    }
    return true;
}

/* Lists come first, since games name their files. */
static void merge(const AppKind *const *apps, const Backup *backup, Restoring *restoring)
{
    for (size_t i = 0; i < backup->count; i++) {
        const StoredList *list = list_of(apps, backup->parts[i].name);
        if (list)
            backup_merge_list(list, &backup->parts[i].lines, restoring);
    }
    for (size_t i = 0; i < backup->count; i++) {
        const FileKind *kind = kind_of(apps, backup->parts[i].name);
        if (kind)
            kind->merge(&backup->parts[i], restoring);
    }
    for (; *apps; apps++)
        backup_merge_sessions(backup, (*apps)->id, restoring);
    if (restoring->left_out > 0)
        findings_note(restoring->findings,
                      _("There was no room to list some of the backup's games or packs (%d)."),
                      restoring->left_out);
}

bool backup_restore(const AppKind *const *apps, const char *path, Findings *findings)
{
    Buffer bytes = {0};
    Backup backup = {0};
    size_t faults = findings->faults;
    int error = platform_read_file(path, BACKUP_MOST_BYTES, &bytes);
    KeyValuesResult result = error ? KEY_VALUES_DAMAGED : backup_decode(&bytes, &backup);
    const char *name = path_for_messages(path);
    if (error && error != EFBIG) {
        findings_fault(findings, (Place){0}, _("%s: the file cannot be read: %s."), name,
                       platform_error_text(error));
    } else if (result == KEY_VALUES_NEWER) {
        findings_fault(findings, (Place){0},
                       _("%s is from a newer version of Pentablast. Nothing was changed."), name);
    } else if (result == KEY_VALUES_DAMAGED || !is_sound(apps, &backup)) {
        findings_fault(findings, (Place){0},
                       _("%s is damaged, or is not a backup. Nothing was changed."), name);
    } else {
        Restoring restoring = {hash_bytes(bytes.data, bytes.length), .findings = findings};
        merge(apps, &backup, &restoring);
        key_values_free(&restoring.moved);
    }
    backup_free(&backup);
    buffer_free(&bytes);
    return findings->faults == faults;
}
