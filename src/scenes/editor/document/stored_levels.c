#include "scenes/editor/document/stored_levels.h"

#include <string.h>

#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "scenes/editor/document/damage.h"

void stored_level_write(const BlastLevel *level, KeyValues *values)
{
    Buffer text = {0};
    blast_text_write_level(level, &text);
    key_values_add(values, "level", "%d %s", level->fault, text.data);
    buffer_free(&text);
}

void stored_levels_write(const BlastPack *pack, KeyValues *values)
{
    for (int i = 0; i < pack->count; i++)
        stored_level_write(&pack->levels[i], values);
}

size_t stored_levels_size(const BlastPack *pack)
{
    /* A line break takes two bytes there, and so may any character of a name. */
    enum { KEYS = 64, MOVE = sizeof "37,19" };
    size_t size = 0;
    for (int i = 0; i < pack->count; i++) {
        const BlastLevel *level = &pack->levels[i];
        size_t names = strlen(level->chapter) + (level->title ? strlen(level->title) : 0) +
                       (level->note ? strlen(level->note) : 0);
        size += KEYS + 2 * names + MOVE * (size_t)level->solution_length +
                (size_t)(level->map.width + 2) * level->map.height;
    }
    return size;
}

const char *stored_line_take(const KeyValues *values, size_t *line, const char *key)
{
    if (*line >= values->count || strcmp(values->lines[*line].key, key) != 0)
        return NULL;
    return values->lines[(*line)++].value;
}

bool stored_levels_read(BlastPack *pack, int count, const KeyValues *values, size_t *line)
{
    for (int i = 0; i < count; i++) {
        const char *text = stored_line_take(values, line, "level");
        int fault = 0;
        if (!scan_int(&text, 0, BLAST_ERROR_SYSTEM, &fault) ||
            !blast_text_read((const uint8_t *)text, strlen(text), "", pack, NULL) ||
            pack->count != i + 1 || level_is_damaged(&pack->levels[i]))
            return false;
        if (error_is_damage(fault))
            pack->levels[i].fault = fault;
    }
    return true;
}

void stored_credits_write(const BlastCredits *credits, KeyValues *values)
{
    if (*credits->name)
        key_values_add(values, "pack-name", "%s", credits->name);
    if (*credits->author)
        key_values_add(values, "author", "%s", credits->author);
}

static void read_credit(const char *stored, char credit[BLAST_CREDIT_SIZE])
{
    Buffer text = {0};
    utf8_add_printable(&text, stored ? stored : "");
    utf8_format(credit, BLAST_CREDIT_SIZE, "%s", buffer_text(&text));
    buffer_free(&text);
}

void stored_credits_read(BlastCredits *credits, const KeyValues *values, size_t *line)
{
    read_credit(stored_line_take(values, line, "pack-name"), credits->name);
    read_credit(stored_line_take(values, line, "author"), credits->author);
}
