#include "scenes/pentamino/figures/own_figures.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/play/history_rules.h"
#include "ui/store/shared_file.h"

static bool identify(const KeyValue *line, uint64_t *identity)
{
    PentaState state;
    if (strcmp(line->key, "figure") != 0 || !PENTA_RULES.decode(line->value, &state))
        return false;
    *identity = penta_figure_key(&state.game);
    return true;
}

const StoredList PENTA_OWN_FIGURE_LIST = {.file = "pentamino-figures", .identify = identify};

static void append(PentaOwnFigures *own, const PentaGame *game)
{
    own->figures = grow(own->figures, &own->capacity, own->count + 1, sizeof *own->figures);
    PentaOwnFigure *figure = &own->figures[own->count++];
    *figure = (PentaOwnFigure){penta_bare(game), penta_figure_key(game)};
    figure->game.select_mode = false;
}

typedef struct {
    PentaOwnFigures *own;
    bool wanted; /* otherwise the file is only read */
    uint64_t key;
    const PentaGame *game;
    PentaOwnFigures result;
} Change;

static bool take_in(void *change, const KeyValues *values)
{
    PentaOwnFigures *own = ((Change *)change)->own;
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

static void encode(const PentaOwnFigures *own, KeyValues *values)
{
    for (size_t i = 0; i < own->count; i++) {
        Buffer text = {0};
        PENTA_RULES.encode(&(PentaState){.game = own->figures[i].game}, &text);
        key_values_add(values, "figure", "%s", buffer_text(&text));
        buffer_free(&text);
    }
}

/* Where the file is gone or damaged, what this window knows is the only good copy, and stays. */
static bool give_out(void *owner, bool lost, KeyValues *values)
{
    Change *change = owner;
    if (!change->wanted)
        return false;
    const PentaGame *game = change->game;
    uint64_t new_key = game ? penta_figure_key(game) : change->key;
    for (size_t i = 0; i < change->own->count; i++) {
        const PentaOwnFigure *figure = &change->own->figures[i];
        if (figure->key != change->key && figure->key != new_key) {
            append(&change->result, &figure->game);
        } else if (game) {
            append(&change->result, game);
            game = NULL;
        }
    }
    if (game)
        append(&change->result, game);
    encode(&change->result, values);
    return true;
}

static bool sync_file(Change *change, Findings *findings)
{
    static const SharedFileRules RULES = {take_in, give_out};
    StateFile *file = &change->own->file;
    if (!file->path)
        state_file_open(file, PENTA_OWN_FIGURE_LIST.file);
    /* A change that fails is not tried again, so the advice to play on would be wrong. */
    file->failing = true;
    return shared_file_sync(file, &RULES, change, findings);
}

void penta_own_refresh(PentaOwnFigures *own, App *app)
{
    Findings findings = {0};
    sync_file(&(Change){own}, &findings);
    app_report(app, _("Your figures could not be read"), &findings);
}

void penta_own_free(PentaOwnFigures *own)
{
    state_file_close(&own->file);
    free(own->figures);
    *own = (PentaOwnFigures){0};
}

static const PentaOwnFigure *find(const PentaOwnFigures *own, const PentaGame *game)
{
    uint64_t key = own->count > 0 ? penta_figure_key(game) : 0;
    for (size_t i = 0; i < own->count; i++)
        if (own->figures[i].key == key)
            return &own->figures[i];
    return NULL;
}

bool penta_own_includes(const PentaOwnFigures *own, const PentaGame *game)
{
    return find(own, game) != NULL;
}

bool penta_own_change(PentaOwnFigures *own, App *app, uint64_t key, const PentaGame *game)
{
    Change change = {own, true, key, game};
    Findings findings = {0};
    bool stored = sync_file(&change, &findings);
    free(stored ? own->figures : change.result.figures);
    change.result.file = own->file;
    if (stored)
        *own = change.result;
    else if (own->file.error)
        findings_fault(&findings, (Place){0}, _("%s could not be written: %s."), own->file.path,
                       platform_error_text(own->file.error));
    else
        findings_fault(&findings, (Place){0}, _("%s cannot be read, so it is left as it is."),
                       own->file.path);
    app_report(app, _("There is a problem with My Figures"), &findings);
    return stored;
}

void penta_own_toggle(PentaOwnFigures *own, App *app, const PentaGame *game)
{
    bool keep = !penta_own_includes(own, game);
    if (penta_own_change(own, app, penta_figure_key(game), keep ? game : NULL))
        app_toast(app, "%s", keep ? _("Kept in My Figures") : _("Removed from My Figures"));
}

void penta_own_take_name(PentaOwnFigures *own, App *app, const PentaGame *game)
{
    penta_own_refresh(own, app);
    const PentaOwnFigure *kept = find(own, game);
    if (!kept || strcmp(kept->game.name, game->name) == 0)
        return;
    PentaGame renamed = kept->game;
    memcpy(renamed.name, game->name, sizeof renamed.name);
    penta_own_change(own, app, kept->key, &renamed);
}
