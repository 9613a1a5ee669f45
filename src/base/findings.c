#include "base/findings.h"

#include <stdlib.h>

#include "base/text/utf8.h"

PRINTF_LIKE(3, 0)
static void add(Findings *findings, Finding finding, const char *format, va_list arguments)
{
    if (!findings)
        return;
    Buffer raw = {0};
    Buffer printable = {0};
    buffer_vprintf(&raw, format, arguments);
    utf8_add_printable(&printable, buffer_text(&raw));
    buffer_free(&raw);
    finding.message = buffer_take(&printable);
    findings->items =
        grow(findings->items, &findings->capacity, findings->count + 1, sizeof finding);
    findings->items[findings->count++] = finding;
    findings->faults += finding.is_fault;
}

void findings_fault(Findings *findings, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(findings, (Finding){.is_fault = true, .place = place}, format, arguments);
    va_end(arguments);
}

void findings_note(Findings *findings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(findings, (Finding){0}, format, arguments);
    va_end(arguments);
}

void findings_truncate(Findings *findings, size_t count)
{
    while (findings && findings->count > count) {
        Finding *last = &findings->items[--findings->count];
        findings->faults -= last->is_fault;
        free(last->message);
    }
}

void findings_free(Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        free(findings->items[i].message);
    free(findings->items);
    *findings = (Findings){0};
}
