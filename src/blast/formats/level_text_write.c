#include "blast/formats/level_text_write.h"

#include "base/text/keys.h"

void blast_text_write_level(const BlastLevel *level, Buffer *out)
{
    if (*level->chapter)
        text_write_key(out, "chapter", level->chapter);
    if (level->title && *level->title)
        text_write_key(out, "title", level->title);
    if (level->note && *level->note)
        text_write_key(out, "note", level->note);
    buffer_printf(out, "bombs: %d\n", level->bombs);
    if (level->solution_length > 0) {
        buffer_add_text(out, "solution:");
        for (int i = 0; i < level->solution_length; i++)
            buffer_printf(out, " %d,%d", level->solution[i].x + 1, level->solution[i].y + 1);
        buffer_add_char(out, '\n');
    }
    for (int y = 0; y < level->map.height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(&level->map, y, row);
        buffer_add_text(out, row);
        buffer_add_char(out, '\n');
    }
}

void blast_text_write(const BlastPack *pack, Buffer *out)
{
    const BlastCredits *credits = &pack->credits;
    if (*credits->name)
        text_write_key(out, "pack", credits->name);
    if (*credits->author)
        text_write_key(out, "author", credits->author);
    for (int i = 0; i < pack->count; i++) {
        if (i > 0 || *credits->name || *credits->author)
            buffer_add_char(out, '\n');
        blast_text_write_level(&pack->levels[i], out);
    }
}
