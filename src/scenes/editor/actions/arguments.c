#include "scenes/editor/actions/arguments.h"

#include "blast/pack.h"
#include "ui/store/key_values.h"

int argument_number(const char *text)
{
    int number = 0;
    scan_int(&text, -BLAST_MAX_LEVELS, BLAST_MAX_LEVELS, &number);
    return number;
}

Cell argument_offset(const char *text)
{
    Cell offset = {0};
    if (scan_int(&text, -BLAST_MAX_WIDTH, BLAST_MAX_WIDTH, &offset.x))
        scan_int(&text, -BLAST_MAX_HEIGHT, BLAST_MAX_HEIGHT, &offset.y);
    return offset;
}
