#include "ui/backup/backup_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void backup_start(KeyValues *backup)
{
    key_values_add(backup, "backup", "%d", BACKUP_VERSION);
}

void backup_add_part(KeyValues *backup, const char *name, const KeyValues *lines)
{
    if (lines->count > 0)
        key_values_add(backup, "part", "%zu %s", lines->count, name);
    key_values_append(backup, lines);
}

static bool find_parts(Backup *backup)
{
    const KeyValues *all = &backup->lines;
    /* Keys are written as they are, so these would spoil the file that they were merged into. */
    for (size_t i = 0; i < all->count; i++)
        if (strpbrk(all->lines[i].key, "\n\\"))
            return false;
    for (size_t line = 1; line < all->count;) {
        const KeyValue *heading = &all->lines[line++];
        const char *name = heading->value;
        int count = 0;
        if (strcmp(heading->key, "part") != 0 ||
            !scan_int(&name, 1, (int)(all->count - line), &count))
            return false;
        backup->parts =
            grow(backup->parts, &backup->capacity, backup->count + 1, sizeof(BackupPart));
        backup->parts[backup->count++] = (BackupPart){name, {all->lines + line, (size_t)count}};
        line += (size_t)count;
    }
    return true;
}

KeyValuesResult backup_decode(const Buffer *bytes, Backup *backup)
{
    KeyValuesResult result = key_values_decode(buffer_text(bytes), bytes->length, &backup->lines);
    if (result != KEY_VALUES_READ)
        return result;
    if (backup->lines.count == 0 || strcmp(backup->lines.lines[0].key, "backup") != 0)
        return KEY_VALUES_DAMAGED;
    const char *text = backup->lines.lines[0].value;
    int version = 0;
    if (!scan_int(&text, 1, INT_MAX, &version))
        return KEY_VALUES_DAMAGED;
    if (version > BACKUP_VERSION)
        return KEY_VALUES_NEWER;
    return find_parts(backup) ? KEY_VALUES_READ : KEY_VALUES_DAMAGED;
}

void backup_free(Backup *backup)
{
    key_values_free(&backup->lines);
    free(backup->parts);
}

void restoring_copy_lines(const Restoring *restoring, const KeyValues *from, KeyValues *to)
{
    for (size_t i = 0; i < from->count; i++) {
        const KeyValue *line = &from->lines[i];
        const char *path = strstr(line->value, " /");
        path = line->value[0] == '/' || !path ? line->value : path + 1;
        const char *moved = key_values_find(&restoring->moved, path);
        key_values_add(to, line->key, "%.*s%s", (int)(path - line->value), line->value,
                       moved ? moved : path);
    }
}

void restoring_report_unwritten(Restoring *restoring, const StateFile *file)
{
    findings_fault(restoring->findings, (Place){0}, _("%s could not be written: %s."), file->path,
                   platform_error_text(file->error));
}

void restoring_sync(Restoring *restoring, const char *name, const SharedFileRules *rules,
                    void *owner)
{
    StateFile file;
    state_file_open(&file, name);
    /* The advice to play on would be wrong here. */
    file.failing = true;
    if (!shared_file_sync(&file, rules, owner, restoring->findings))
        restoring_report_unwritten(restoring, &file);
    state_file_close(&file);
}
