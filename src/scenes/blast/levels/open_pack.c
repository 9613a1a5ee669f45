#include "scenes/blast/levels/open_pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/levels/own_packs.h"

static void remember_choice(BlastOpenPack *open, char *source)
{
    free(open->chosen_source);
    open->chosen_source = source;
}

static Findings copy_faults(const Findings *findings)
{
    Findings copy = {0};
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].is_fault)
            findings_fault(&copy, findings->items[i].place, "%s", findings->items[i].message);
    return copy;
}

static void free_levels(BlastOpenPack *open)
{
    blast_pack_free(&open->pack);
    blast_pack_free(&open->waiting);
    findings_free(&open->faults);
}

/* One name for each source, however it was spelt. The caller frees it. */
static char *full_name(const char *source)
{
    if (blast_source_is_built_in(source))
        return copy_string(source);
    char *found = platform_find_file(source);
    char *name = platform_absolute_path(found ? found : source);
    free(found);
    return name;
}

/* True if any level plays. A pack with none is taken only when there is no other to play. */
static bool load(BlastOpenPack *open, App *app, const char *source)
{
    BlastPack pack = {0};
    Findings findings = {0};
    FileStamp stamp = file_stamp(source);
    blast_pack_open(source, &pack, &findings);
    bool plays = blast_pack_count_playable(&pack) > 0;
    char *name = full_name(source);
    if (plays && !blast_source_is_built_in(source))
        blast_own_packs_add(name, &pack, app);
    if (plays || blast_pack_count_playable(&open->pack) == 0) {
        BlastOpenPack old = *open;
        *open = (BlastOpenPack){.pack = pack,
                                .stamp = stamp,
                                .faults = copy_faults(&findings),
                                .source = copy_string(source),
                                .full_source = copy_string(name),
                                .chosen_source = old.chosen_source};
        free_levels(&old);
        free(old.source);
        free(old.full_source);
    } else {
        blast_pack_free(&pack);
        app_refuse(app);
    }
    free(name);
    app_report(app, plays ? _("Some levels cannot be played") : _("The levels cannot be opened"),
               &findings);
    return plays;
}

bool blast_open_pack_start(BlastOpenPack *open, App *app, const char *chosen_source)
{
    char *source = blast_default_source();
    bool forced = strcmp(source, BLAST_CAMPAIGN) != 0 || platform_variable("BLAST_LEVELS");
    open->chosen_source = chosen_source ? copy_string(chosen_source) : NULL;
    if (forced || !chosen_source) {
        load(open, app, source);
    } else if (!load(open, app, chosen_source)) {
        /* Reported once, and then forgotten. */
        remember_choice(open, NULL);
        app_changed(app);
        load(open, app, source);
    }
    free(source);
    return !forced;
}

bool blast_open_pack_choose(BlastOpenPack *open, App *app, const char *source)
{
    if (!load(open, app, source))
        return false;
    char *chosen = NULL;
    if (!blast_source_is_built_in(source))
        chosen = platform_absolute_path(source);
    else if (strcmp(source, BLAST_CAMPAIGN) != 0)
        chosen = copy_string(source);
    remember_choice(open, chosen);
    return true;
}

void blast_open_pack_enter_puzzle(BlastOpenPack *open, const BlastKeptPuzzle *puzzle)
{
    blast_open_pack_leave_puzzle(open);
    open->waiting = open->pack;
    open->pack = (BlastPack){0};
    blast_read_puzzle(puzzle->text, &open->pack);
    open->puzzle = puzzle;
}

void blast_open_pack_leave_puzzle(BlastOpenPack *open)
{
    if (!open->puzzle)
        return;
    blast_pack_free(&open->pack);
    open->pack = open->waiting;
    open->waiting = (BlastPack){0};
    open->puzzle = NULL;
}

void blast_open_pack_restamp(BlastOpenPack *open, FileStamp stamp)
{
    open->stamp = stamp;
}

void blast_open_pack_free(BlastOpenPack *open)
{
    free_levels(open);
    free(open->source);
    free(open->full_source);
    free(open->chosen_source);
}

const BlastPack *blast_open_pack_levels(const BlastOpenPack *open)
{
    return open->puzzle ? &open->waiting : &open->pack;
}

bool blast_open_pack_is(const BlastOpenPack *open, const char *source)
{
    return !open->puzzle && strcmp(open->source, source) == 0;
}

int blast_open_pack_date(const BlastOpenPack *open)
{
    return open->puzzle && open->puzzle->kind == BLAST_DAILY_PUZZLE
               ? open->puzzle->difficulty_or_date
               : 0;
}

void blast_source_name(const char *source, Buffer *name)
{
    const BlastBuiltInPack *built_in = blast_built_in(source);
    if (built_in)
        buffer_add_text(name, _(built_in->name));
    else
        utf8_add_printable(name, path_name(source));
}

void blast_open_pack_source_name(const BlastOpenPack *open, Buffer *name)
{
    const char *own = blast_open_pack_levels(open)->credits.name;
    if (*own && !blast_source_is_built_in(open->source))
        buffer_add_text(name, own);
    else
        blast_source_name(open->source, name);
}

void blast_open_pack_name(const BlastOpenPack *open, Buffer *name)
{
    if (open->puzzle)
        buffer_add_text(name, blast_puzzle_name(open->puzzle->kind));
    else
        blast_open_pack_source_name(open, name);
}

const char *blast_open_pack_fault_of(const BlastOpenPack *open, int number)
{
    for (size_t i = 0; i < open->faults.count; i++)
        if (open->faults.items[i].place.level == number)
            return open->faults.items[i].message;
    return "";
}

void blast_open_pack_report_faults(const BlastOpenPack *open, App *app)
{
    Findings faults = copy_faults(&open->faults);
    app_report(app, _("Errors in this pack"), &faults);
}
