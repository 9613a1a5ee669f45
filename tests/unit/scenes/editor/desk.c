#include "scenes/editor/desk.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "blast/formats/level_text_write.h"
#include "scenes/editor/editor_app.h"

void desk_open_bytes(Harness *desk, const char *name, const char *bytes, size_t length)
{
    harness_open(desk, &EDITOR_APP);
    assert_int_equal(platform_write_file(harness_path(desk, name), bytes, length), 0);
    harness_act(desk, "open", harness_path(desk, name));
}

void desk_open(Harness *desk, const char *text)
{
    desk_open_bytes(desk, "pack.blast", text, strlen(text));
}

void desk_crash(Harness *desk)
{
    harness_wait(desk, 0.5);
    harness_restart(desk);
}

void desk_drag(Harness *desk, PointerButton button, Cell from, Cell to)
{
    BlastGrid grid = editor_grid(desk->app);
    Point end = rect_centre(blast_grid_cell(&grid, to));
    harness_pointer(
        desk, (PointerEvent){POINTER_PRESS, rect_centre(blast_grid_cell(&grid, from)), button});
    harness_pointer(desk, (PointerEvent){POINTER_MOVE, end});
    harness_pointer(desk, (PointerEvent){POINTER_RELEASE, end, button});
}

void desk_answer(Harness *desk, const char *key, const char *text)
{
    harness_keys(desk, key);
    shell_press_card_button(desk->app, 0, text);
    harness_look(desk);
}

void desk_wait_for_solver(Harness *desk)
{
    harness_wait(desk, 0.1);
    harness_finish_jobs(desk);
}

char *desk_pack_text(const Harness *desk)
{
    Buffer text = {0};
    blast_text_write(&editor_of(desk->app)->document.pack, &text);
    return buffer_take(&text);
}

const BlastLevel *desk_level(const Harness *desk)
{
    return document_level(&editor_of(desk->app)->document);
}

GalleryItem desk_item(const Harness *desk, int index)
{
    GalleryItem item;
    desk->screen.view.side_list.gallery->describe(desk->app, index, &item);
    return item;
}

void assert_map(const Harness *desk, const char *rows)
{
    const BlastMap *map = editor_shown_map(editor_of(desk->app));
    Buffer text = {0};
    for (int y = 0; y < map->height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(map, y, row);
        buffer_printf(&text, "%s%s", y ? "/" : "", row);
    }
    assert_string_equal(text.data, rows);
    buffer_free(&text);
}

void assert_pack(const Harness *desk, const char *text)
{
    char *found = desk_pack_text(desk);
    assert_string_equal(found, text);
    free(found);
}

void assert_file(const Harness *desk, const char *name, const char *bytes, size_t length)
{
    Buffer found = {0};
    assert_int_equal(platform_read_file(harness_path(desk, name), 1 << 20, &found), 0);
    assert_int_equal(found.length, length);
    assert_memory_equal(found.data, bytes, length);
    buffer_free(&found);
}
