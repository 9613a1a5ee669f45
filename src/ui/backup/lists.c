#include "ui/backup/lists.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"

/* The rest is left for what cannot be had again from a file. */
enum { MOST_BYTES_OF_FILES = BACKUP_MOST_BYTES / 4 * 3 };

static const char HEX[] = "0123456789abcdef";

static void encode_file(const Buffer *contents, KeyValues *lines)
{
    if (strlen(buffer_text(contents)) == contents->length) {
        key_values_add(lines, "text", "%s", buffer_text(contents));
        return;
    }
    Buffer digits = {0};
    for (size_t i = 0; i < contents->length; i++) {
        buffer_add_char(&digits, HEX[(uint8_t)contents->data[i] / 16]);
        buffer_add_char(&digits, HEX[(uint8_t)contents->data[i] % 16]);
    }
    key_values_add(lines, "hex", "%s", digits.data);
    buffer_free(&digits);
}

static bool holds_file(const KeyValue *line)
{
    size_t digits = strspn(line->value, HEX);
    return strcmp(line->key, "text") == 0 ||
           (strcmp(line->key, "hex") == 0 && digits % 2 == 0 && !line->value[digits]);
}

static void decode_file(const KeyValue *line, Buffer *contents)
{
    if (strcmp(line->key, "text") == 0) {
        buffer_add_text(contents, line->value);
        return;
    }
    for (const char *pair = line->value; *pair; pair += 2)
        buffer_add_char(contents, (char)strtol((char[]){pair[0], pair[1], 0}, NULL, 16));
}

/* Anything else, such as "-", is not a file to come back to. */
static bool is_full_path(const char *path)
{
    return path[0] == '/' && *path_name(path);
}

static void add_with_file(const KeyValue *line, const char *path, size_t *room, KeyValues *lines,
                          Findings *findings)
{
    Buffer contents = {0};
    /* Each byte takes at most two in the backup. */
    int error = platform_read_file(path, *room / 2, &contents);
    if (error) {
        findings_note(findings, _("The backup leaves out %s: %s."), platform_shown_path(path),
                      platform_error_text(error));
    } else {
        key_values_add(lines, line->key, "%s", line->value);
        encode_file(&contents, lines);
        *room -= 2 * contents.length;
    }
    buffer_free(&contents);
}

void backup_add_list(KeyValues *backup, const StoredList *list, Findings *findings)
{
    KeyValues stored = {0};
    KeyValues lines = {0};
    size_t room = MOST_BYTES_OF_FILES;
    state_file_peek(list->file, &stored);
    for (size_t i = 0; i < stored.count; i++) {
        const KeyValue *line = &stored.lines[i];
        uint64_t identity = 0;
        if (!list->identify(line, &identity))
            continue;
        if (!list->path_in)
            key_values_add(&lines, line->key, "%s", line->value);
        else if (is_full_path(list->path_in(line->value)))
            add_with_file(line, list->path_in(line->value), &room, &lines, findings);
    }
    backup_add_part(backup, list->file, &lines);
    key_values_free(&lines);
    key_values_free(&stored);
}

bool backup_list_is_sound(const StoredList *list, const KeyValues *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        const KeyValue *line = &lines->lines[i];
        uint64_t identity = 0;
        if (!list->identify(line, &identity))
            return false;
        if (list->path_in && (!is_full_path(list->path_in(line->value)) || ++i == lines->count ||
                              !holds_file(&lines->lines[i])))
            return false;
    }
    return true;
}

typedef struct {
    const StoredList *list;
    const KeyValues *incoming;
    Restoring *restoring;
    KeyValues merged;
    uint64_t *identities; /* of its lines */
    size_t capacity;
} Merge;

/* False if the line makes no sense. */
static bool add_if_new(Merge *merge, const KeyValue *line)
{
    size_t count = merge->merged.count;
    merge->identities = grow(merge->identities, &merge->capacity, count + 1, sizeof(uint64_t));
    if (!merge->list->identify(line, &merge->identities[count]))
        return false;
    for (size_t i = 0; i < count; i++)
        if (merge->identities[i] == merge->identities[count])
            return true;
    key_values_add(&merge->merged, line->key, "%s", line->value);
    return true;
}

static bool file_holds(const char *path, const Buffer *contents)
{
    Buffer found = {0};
    bool same = platform_read_file(path, contents->length, &found) == 0 &&
                found.length == contents->length &&
                memcmp(buffer_text(&found), buffer_text(contents), found.length) == 0;
    buffer_free(&found);
    return same;
}

static const char *listed_copy(const Merge *merge, const Buffer *contents)
{
    for (size_t i = 0; i < merge->merged.count; i++) {
        const char *path = merge->list->path_in(merge->merged.lines[i].value);
        if (is_full_path(path) && file_holds(path, contents))
            return path;
    }
    return NULL;
}

/* Returns its path, which the caller frees, or NULL with a fault. */
static char *store_copy(const char *name, const Buffer *contents, Findings *findings)
{
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    char *path = NULL;
    int error = 0;
    for (int number = 1; !path || (platform_file_time(path) >= 0 && !file_holds(path, contents));
         number++) {
        Buffer inside = {0};
        buffer_printf(&inside,
                      number > 1 ? PLATFORM_OWN_FILES "%.*s (%d)" : PLATFORM_OWN_FILES "%.*s", stem,
                      name, number);
        buffer_add_text(&inside, name + stem);
        free(path);
        error = platform_state_path(inside.data, &path);
        buffer_free(&inside);
    }
    if (!error)
        error = platform_write_file(path, buffer_text(contents), contents->length);
    if (!error)
        return path;
    findings_fault(findings, (Place){0}, _("%s could not be written: %s."),
                   platform_shown_path(path), platform_error_text(error));
    free(path);
    return NULL;
}

static void take_file(Merge *merge, const KeyValue *line, const KeyValue *file)
{
    Restoring *restoring = merge->restoring;
    const char *old_path = merge->list->path_in(line->value);
    Buffer contents = {0};
    decode_file(file, &contents);
    const char *listed = listed_copy(merge, &contents);
    char *path = listed ? copy_string(listed)
                        : store_copy(path_name(old_path), &contents, restoring->findings);
    if (path) {
        Buffer value = {0};
        buffer_printf(&value, "%.*s%s", (int)(old_path - line->value), line->value, path);
        add_if_new(merge, &(KeyValue){line->key, value.data});
        key_values_add(&restoring->moved, old_path, "%s", path);
        buffer_free(&value);
    }
    free(path);
    buffer_free(&contents);
}

static bool take_in(void *merge, const KeyValues *stored)
{
    for (size_t i = 0; i < stored->count; i++)
        if (!add_if_new(merge, &stored->lines[i]))
            return false;
    return true;
}

static bool give_out(void *owner, bool lost, KeyValues *values)
{
    Merge *merge = owner;
    const StoredList *list = merge->list;
    for (size_t i = 0; i < merge->incoming->count; i++) {
        const KeyValue *line = &merge->incoming->lines[i];
        if (list->path_in)
            take_file(merge, line, &merge->incoming->lines[++i]);
        else
            add_if_new(merge, line);
    }
    KeyValues kept = merge->merged;
    if (list->most && kept.count > list->most) {
        merge->restoring->left_out += (int)(kept.count - list->most);
        kept.count = list->most;
    }
    key_values_append(values, &kept);
    return true;
}

void backup_merge_list(const StoredList *list, const KeyValues *lines, Restoring *restoring)
{
    static const SharedFileRules RULES = {take_in, give_out};
    Merge merge = {list, lines, restoring};
    restoring_sync(restoring, list->file, &RULES, &merge);
    key_values_free(&merge.merged);
    free(merge.identities);
}
