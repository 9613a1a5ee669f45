#include "pentamino/formats/pmn_name.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/encoding.h"
#include "base/text/utf8.h"

#define REPLACEMENT "\xef\xbf\xbd"

/* Bytes from 0x80 are never control characters in Windows-1251. */
static bool is_control(uint8_t byte)
{
    return byte < 0x80 && utf8_is_control(byte);
}

void pmn_name_read(const uint8_t bytes[PMN_NAME_SIZE], const char *file, char name[PENTA_NAME_SIZE],
                   Findings *findings)
{
    int length = PMN_NAME_SIZE;
    while (length > 0 && (bytes[length - 1] == ' ' || bytes[length - 1] == '\0'))
        length--;
    Buffer text = {0};
    bool noted = false;
    for (int i = 0; i < length; i++) {
        if (!is_control(bytes[i]) &&
            encoding_convert(ENCODING_WINDOWS_1251, ENCODING_UTF8, &bytes[i], 1, &text))
            continue;
        buffer_add_text(&text, REPLACEMENT);
        if (!noted)
            findings_note(findings,
                          _("%s: byte %d, in the name, is %d, which is not a printable character "
                            "of Windows-1251. Each such byte is shown as %s."),
                          file, PMN_TAIL + PMN_NAME + i + 1, bytes[i], REPLACEMENT);
        noted = true;
    }
    utf8_format(name, PENTA_NAME_SIZE, "%s", buffer_text(&text));
    buffer_free(&text);
}

/* Takes one character from `*text`. False, with '?' for it, if the file cannot hold it. */
static bool encode_next(const char **text, const char *end, uint8_t *byte)
{
    const char *start = *text;
    utf8_next(text, end);
    Buffer encoded = {0};
    bool exact = encoding_convert(ENCODING_UTF8, ENCODING_WINDOWS_1251, start,
                                  (size_t)(*text - start), &encoded) &&
                 encoded.length == 1 && !is_control((uint8_t)encoded.data[0]);
    *byte = exact ? (uint8_t)encoded.data[0] : '?';
    buffer_free(&encoded);
    return exact;
}

void pmn_name_write(const char *name, const char *file, uint8_t bytes[PMN_NAME_SIZE],
                    Findings *findings)
{
    memset(bytes, ' ', PMN_NAME_SIZE);
    const char *rest = name;
    const char *end = name + strlen(name);
    bool exact = true;
    for (int i = 0; i < PMN_NAME_SIZE && rest < end; i++)
        exact &= encode_next(&rest, end, &bytes[i]);

    char saved[PENTA_NAME_SIZE];
    pmn_name_read(bytes, file, saved, NULL);
    bool cut = rest[strspn(rest, " ")] != '\0';
    if (cut)
        findings_note(findings,
                      _("%s: a .pmn file holds 20 characters of a name, so “%s” is saved as “%s”."),
                      file, name, saved);
    if (!exact)
        findings_note(findings,
                      _("%s: a .pmn file holds only the characters of Windows-1251, so the name "
                        "“%s” is saved as “%s”."),
                      file, name, saved);
    if (!cut && exact && strcmp(saved, name) != 0)
        findings_note(findings, _("%s: the spaces at the end of the name “%s” are not kept."), file,
                      name);
}
