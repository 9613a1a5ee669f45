#include "pentamino/formats/game_file.h"

#include <errno.h>
#include <string.h>

#include "base/digits.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/text/source.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/pmn_read.h"
#include "pentamino/formats/pmn_write.h"

/* No bytes at all, or only what an editor or `echo` leaves behind. */
static bool is_empty(const uint8_t *bytes, size_t length)
{
    TextSource source;
    if (length == 0 || length >= PMN_SIZE || !text_source_open(&source, bytes, length))
        return length == 0;
    bool blank = true;
    while (blank && !text_is_empty(source.text)) {
        int32_t character = text_take(&source.text);
        blank = text_is_blank(character) || character == '\r' || character == '\n';
    }
    text_source_free(&source);
    return blank;
}

bool penta_read(const uint8_t *bytes, size_t length, const char *file, PentaGame *game,
                PentaFormat *format, Findings *findings)
{
    if (is_empty(bytes, length)) {
        findings_fault(findings, (Place){.byte = length == 0},
                       _("%s is empty: it holds no game or figure."), file);
        return false;
    }
    PentaTextResult text = penta_text_read(bytes, length, file, game, findings);
    bool is_pmn = text == PENTA_NOT_TEXT;
    bool read = is_pmn ? pmn_read(bytes, length, file, game, findings) : text == PENTA_TEXT_READ;
    if (read && format)
        *format = is_pmn ? PENTA_FORMAT_PMN : PENTA_FORMAT_TEXT;
    return read;
}

bool penta_fetch(const char *path, Buffer *contents, Findings *findings)
{
    int error = platform_read_file(path, PENTA_MAX_FILE_SIZE, contents);
    if (error == EFBIG)
        findings_fault(findings, (Place){0},
                       _("%s: the file is over 1 MiB, too large to be a game or a figure."),
                       path_for_messages(path));
    else if (error)
        findings_fault(findings, (Place){0}, _("%s: the file cannot be read: %s."),
                       path_for_messages(path), platform_error_text(error));
    return !error;
}

static bool read_rectangle(const char *text, int *first, int *second)
{
    enum { MULTIPLICATION_SIGN = 0xd7, CYRILLIC_HA = 0x445 };
    if (!take_digits(&text, PENTA_WIDTH + 1, first) || !*text)
        return false;
    int32_t sign = utf8_next(&text, text + strlen(text));
    return (sign == 'x' || sign == 'X' || sign == MULTIPLICATION_SIGN || sign == CYRILLIC_HA) &&
           take_digits(&text, PENTA_WIDTH + 1, second) && !*text;
}

static bool open_rectangle(const char *source, int width, int height, PentaGame *game,
                           Findings *findings)
{
    if (platform_file_time(source) >= 0)
        findings_note(findings, _("%s is taken as a rectangle. For the file, write ./%s."), source,
                      source);
    if (height < 1 || height > PENTA_HEIGHT || width > PENTA_WIDTH) {
        findings_fault(findings, (Place){0},
                       _("%s: a rectangle must be from 1x1 to %dx%d, the size of the field."),
                       source, PENTA_WIDTH, PENTA_HEIGHT);
        return false;
    }
    *game = penta_rectangle(width, height);
    SET_TEXT(game->name, "%dx%d", height, width);
    return true;
}

static bool open_built_in(const char *source, PentaGame *game, Findings *findings)
{
    if (!penta_built_in_game(source + 1, game)) {
        findings_fault(findings, (Place){0},
                       _("%s: no figure has that id. 'pentamino-cli list' shows the ids."), source);
        return false;
    }
    if (platform_file_time(source) >= 0)
        findings_note(findings, _("%s is taken as an id. For the file, write ./%s."), source,
                      source);
    return true;
}

/* A file may have such a name too. No id holds a dot or a slash. */
static bool looks_like_an_id(const char *source)
{
    return source[0] == '@' && !strpbrk(source, "./");
}

bool penta_open(const char *source, PentaGame *game, PentaFormat *format, Findings *findings)
{
    if (looks_like_an_id(source)) {
        bool found = open_built_in(source, game, findings);
        if (found && format)
            *format = PENTA_FORMAT_TEXT;
        return found;
    }
    int first = 0;
    int second = 0;
    if (read_rectangle(source, &first, &second)) {
        bool fits =
            open_rectangle(source, max_int(first, second), min_int(first, second), game, findings);
        if (fits && format)
            *format = PENTA_FORMAT_TEXT;
        return fits;
    }
    Buffer contents = {0};
    bool opened = penta_fetch(source, &contents, findings) &&
                  penta_read((const uint8_t *)contents.data, contents.length,
                             path_for_messages(source), game, format, findings);
    buffer_free(&contents);
    return opened;
}

void penta_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes)
{
    if (!penta_text_note_extras(bytes, length, file, notes) && length > PMN_SIZE)
        findings_note(notes, _("%s: What follows the game's %d bytes is left out."), file,
                      PMN_SIZE);
}

bool penta_encode(const PentaGame *game, const char *path, Buffer *contents, Findings *notes)
{
    if (path_has_ending(path, ".pmn")) {
        uint8_t bytes[PMN_SIZE];
        pmn_write(game, path, bytes, notes);
        buffer_add(contents, bytes, sizeof bytes);
        return true;
    }
    if (path_has_ending(path, ".txt")) {
        penta_text_write(game, path, contents, notes);
        return true;
    }
    return false;
}

bool penta_save_bytes(const Buffer *contents, const Findings *notes, const char *path,
                      Findings *findings)
{
    int error = platform_write_file(path, buffer_text(contents), contents->length);
    if (error)
        findings_fault(findings, (Place){0},
                       _("%s: the file cannot be saved: %s. Nothing was changed."), path,
                       platform_error_text(error));
    /* What the file leaves out matters only once there is a file. */
    for (size_t i = 0; !error && i < notes->count; i++)
        findings_note(findings, "%s", notes->items[i].message);
    return !error;
}

bool penta_save(const PentaGame *game, const char *path, Findings *findings)
{
    Buffer contents = {0};
    Findings notes = {0};
    if (!penta_encode(game, platform_shown_path(path), &contents, &notes)) {
        findings_fault(findings, (Place){0},
                       _("%s: the name must end in .pmn or .txt, which picks the format."), path);
        return false;
    }
    bool saved = penta_save_bytes(&contents, &notes, path, findings);
    findings_free(&notes);
    buffer_free(&contents);
    return saved;
}
