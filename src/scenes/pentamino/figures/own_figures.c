#include "scenes/pentamino/figures/own_figures.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/hint.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/play/history_rules.h"

static void append(PentaOwnFigures *own, const PentaGame *game)
{
    own->figures = grow(own->figures, &own->capacity, own->count + 1, sizeof *own->figures);
    PentaOwnFigure *figure = &own->figures[own->count++];
    *figure = (PentaOwnFigure){penta_without(game, PENTA_ALL_SHAPES), penta_figure_key(game)};
    figure->game.select_mode = false;
}

static bool take_in(PentaOwnFigures *own, const KeyValues *values)
{
    PentaState state;
    for (size_t i = 0; i < values->count; i++)
        if (strcmp(values->lines[i].key, "figure") != 0 ||
            !PENTA_RULES.decode(values->lines[i].value, &state))
            return false;
    own->count = 0;
    for (size_t i = 0; i < values->count; i++)
        if (PENTA_RULES.decode(values->lines[i].value, &state))
            append(own, &state.game);
    return true;
}

/* Where the file is gone or damaged, what this window knows is the only good copy, and stays. */
static PlatformLock *lock_and_load(PentaOwnFigures *own, Findings *findings)
{
    if (!own->file.path)
        state_file_open(&own->file, "pentamino-figures");
    PlatformLock *lock = NULL;
    platform_lock(own->file.path, true, &lock);
    KeyValues values = {0};
    if (state_file_read(&own->file, &values, findings) && !take_in(own, &values))
        state_file_reject(&own->file, findings);
    key_values_free(&values);
    return lock;
}

void penta_own_refresh(PentaOwnFigures *own, App *app)
{
    Findings findings = {0};
    platform_unlock(lock_and_load(own, &findings));
    app_report(app, _("Your figures could not be read"), &findings);
}

void penta_own_free(PentaOwnFigures *own)
{
    state_file_close(&own->file);
    free(own->figures);
    *own = (PentaOwnFigures){0};
}

bool penta_own_includes(const PentaOwnFigures *own, const PentaGame *game)
{
    uint64_t key = own->count > 0 ? penta_figure_key(game) : 0;
    for (size_t i = 0; i < own->count; i++)
        if (own->figures[i].key == key)
            return true;
    return false;
}

static void encode(const PentaOwnFigures *own, KeyValues *values)
{
    for (size_t i = 0; i < own->count; i++) {
        Buffer text = {0};
        PENTA_RULES.encode(&(PentaState){.game = own->figures[i].game}, &text);
        key_values_add(values, "figure", "%s", buffer_text(&text));
        buffer_free(&text);
    }
}

bool penta_own_set(PentaOwnFigures *own, const PentaGame *game, bool kept, Findings *findings)
{
    PlatformLock *lock = lock_and_load(own, findings);
    PentaOwnFigures changed = {0};
    uint64_t key = penta_figure_key(game);
    for (size_t i = 0; i < own->count; i++)
        if (own->figures[i].key != key)
            append(&changed, &own->figures[i].game);
    if (kept)
        append(&changed, game);
    KeyValues values = {0};
    encode(&changed, &values);
    /* The caller says why it failed, each time. */
    bool stored = state_file_write(&own->file, &values, NULL) && take_in(own, &values);
    key_values_free(&values);
    free(changed.figures);
    platform_unlock(lock);
    return stored;
}

void penta_own_toggle(PentaOwnFigures *own, App *app, const PentaGame *game)
{
    bool keep = !penta_own_includes(own, game);
    Findings findings = {0};
    if (penta_own_set(own, game, keep, &findings))
        app_toast(app, "%s", keep ? _("Kept in My Figures") : _("Removed from My Figures"));
    else if (own->file.error)
        findings_fault(&findings, (Place){0}, _("%s could not be written: %s."), own->file.path,
                       platform_error_text(own->file.error));
    else
        findings_fault(&findings, (Place){0}, _("%s cannot be read, so it is left as it is."),
                       own->file.path);
    app_report(app, _("There is a problem with My Figures"), &findings);
}
