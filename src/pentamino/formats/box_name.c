#include "pentamino/formats/box_name.h"

#include "base/cell.h"
#include "base/text/source.h"
#include "pentamino/model/figure.h"

static bool is_times(int32_t character)
{
    enum { MULTIPLICATION_SIGN = 0xd7, CYRILLIC_HA = 0x445 };
    return text_is_one_of(character, "xX") || character == MULTIPLICATION_SIGN ||
           character == CYRILLIC_HA;
}

bool box_name_read(const char *text, BoxName *box)
{
    TextSpan rest = {text, text + strlen(text)};
    int sides[3] = {0};
    int count = 0;
    do {
        if (count == 3 || !text_take_number(&rest, FIGURE_MAX_SIDE + 1, &sides[count++]))
            return false;
        if (text_is_empty(rest)) {
            int longest = max_int(sides[0], max_int(sides[1], sides[2]));
            int shortest = min_int(sides[0], min_int(sides[1], sides[2]));
            int middle = sides[0] + sides[1] + sides[2] - longest - shortest;
            *box = (BoxName){longest, middle, count == 3 ? shortest : 1, count == 3};
            return count > 1;
        }
    } while (is_times(text_take(&rest)));
    return false;
}

void box_name_draw(BoxName box, Buffer *out)
{
    buffer_add_text(out, "name: ");
    if (box.has_depth)
        buffer_printf(out, "%dx", box.depth);
    buffer_printf(out, "%dx%d\n", box.height, box.width);
    for (int z = 0; z < box.depth; z++) {
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++)
                buffer_add_char(out, '#');
            buffer_add_char(out, '\n');
        }
        /* Even after the only layer, so that a flat box is not bound to the field. */
        buffer_add_text(out, box.has_depth ? "--\n" : "");
    }
}
