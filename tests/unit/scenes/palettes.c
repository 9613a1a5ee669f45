/* The colours, as seen with full colour vision and with each kind of dichromacy. */
#include <math.h>

#include "scenes/blast/board/map_picture.h"
#include "scenes/pentamino/picture/piece_art.h"
#include "unit.h"

enum { VISIONS = 4, THEMES = 4 };

typedef struct {
    double of[3];
} Triple;

/* Machado, Oliveira and Fernandes (2009), at severity 1, on linear RGB. */
static const struct {
    const char *name;
    double matrix[3][3];
} VISION[VISIONS] = {
    {"full colour", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {"deuteranopia",
     {{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
    {"tritanopia",
     {{1.255528, -0.076749, -0.178779},
      {-0.078411, 0.930809, 0.147602},
      {0.004733, 0.691367, 0.303900}}},
};

static Triple multiplied(const double matrix[3][3], Triple in)
{
    Triple out;
    for (int i = 0; i < 3; i++)
        out.of[i] = fmin(1, fmax(0, matrix[i][0] * in.of[0] + matrix[i][1] * in.of[1] +
                                        matrix[i][2] * in.of[2]));
    return out;
}

/* CIE XYZ, as shares of D65 white. */
static Triple seen(Colour colour, int vision)
{
    static const double TO_XYZ[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    Triple linear;
    for (int i = 0; i < 3; i++) {
        double value = (colour >> (24 - 8 * i) & 0xff) / 255.0;
        linear.of[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    return multiplied(TO_XYZ, multiplied(VISION[vision].matrix, linear));
}

static double lab_curve(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

/* CIE 1976: the straight line in L*a*b*. */
static double distance(Colour a, Colour b, int vision)
{
    double d[3];
    for (int i = 0; i < 3; i++)
        d[i] = lab_curve(seen(a, vision).of[i]) - lab_curve(seen(b, vision).of[i]);
    return hypot(116 * d[1], hypot(500 * (d[0] - d[1]), 200 * (d[1] - d[2])));
}

/* WCAG 2's ratio, for the vision that it is lowest for. */
static double contrast(Colour a, Colour b)
{
    double least = INFINITY;
    for (int vision = 0; vision < VISIONS; vision++) {
        double ratio = (seen(a, vision).of[1] + 0.05) / (seen(b, vision).of[1] + 0.05);
        least = fmin(least, fmax(ratio, 1 / ratio));
    }
    return least;
}

static void assert_contrast(Colour a, Colour b, double least)
{
    if (contrast(a, b) < least)
        fail_msg("%08x on %08x has a contrast of %.2f", a, b, contrast(a, b));
}

static void assert_apart(Colour (*colour)(int), int first, int count, int vision, double least)
{
    for (int a = first; a < first + count; a++) {
        for (int b = first; b < a; b++) {
            double apart = distance(colour(a), colour(b), vision);
            if (apart < least)
                fail_msg("%08x and %08x are %.1f apart in %s", colour(a), colour(b), apart,
                         VISION[vision].name);
        }
    }
}

static const Theme *theme_at(int index)
{
    return theme_with_contrast(index % 2, index / 2);
}

static void the_measures_give_known_values_and_catch_a_known_confusion(void **unused)
{
    assert_float_equal(contrast(0x000000ff, 0xffffffff), 21, 0.01);
    assert_float_equal(distance(0xff0000ff, 0x00ff00ff, 0), 170.6, 0.2);
    assert_true(distance(0xd04020ff, 0x609010ff, 0) > 80);
    assert_true(distance(0xd04020ff, 0x609010ff, 2) < 10);
}

static void the_five_blocks_differ_for_every_vision(void **unused)
{
    for (int vision = 0; vision < VISIONS; vision++)
        assert_apart(blast_element_colour, 1, BLAST_COLOURS, vision, 20);
}

static void the_twelve_pieces_differ_in_full_colour_and_their_letters_show_to_all(void **unused)
{
    assert_apart(penta_shape_colour, 0, PENTA_PIECES, 0, 20);
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        assert_contrast(penta_letter_colour(shape), penta_shape_colour(shape), 4);
}

static void text_stands_out_in_every_theme(void **unused)
{
    for (int i = 0; i < THEMES; i++) {
        const Theme *theme = theme_at(i);
        const Colour inks[] = {theme->text, theme->dim_text, theme->accent, theme->good,
                               theme->bad};
        for (size_t ink = 0; ink < sizeof inks / sizeof *inks; ink++) {
            assert_contrast(inks[ink], theme->background, theme->high_contrast ? 7 : 4.5);
            assert_contrast(inks[ink], theme->surface, theme->high_contrast ? 7 : 4.5);
        }
    }
}

static void assert_either_shows(Colour a, Colour b, Colour ground)
{
    assert_contrast(contrast(a, ground) > contrast(b, ground) ? a : b, ground, 3);
}

static void one_tone_of_each_cursor_shows_on_any_ground(void **unused)
{
    for (int block = 1; block <= BLAST_COLOURS; block++)
        assert_either_shows(BLAST_CURSOR_YELLOW, BLAST_INK, blast_element_colour(block));
    for (int i = 0; i < THEMES; i++) {
        const Theme *theme = theme_at(i);
        assert_either_shows(BLAST_CURSOR_YELLOW, BLAST_INK, blast_field_colour(theme));
        assert_either_shows(theme->text, theme->surface, theme->figure);
        for (int shape = 0; shape < PENTA_PIECES; shape++)
            assert_either_shows(theme->text, theme->surface, penta_shape_colour(shape));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measures_give_known_values_and_catch_a_known_confusion),
        cmocka_unit_test(the_five_blocks_differ_for_every_vision),
        cmocka_unit_test(the_twelve_pieces_differ_in_full_colour_and_their_letters_show_to_all),
        cmocka_unit_test(text_stands_out_in_every_theme),
        cmocka_unit_test(one_tone_of_each_cursor_shows_on_any_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
