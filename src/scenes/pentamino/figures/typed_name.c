#include "scenes/pentamino/figures/typed_name.h"

#include <string.h>

#include "base/text/utf8.h"

bool penta_typed_name(const char *typed, char name[PENTA_NAME_SIZE])
{
    Buffer text = {0};
    utf8_add_printable(&text, typed + strspn(typed, " \t"));
    while (text.length > 0 && text.data[text.length - 1] == ' ')
        text.data[--text.length] = '\0';
    bool fits = text.length < PENTA_NAME_SIZE;
    if (fits)
        utf8_format(name, PENTA_NAME_SIZE, "%s", buffer_text(&text));
    buffer_free(&text);
    return fits;
}
