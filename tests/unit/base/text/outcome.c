#include "base/text/outcome.h"

#include <string.h>

#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"

static void collect_notes(Outcome *outcome)
{
    for (size_t i = 0; i < outcome->findings.count; i++)
        if (!outcome->findings.items[i].is_fault)
            buffer_printf(&outcome->notes, "%s\n", outcome->findings.items[i].message);
}

static void list_level_faults(const BlastPack *pack, Outcome *outcome)
{
    int level = 1;
    for (size_t i = 0; i < outcome->findings.count; i++) {
        Place place = outcome->findings.items[i].place;
        if (!outcome->findings.items[i].is_fault)
            continue;
        for (; level < place.level; level++) {
            assert_int_equal(pack->levels[level - 1].fault, 0);
            buffer_add_text(&outcome->value, "ok\n");
        }
        if (place.level > 0)
            assert_int_equal(pack->levels[level++ - 1].fault, place.code);
        buffer_printf(&outcome->value, "error %d %d:%d\n", place.code, place.line, place.column);
    }
    add_repeated(&outcome->value, "ok\n", pack->count - level + 1);
}

Outcome read_levels(const void *bytes, size_t length)
{
    Outcome outcome = {0};
    BlastPack pack = {0};
    if (!blast_text_read(bytes, length, "test", &pack, &outcome.findings))
        buffer_add_text(&outcome.value, "not text");
    else if (outcome.findings.faults > 0)
        list_level_faults(&pack, &outcome);
    else
        blast_text_write(&pack, &outcome.value);
    blast_pack_free(&pack);
    collect_notes(&outcome);
    return outcome;
}

Outcome read_figure(const void *bytes, size_t length)
{
    Outcome outcome = {0};
    PentaGame game = penta_new_game();
    PentaTextResult result = penta_text_read(bytes, length, "test", &game, &outcome.findings);
    assert_int_equal(outcome.findings.faults, result == PENTA_TEXT_FAULTY);
    if (result == PENTA_NOT_TEXT)
        buffer_add_text(&outcome.value, "not text");
    if (result == PENTA_TEXT_READ)
        penta_text_write(&game, "test", &outcome.value, &outcome.findings);
    else
        assert_int_equal(penta_count_figure(&game), 0);
    for (size_t i = 0; i < outcome.findings.count; i++) {
        const Finding *finding = &outcome.findings.items[i];
        if (finding->is_fault)
            buffer_printf(&outcome.value, "fault %d:%d", finding->place.line,
                          finding->place.column);
    }
    collect_notes(&outcome);
    return outcome;
}

void outcome_free(Outcome *outcome)
{
    buffer_free(&outcome->value);
    buffer_free(&outcome->notes);
    findings_free(&outcome->findings);
}

void check_reading(Reading *read, const void *bytes, size_t length, const char *value,
                   const char *note)
{
    Outcome outcome = read(bytes, length);
    const char *found = buffer_text(&outcome.value);
    const char *notes = buffer_text(&outcome.notes);
    if (strcmp(found, value) != 0 || (note ? !strstr(notes, note) : *notes != '\0'))
        fail_msg("reading\n%.*s\ngave\n%.999s\n%s\ninstead of\n%.999s\n%s",
                 length < 999 ? (int)length : 999, (const char *)bytes, found, notes, value,
                 note ? note : "(no note)");
    outcome_free(&outcome);
}

void add_repeated(Buffer *buffer, const char *text, int times)
{
    for (int i = 0; i < times; i++)
        buffer_add_text(buffer, text);
}
