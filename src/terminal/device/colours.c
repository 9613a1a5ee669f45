#include "terminal/device/colours.h"

#include "base/cell.h"

static int channel(Colour colour, int index)
{
    return (int)(colour >> (24 - 8 * index) & 0xff);
}

/* Numbers 16 to 231 are a cube of six levels, and the rest are 24 greys. */
int colour_of_256(Colour colour)
{
    int mean = (channel(colour, 0) + channel(colour, 1) + channel(colour, 2)) / 3;
    int grey = clamp_int((mean - 3) / 10, 0, 23);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < 3; i++) {
        int value = channel(colour, i);
        int level = value < 48 ? 0 : max_int(1, (value - 35) / 40);
        int off_cube = value - (level ? 55 + 40 * level : 0);
        int off_grey = value - (8 + 10 * grey);
        cube = 6 * cube + level;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? 232 + grey : 16 + cube;
}

int colour_of_8(Colour colour)
{
    enum { LEAST_SATURATION = 60, GREEN = 2, CYAN = 6 };
    int most = max_int(channel(colour, 0), max_int(channel(colour, 1), channel(colour, 2)));
    int least = min_int(channel(colour, 0), min_int(channel(colour, 1), channel(colour, 2)));
    if (most - least < LEAST_SATURATION)
        return -1;
    int number = 0;
    for (int i = 0; i < 3; i++)
        number |= (2 * channel(colour, i) > most + least) << i;
    bool greenish_cyan = number == CYAN && channel(colour, 1) == most;
    return greenish_cyan ? GREEN : number;
}
