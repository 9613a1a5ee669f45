#include "blast/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

BlastLevel *blast_pack_add(BlastPack *pack)
{
    pack->levels = grow(pack->levels, &pack->capacity, (size_t)pack->count + 1, sizeof(BlastLevel));
    BlastLevel *level = &pack->levels[pack->count++];
    *level = (BlastLevel){0};
    return level;
}

int blast_pack_count_playable(const BlastPack *pack)
{
    int count = 0;
    for (int i = 0; i < pack->count; i++)
        count += pack->levels[i].fault == 0;
    return count;
}

const char *blast_pack_chapter(const BlastPack *pack, int number)
{
    for (int i = number - 1; i >= 0; i--)
        if (*pack->levels[i].chapter)
            return pack->levels[i].chapter;
    return NULL;
}

int blast_pack_chapter_number(const BlastPack *pack, int number)
{
    int chapters = 0;
    for (int i = 0; i < number; i++)
        chapters += *pack->levels[i].chapter != '\0';
    return chapters;
}

void blast_pack_free(BlastPack *pack)
{
    for (int i = 0; i < pack->count; i++)
        blast_level_free(&pack->levels[i]);
    free(pack->levels);
    *pack = (BlastPack){0};
}

void blast_level_free(BlastLevel *level)
{
    free(level->title);
    free(level->note);
    free(level->solution);
    *level = (BlastLevel){0};
}

BlastLevel blast_level_copy(const BlastLevel *level)
{
    BlastLevel copy = *level;
    copy.title = level->title && *level->title ? copy_string(level->title) : NULL;
    copy.note = level->note && *level->note ? copy_string(level->note) : NULL;
    copy.solution = NULL;
    blast_level_set_solution(&copy, level->solution, level->solution_length);
    return copy;
}

void blast_level_set_solution(BlastLevel *level, const Cell *moves, int count)
{
    free(level->solution);
    level->solution = NULL;
    level->solution_length = count;
    if (count > 0)
        level->solution =
            memcpy(allocate((size_t)count, sizeof *moves), moves, (size_t)count * sizeof *moves);
}

int blast_level_solution_blasts(const BlastLevel *level)
{
    BlastGame game = blast_level_start(level);
    for (int i = 0; i < level->solution_length; i++)
        if (blast_play(&game, level->solution[i], NULL) != BLAST_LEGAL)
            return 0;
    return blast_state(&game) == BLAST_WON ? game.blasts : 0;
}

BlastGame blast_level_start(const BlastLevel *level)
{
    return (BlastGame){.map = level->map, .bombs = level->bombs};
}

/* Hashes the characters of level text, which outlast both the enum and our reading of the bytes. */
uint64_t blast_level_key(const BlastLevel *level)
{
    const BlastMap *map = &level->map;
    uint8_t bytes[3 + BLAST_MAX_CELLS] = {(uint8_t)level->bombs, map->width, map->height};
    size_t length = 3;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            bytes[length++] = (uint8_t)blast_element_char(map->cells[y][x]);
    return hash_bytes(bytes, length);
}
