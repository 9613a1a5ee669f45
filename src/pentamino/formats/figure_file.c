#include "pentamino/formats/figure_file.h"

#include <errno.h>
#include <string.h>

#include "base/links/address.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/text/source.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/classics.h"
#include "pentamino/formats/box_name.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/pmn_layout.h"
#include "pentamino/formats/pmn_read.h"
#include "pentamino/model/from_game.h"

/* What is being opened, and where it goes. */
typedef struct {
    const char *name;
    const PentaOverrides *overrides;
    PentaFigure *figure;
    Findings *findings;
} Opening;

static bool read_text(Opening opening, Buffer *text)
{
    PentaTextResult result =
        penta_text_read_figure((const uint8_t *)text->data, text->length, opening.name,
                               opening.overrides, opening.figure, opening.findings);
    buffer_free(text);
    return result == PENTA_TEXT_READ;
}

static bool overrides_any(const PentaOverrides *overrides)
{
    return overrides && (overrides->pieces || overrides->has_holes || overrides->no_flip);
}

/* Overrides act on the game's text, so that they mean just what the keys do. A game that stays
 * classic keeps what its text would lose, such as its place on the field. */
static bool take_game(Opening opening, PentaGame game)
{
    PentaFigure *figure = opening.figure;
    if (overrides_any(opening.overrides)) {
        size_t before = opening.findings ? opening.findings->count : 0;
        Buffer text = {0};
        penta_text_write(&game, opening.name, &text, opening.findings);
        if (!read_text(opening, &text))
            return false;
        if (!figure->is_classic)
            return true;
        findings_truncate(opening.findings, before);
        game.named_shapes = figure->game.named_shapes;
    }
    figure->is_classic = true;
    figure->game = game;
    problem_from_game(&game, &figure->problem);
    return true;
}

/* No bytes at all, or only what an editor or `echo` leaves behind. */
static bool is_empty(const uint8_t *bytes, size_t length)
{
    TextSource source;
    if (length == 0 || length >= PMN_SIZE || !text_source_open(&source, bytes, length))
        return length == 0;
    bool blank = text_is_empty(text_trim_start(source.text, text_is_gap));
    text_source_free(&source);
    return blank;
}

/* Blast's .LVL: for each level its bombs, width and height, and then a byte to 8 for each cell. */
static bool starts_with_blast_level(const uint8_t *bytes, size_t length)
{
    enum { HEADER = 3, MAX_WIDTH = 37, MAX_HEIGHT = 19, LAST_ELEMENT = 8 };
    if (length <= HEADER || length == PMN_SIZE || bytes[1] > MAX_WIDTH || bytes[2] > MAX_HEIGHT)
        return false;
    size_t end = HEADER + (size_t)bytes[1] * bytes[2];
    for (size_t i = HEADER; i < end; i++)
        if (i == length || bytes[i] > LAST_ELEMENT)
            return false;
    /* A damaged .pmn file may start so too, but its pieces' numbers soon end in marked cells. */
    return end > HEADER && !memchr(bytes, PMN_MARKED, length);
}

static bool read_pmn(Opening opening, const uint8_t *bytes, size_t length)
{
    PentaGame game;
    if (starts_with_blast_level(bytes, length) && !pmn_read(bytes, length, "", &game, NULL)) {
        findings_fault(opening.findings, (Place){.byte = 1}, "%s: %s", opening.name,
                       _("These are levels for Blast, not a figure. Open them in Blast."));
        return false;
    }
    return pmn_read(bytes, length, opening.name, &game, opening.findings) &&
           take_game(opening, game);
}

bool penta_read_figure(const uint8_t *bytes, size_t length, const char *file,
                       const PentaOverrides *overrides, PentaFigure *figure, PentaFormat *format,
                       Findings *findings)
{
    if (is_empty(bytes, length)) {
        findings_fault(findings, (Place){.byte = length == 0},
                       _("%s is empty: it holds no game or figure."), file);
        return false;
    }
    PentaTextResult text = penta_text_read_figure(bytes, length, file, overrides, figure, findings);
    bool is_pmn = text == PENTA_NOT_TEXT;
    bool read = is_pmn ? read_pmn((Opening){file, overrides, figure, findings}, bytes, length)
                       : text == PENTA_TEXT_READ;
    if (read && format)
        *format = is_pmn ? PENTA_FORMAT_PMN : PENTA_FORMAT_TEXT;
    return read;
}

bool penta_fetch(const char *path, Buffer *contents, Findings *findings)
{
    if (address_stands_for_file(path)) {
        const char *refusal = address_read("pentamino", path, contents);
        if (refusal)
            findings_fault(findings, (Place){0}, "%s", refusal);
        return !refusal;
    }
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

static bool fail_past_field(Opening opening)
{
    findings_fault(opening.findings, (Place){0},
                   _("%s: a rectangle must be from 1x1 to %dx%d, the size of the field."),
                   opening.name, PENTA_WIDTH, PENTA_HEIGHT);
    return false;
}

static bool open_box(Opening opening, BoxName box)
{
    const char *source = opening.name;
    Findings *findings = opening.findings;
    if (platform_file_time(source) >= 0)
        findings_note(findings, _("%s is taken as a rectangle. For the file, write ./%s."), source,
                      source);
    int cells = box.width * box.height * box.depth;
    if (cells < 1 || cells > FIGURE_MAX_CELLS || box.width > FIGURE_MAX_SIDE) {
        if (!box.has_depth && !overrides_any(opening.overrides))
            return fail_past_field(opening);
        findings_fault(findings, (Place){0},
                       _("%s: a figure must have from 1 to %d cells, and at most %d on a side."),
                       source, FIGURE_MAX_CELLS, FIGURE_MAX_SIDE);
        return false;
    }
    Buffer text = {0};
    box_name_draw(box, &text);
    if (read_text(opening, &text))
        return true;
    /* A fault in the drawing can only be its size, and the user typed no lines. */
    if (!findings || findings->items[findings->count - 1].place.line == 0)
        return false;
    findings_truncate(findings, findings->count - 1);
    return fail_past_field(opening);
}

static bool open_built_in(Opening opening)
{
    const char *source = opening.name;
    PentaGame game;
    PentaClassic classic = {0};
    if (!penta_classic_find(source + 1, &classic) && !penta_built_in_game(source + 1, &game)) {
        findings_fault(opening.findings, (Place){0},
                       _("%s: no figure has that id. 'pentamino-cli list' shows the ids."), source);
        return false;
    }
    if (platform_file_time(source) >= 0)
        findings_note(opening.findings, _("%s is taken as an id. For the file, write ./%s."),
                      source, source);
    if (!classic.text)
        return take_game(opening, game);
    Buffer text = {0};
    buffer_add(&text, classic.text, classic.text_length);
    return read_text(opening, &text);
}

/* A file may have such a name too. No id holds a dot or a slash. */
static bool looks_like_an_id(const char *source)
{
    return source[0] == '@' && !strpbrk(source, "./");
}

bool penta_open_figure(const char *source, const PentaOverrides *overrides, PentaFigure *figure,
                       PentaFormat *format, Findings *findings)
{
    Opening opening = {source, overrides, figure, findings};
    BoxName box;
    bool is_box = box_name_read(source, &box);
    if (is_box || looks_like_an_id(source)) {
        bool opened = is_box ? open_box(opening, box) : open_built_in(opening);
        if (opened && format)
            *format = PENTA_FORMAT_TEXT;
        return opened;
    }
    Buffer contents = {0};
    bool opened = penta_fetch(source, &contents, findings) &&
                  penta_read_figure((const uint8_t *)contents.data, contents.length,
                                    path_for_messages(source), overrides, figure, format, findings);
    buffer_free(&contents);
    return opened;
}
