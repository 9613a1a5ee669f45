#include "scenes/pentamino/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "scenes/pentamino/pentamino_app.h"

int table_set_up(void **state)
{
    Harness *table = *state = allocate(1, sizeof *table);
    harness_open(table, &PENTAMINO_APP);
    PentaGame game;
    assert_true(penta_built_in_game("6x10", &game));
    PentaPlay *play = penta_play(table->app);
    penta_play_free(play);
    *play = (PentaPlay){0};
    penta_play_start(play, &game);
    app_changed(table->app);
    harness_restart(table);
    return 0;
}

int table_set_up_new_player(void **state)
{
    *state = allocate(1, sizeof(Harness));
    harness_open(*state, &PENTAMINO_APP);
    return 0;
}

int table_tear_down(void **state)
{
    harness_close(*state);
    free(*state);
    return 0;
}

const PentaGame *game_of(const Harness *table)
{
    return penta_game(table->app);
}

PentaLayout layout_of(const Harness *table)
{
    return penta_layout(penta_play(table->app), table->app);
}

void write_file(const char *path, const char *text)
{
    assert_int_equal(platform_write_file(path, text, strlen(text)), 0);
}

void open_text(Harness *table, const char *text)
{
    write_file(harness_path(table, "figure.txt"), text);
    assert_true(harness_act(table, "open", harness_path(table, "figure.txt")));
    assert_int_not_equal(table->screen.view.card.kind, CARD_DIALOG);
}

void assert_field(const Harness *table, const char *expected)
{
    Box box = penta_bounds(game_of(table), true);
    char text[PENTA_MAX_SIDE * (PENTA_MAX_SIDE + 1) + 1] = "";
    char *end = text;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            *end++ = penta_cell_char(game_of(table), (Cell){x, y});
        *end++ = '\n';
    }
    assert_string_equal(text, expected);
}

Point on_figure(const Harness *table, int x, int y)
{
    Box box = penta_bounds(game_of(table), false);
    PentaLayout layout = layout_of(table);
    return rect_centre(penta_frame_rect(&layout.field, (Cell){box.x + x - 1, box.y + y - 1}));
}

Point in_tray(const Harness *table, char letter)
{
    int piece = penta_piece_of_shape(game_of(table), penta_shape_from_letter(letter));
    PentaLayout layout = layout_of(table);
    PieceSprite sprite = penta_layout_tray_sprite(&layout, penta_play(table->app), piece);
    Cell first = penta_form(sprite.shape, sprite.position).cells[0];
    return (Point){sprite.corner.x + (first.x + 0.5) * sprite.cell,
                   sprite.corner.y + (first.y + 0.5) * sprite.cell};
}

void mouse(Harness *table, PointerKind kind, Point at, PointerButton button)
{
    harness_pointer(table, (PointerEvent){kind, at, button});
}

void wheel(Harness *table, Point at, int direction)
{
    harness_pointer(table, (PointerEvent){POINTER_WHEEL, at, .wheel = direction});
}

void carry(Harness *table, Point from, Point to)
{
    mouse(table, POINTER_PRESS, from, BUTTON_LEFT);
    mouse(table, POINTER_MOVE, to, BUTTON_NONE);
}

void drag(Harness *table, Point from, Point to)
{
    carry(table, from, to);
    mouse(table, POINTER_RELEASE, to, BUTTON_LEFT);
}

int count_items(const Harness *table)
{
    return table->screen.gallery->count(table->app);
}

GalleryItem item_at(const Harness *table, int index)
{
    GalleryItem item = {0};
    assert_true(index < count_items(table));
    table->screen.gallery->describe(table->app, index, &item);
    return item;
}

void choose(Harness *table, int index)
{
    shell_choose(table->app, index);
    harness_look(table);
}

void solve_by_hand(Harness *table, double seconds)
{
    PentaPlay *play = penta_play(table->app);
    PentaGame solved;
    assert_true(penta_solve(game_of(table), &solved, &(Control){0}).total > 0);
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        const PentaPiece *place = &solved.pieces[piece];
        if (!place->on_field || game_of(table)->pieces[piece].on_field)
            continue;
        Cell grip = penta_form(place->shape, place->position).cells[0];
        play->held = (PentaHeldPiece){&play->timeline,
                                      &play->view,
                                      piece,
                                      place->position,
                                      grip,
                                      .lifted = true,
                                      .revision = play->held.revision};
        penta_view_move_cursor(&play->view,
                               (Cell){place->corner.x + grip.x, place->corner.y + grip.y});
        harness_keys(table, "Enter");
        harness_wait(table, seconds);
        seconds = 0;
    }
    assert_true(penta_is_solved(game_of(table)));
}
