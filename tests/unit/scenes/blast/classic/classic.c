#include <string.h>

#include "base/text/utf8.h"
#include "scenes/blast/classic/ega.h"
#include "scenes/blast/classic/font.h"
#include "scenes/blast/player.h"

enum { BLACK = 0x000000, DARK_RED = 0xAA0000, YELLOW = 0xFFFF55, CYAN = 0x55FFFF };

static uint32_t shown[350][640];

static void keep_pixels(void *fills, const PixelImage *image, Rect area)
{
    assert_int_equal(image->width, 640);
    assert_int_equal(image->height, 350);
    for (int i = 0; i < 640 * 350; i++) {
        assert_true(image->pixels[i] < 16);
        shown[i / 640][i % 640] = image->palette[image->pixels[i]] >> 8;
    }
}

static void look(const Harness *harness)
{
    int fills = 0;
    Canvas canvas = harness_canvas(&fills);
    CanvasOps ops = *canvas.ops;
    ops.pixels = keep_pixels;
    canvas.ops = &ops;
    memset(shown, 0xFF, sizeof shown);
    shell_draw(harness->app, &canvas);
}

static bool is_grey(uint32_t colour)
{
    return colour == 0x555555 || colour == 0xAAAAAA || colour == 0xFFFFFF;
}

static void start_classic(Harness *harness, const char *levels)
{
    start_with_levels(harness, levels);
    shell_resize(harness->app, 640, 350);
    harness_keys(harness, "F9");
}

static void start_on_full_map(Harness *harness, int height)
{
    Buffer level = {0};
    buffer_add_text(&level, "bombs: 1\n");
    for (int y = 0; y < height; y++)
        buffer_add_text(&level, "1111111111111111111111111111111111111\n");
    start_classic(harness, buffer_text(&level));
    buffer_free(&level);
}

static void the_palette_is_that_of_an_ega_card(void **state)
{
    for (uint32_t i = 0; i < 16; i++) {
        uint32_t colour = (i & 4 ? 0xAA0000 : 0) + (i & 2 ? 0xAA00 : 0) + (i & 1 ? 0xAA : 0) +
                          (i & 8 ? 0x555555 : 0);
        assert_int_equal(EGA_PALETTE[i] >> 8, i == 6 ? 0xAA5500 : colour);
    }
}

static void the_largest_map_has_tiles_of_16_pixels_with_the_cursor_in_the_gap(void **state)
{
    Harness harness;
    start_on_full_map(&harness, 19);
    harness_keys(&harness, "End PageDown");
    look(&harness);
    for (int y = 0; y <= 19 * 17; y++) {
        for (int x = 0; x <= 37 * 17; x++) {
            uint32_t colour = shown[y][5 + x];
            if (x % 17 == 0 || y % 17 == 0)
                assert_int_equal(colour, x >= 36 * 17 && y >= 18 * 17 ? YELLOW : BLACK);
            else if (x % 17 == 1 || x % 17 == 16 || y % 17 == 1 || y % 17 == 16)
                assert_int_equal(colour, DARK_RED);
            assert_true(is_grey(shown[19 * 17 + 1][5 + x]));
        }
        assert_true(is_grey(shown[y][4]) && is_grey(shown[y][635]));
    }
    assert_int_equal(shown[349][0], 0x0000AA);
    harness_close(&harness);
}

static void a_lower_map_shows_the_top_of_its_border(void **state)
{
    Harness harness;
    start_on_full_map(&harness, 18);
    look(&harness);
    for (int x = 1; x < 639; x++)
        assert_true(is_grey(shown[4][x]) && is_grey(shown[7][x]));
    harness_close(&harness);
}

static void the_menu_code_and_about_work_by_keys_and_the_switch_is_remembered(void **state)
{
    Harness harness;
    start_classic(&harness, ORDER_LEVEL "bombs: 1\n11\n");
    harness_restart(&harness);
    assert_int_equal(harness.screen.view.card.kind, CARD_NONE);
    harness_keys(&harness, "Down Down");
    look(&harness);
    assert_int_equal(shown[126][320], BLACK);
    assert_int_equal(shown[186][320], DARK_RED);
    harness_keys(&harness, "Enter");
    assert_int_equal(scene_in(&harness)->screen, BLAST_SCREEN_ABOUT);
    harness_keys(&harness, "X Down Enter 1 2 3 4 5 6 Enter");
    assert_has(scene_in(&harness)->entry_error, "code 12345.");
    harness_keys(&harness, "Backspace 9 Enter");
    assert_has(scene_in(&harness)->entry_error, "code 12349.");
    char code[8];
    SET_TEXT(code, "%d", blast_level_code(2));
    harness_keys(&harness, "7 N Backspace");
    for (const char *digit = code; *digit; digit++)
        harness_keys(&harness, (char[]){*digit, '\0'});
    harness_keys(&harness, "Enter");
    assert_string_equal(harness_stat(&harness, "Level"), "2");
    harness_keys(&harness, "Escape Escape");
    assert_true(harness.quit);
    harness_close(&harness);
}

static void the_menu_and_dialogs_are_spoken(void **state)
{
    Harness harness;
    start_classic(&harness, "bombs: 1\n11\n");
    harness_restart(&harness);
    assert_has(harness.screen.speech, "Start");
    harness_keys(&harness, "Down");
    assert_string_equal(harness.screen.speech, "Code");
    harness_keys(&harness, "Enter");
    assert_string_equal(harness.screen.speech,
                        "Code\nType the five digits that a level shows under its map.\nPlay");
    harness_keys(&harness, "4 2");
    assert_string_equal(harness.screen.speech, "42");
    harness_keys(&harness, "Right");
    assert_string_equal(harness.screen.speech, "Back");
    harness_close(&harness);
}

static void the_mouse_starts_and_follows_a_hint_to_a_win(void **state)
{
    Harness harness;
    start_classic(&harness, "bombs: 1\n1..\n");
    harness_keys(&harness, "Escape");
    harness_click(&harness, (Point){320, 138});
    harness_keys(&harness, "H");
    harness_finish_jobs(&harness);
    harness_keys(&harness, "H Right");
    look(&harness);
    assert_int_equal(shown[162][295], CYAN);
    harness_click(&harness, (Point){300, 162});
    harness_wait(&harness, 3);
    assert_string_equal(harness.screen.view.status, "Level 1 passed with help");
    harness_close(&harness);
}

static void a_loss_offers_another_try_or_an_undo(void **state)
{
    Harness harness;
    start_classic(&harness, "bombs: 2\n123\n");
    play(&harness, "1,1 2,1");
    assert_string_equal(harness.screen.view.status, "Out of bombs");
    harness_keys(&harness, "Right Enter");
    assert_position(&harness, "1 1 .23");
    play(&harness, "2,1");
    harness_click(&harness, (Point){200, 78});
    assert_position(&harness, "2 0 123");
    harness_close(&harness);
}

static void draw_character(Ega *ega, int32_t character)
{
    Buffer text = {0};
    utf8_add(&text, character);
    memset(ega, 0, sizeof *ega);
    ega_text(ega, buffer_text(&text), (Cell){10, 10}, (EgaPen){EGA_WHITE, 1});
    buffer_free(&text);
}

/* Whether it looks different from a character of private use, which no font of ours has. */
static bool font_has(int32_t character)
{
    static Ega drawn;
    static Ega missing;
    draw_character(&drawn, character);
    draw_character(&missing, 0xE000);
    for (int y = 10; y < 10 + EGA_LETTER_HEIGHT; y++)
        if (memcmp(drawn.pixels[y], missing.pixels[y], EGA_WIDTH) != 0)
            return true;
    return false;
}

static void the_font_has_the_three_alphabets(void **state)
{
    const char *text = "The quick brown fox jumps over the lazy dog, 0123456789: “it’s”… "
                       "„Zażółć gęślą jaźń” — «Съешь же ещё этих мягких французских булок, да "
                       "выпей чаю!»";
    for (const char *end = text + strlen(text); text < end;)
        assert_true(font_has(utf8_next(&text, end)));
    assert_false(font_has(0x4E2D));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_palette_is_that_of_an_ega_card),
        cmocka_unit_test(the_largest_map_has_tiles_of_16_pixels_with_the_cursor_in_the_gap),
        cmocka_unit_test(a_lower_map_shows_the_top_of_its_border),
        cmocka_unit_test(the_menu_code_and_about_work_by_keys_and_the_switch_is_remembered),
        cmocka_unit_test(the_menu_and_dialogs_are_spoken),
        cmocka_unit_test(the_mouse_starts_and_follows_a_hint_to_a_win),
        cmocka_unit_test(a_loss_offers_another_try_or_an_undo),
        cmocka_unit_test(the_font_has_the_three_alphabets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
