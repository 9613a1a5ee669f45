#include "scenes/blast/levels/own_packs.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/levels/progress.h"
#include "ui/store/state_file.h"

static const char FILE_NAME[] = "blast-packs";

/* "LEVELS ROWS PATH" */
static bool decode(const char *text, BlastOwnPack *pack)
{
    if (!scan_int(&text, 1, BLAST_MAX_LEVELS, &pack->level_count) || !strchr(text, ' '))
        return false;
    char *rows = copy_string(text);
    char *space = strchr(rows, ' ');
    *space = '\0';
    pack->path = blast_map_from_rows(rows, &pack->picture) ? copy_string(space + 1) : NULL;
    free(rows);
    return pack->path != NULL;
}

static bool identify(const KeyValue *line, uint64_t *identity)
{
    BlastOwnPack pack = {0};
    if (strcmp(line->key, "pack") != 0 || !decode(line->value, &pack))
        return false;
    *identity = hash_bytes(pack.path, strlen(pack.path));
    free(pack.path);
    return true;
}

static const char *path_in(const char *value)
{
    int level_count = 0;
    scan_int(&value, 1, BLAST_MAX_LEVELS, &level_count);
    return strchr(value, ' ') + 1;
}

const StoredList BLAST_OWN_PACK_LIST = {FILE_NAME, BLAST_OWN_PACKS_KEPT, identify, path_in};

static void encode(const char *path, int level_count, const BlastMap *picture, KeyValues *values)
{
    Buffer rows = {0};
    blast_map_to_rows(picture, &rows);
    key_values_add(values, "pack", "%d %s %s", level_count, buffer_text(&rows), path);
    buffer_free(&rows);
}

static void read_list(StateFile *file, BlastOwnPacks *packs, App *app)
{
    KeyValues values = {0};
    Findings findings = {0};
    state_file_read(file, &values, &findings);
    for (size_t i = 0; i < values.count && packs->count < BLAST_OWN_PACKS_KEPT; i++) {
        if (strcmp(values.lines[i].key, "pack") != 0)
            continue;
        if (!decode(values.lines[i].value, &packs->items[packs->count])) {
            state_file_reject(file, &findings);
            break;
        }
        packs->count++;
    }
    key_values_free(&values);
    app_report(app, _("Stored progress could not be read"), &findings);
}

void blast_own_packs_add(const char *path, const BlastPack *pack, App *app)
{
    StateFile file;
    state_file_open(&file, FILE_NAME);
    platform_lock(file.path, true, &file.lock);
    BlastOwnPacks old = {0};
    read_list(&file, &old, app);

    KeyValues values = {0};
    encode(path, pack->count, &pack->levels[blast_next_playable(pack, 0) - 1].map, &values);
    for (int i = 0; i < old.count && values.count < BLAST_OWN_PACKS_KEPT; i++)
        if (strcmp(old.items[i].path, path) != 0)
            encode(old.items[i].path, old.items[i].level_count, &old.items[i].picture, &values);
    /* A folder that cannot be written is reported when the game is stored. */
    state_file_write(&file, &values, NULL);
    key_values_free(&values);
    blast_own_packs_free(&old);
    state_file_close(&file);
}

void blast_own_packs_read(BlastOwnPacks *packs, App *app)
{
    StateFile file;
    state_file_open(&file, FILE_NAME);
    blast_own_packs_free(packs);
    read_list(&file, packs, app);
    state_file_close(&file);
}

void blast_own_packs_free(BlastOwnPacks *packs)
{
    while (packs->count > 0)
        free(packs->items[--packs->count].path);
}
