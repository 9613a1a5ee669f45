#include "blast/formats/faults.h"

#include <errno.h>

#include "base/platform.h"

/* "Error", "Byte number" and "value" are the original's words, which scripts look for: they are
 * never translated. */
void blast_fault(Findings *findings, const char *file, Place place, const char *cause, ...)
{
    Buffer message = {0};
    buffer_printf(&message, "Error %d: %s", place.code, file);
    if (place.level) {
        buffer_add_text(&message, ", ");
        buffer_printf(&message, _("level %d"), place.level);
    }
    if (place.byte)
        buffer_printf(&message, ", Byte number %d", place.byte);
    if (place.byte && place.has_value)
        buffer_printf(&message, ", value %d", place.value);
    if (place.line) {
        buffer_add_text(&message, ", ");
        if (place.column)
            buffer_printf(&message, _("line %d, column %d"), place.line, place.column);
        else
            buffer_printf(&message, _("line %d"), place.line);
    }
    buffer_add_text(&message, ": ");
    va_list arguments;
    va_start(arguments, cause);
    buffer_vprintf(&message, cause, arguments);
    va_end(arguments);
    findings_fault(findings, place, "%s", message.data);
    buffer_free(&message);
}

int blast_level_flaw(const BlastLevel *level)
{
    BlastGame game = blast_level_start(level);
    BlastState state = blast_state(&game);
    if (state == BLAST_WON)
        return BLAST_ERROR_NO_BLOCK;
    return state == BLAST_LOST ? BLAST_ERROR_NO_BOMB : 0;
}

void blast_check_level(BlastLevel *level, const char *file, Place place, Findings *findings)
{
    if (level->fault)
        return;
    place.code = level->fault = blast_level_flaw(level);
    if (level->fault == BLAST_ERROR_NO_BLOCK)
        blast_fault(findings, file, place, _("The map has no block to blast."));
    else if (level->fault == BLAST_ERROR_NO_BOMB)
        blast_fault(findings, file, place, _("There is no bomb, in hand or on the map."));
}

void blast_fault_system(Findings *findings, const char *file, int error)
{
    blast_fault(findings, file, (Place){.code = BLAST_ERROR_SYSTEM},
                _("The system refused, with its error %d (%s)."), error,
                platform_error_text(error));
}

void blast_fault_too_large(Findings *findings, const char *file)
{
    blast_fault(findings, file, (Place){.code = BLAST_ERROR_SYSTEM},
                _("A pack holds at most %d levels and %d MiB: system error %d (%s)."),
                BLAST_MAX_LEVELS, BLAST_MAX_FILE_SIZE >> 20, EFBIG, platform_error_text(EFBIG));
}

bool blast_check_savable(const BlastPack *pack, const char *file, Findings *findings)
{
    if (pack->count < 1 || pack->count > BLAST_MAX_LEVELS) {
        findings_fault(findings, (Place){0}, _("%s: A pack needs from 1 to %d levels."), file,
                       BLAST_MAX_LEVELS);
        return false;
    }
    for (int i = 0; i < pack->count; i++) {
        int fault = pack->levels[i].fault;
        if (fault && fault != BLAST_ERROR_NO_BLOCK && fault != BLAST_ERROR_NO_BOMB) {
            findings_fault(findings, (Place){.level = i + 1},
                           _("%s: Level %d is damaged, so it cannot be written."), file, i + 1);
            return false;
        }
    }
    return true;
}
