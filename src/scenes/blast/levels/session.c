#include "scenes/blast/levels/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/scene.h"

static void replace_text(char **text, char *replacement)
{
    free(*text);
    *text = replacement;
}

static Findings copy_faults(const Findings *findings)
{
    Findings copy = {0};
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].is_fault)
            findings_fault(&copy, findings->items[i].place, "%s", findings->items[i].message);
    return copy;
}

void blast_report_faults(App *app)
{
    const BlastScene *scene = app->scene;
    Findings faults = copy_faults(&scene->faults);
    app_report(app, _("Errors in this pack"), &faults);
}

/* True if any level plays. A pack with none is taken only when there is no other to play. */
static bool load_pack(App *app, const char *source)
{
    BlastScene *scene = app->scene;
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_open(source, &pack, &findings);
    bool plays = blast_pack_count_playable(&pack) > 0;
    if (plays || scene->level == 0) {
        blast_pack_free(&scene->pack);
        scene->pack = pack;
        scene->level = 0;
        scene->puzzles.playing = false;
        replace_text(&scene->source, copy_string(source));
        findings_free(&scene->faults);
        scene->faults = copy_faults(&findings);
    } else {
        blast_pack_free(&pack);
        app_refuse(app);
    }
    app_report(app, plays ? _("Some levels cannot be played") : _("The levels cannot be opened"),
               &findings);
    return plays;
}

/* The pack's level that was played last, or 0. `likely` settles a tie between equal levels. */
static int latest_level(const BlastScene *scene, int likely)
{
    int found = 0;
    int latest = scene->shelf.count;
    for (int number = 1; number <= scene->pack.count; number++) {
        const BlastLevel *level = &scene->pack.levels[number - 1];
        int age = level->fault ? -1 : blast_shelf_find(&scene->shelf, blast_level_key(level));
        if (age >= 0 && (age < latest || (age == latest && number == likely))) {
            latest = age;
            found = number;
        }
    }
    return found;
}

static int level_to_resume(const App *app, int likely)
{
    const BlastScene *scene = app->scene;
    int latest = latest_level(scene, likely);
    return latest ? latest : blast_first_unpassed(app->progress, &scene->pack);
}

bool blast_pack_is(const App *app, const char *source)
{
    const BlastScene *scene = app->scene;
    return !scene->puzzles.playing && strcmp(scene->source, source) == 0;
}

void blast_open_pack(App *app, const char *source)
{
    BlastScene *scene = app->scene;
    if (!load_pack(app, source))
        return;
    char *chosen = NULL;
    if (blast_pack_is(app, BLAST_FANS))
        chosen = copy_string(source);
    else if (!blast_pack_is(app, BLAST_CAMPAIGN))
        chosen = platform_absolute_path(source);
    replace_text(&scene->chosen_pack, chosen);
    blast_enter_level(app, level_to_resume(app, 0));
}

void blast_ask_where_to_save(App *app)
{
    const BlastScene *scene = app->scene;
    const char *name = scene->puzzles.playing ? _("Puzzle") : path_name(scene->source);
    name += blast_source_is_built_in(name);
    const char *dot = strrchr(name, '.');
    char suggestion[LINE_TEXT];
    SET_TEXT(suggestion, "%.*s.blast", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    app_ask_for_file(app, (FileRequest){.title = _("Save Levels"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = suggestion,
                                        .filter_name = _("Blast levels"),
                                        .endings = "blast lvl"});
}

void blast_save_pack(App *app, const char *path)
{
    const BlastScene *scene = app->scene;
    Findings findings = {0};
    if (blast_pack_save(&scene->pack, path, &findings)) {
        Buffer name = {0};
        utf8_add_printable(&name, path_name(path));
        app_toast(app, _("Saved “%s”"), buffer_text(&name));
        buffer_free(&name);
    }
    app_report(app, _("The levels cannot be saved"), &findings);
}

static void load_puzzle(BlastScene *scene, BlastPuzzleKind kind)
{
    blast_pack_free(&scene->pack);
    findings_free(&scene->faults);
    blast_read_puzzle(&scene->puzzles.kept[kind], &scene->pack);
    scene->puzzles.playing = true;
    scene->puzzles.kind = kind;
}

void blast_open_puzzle(App *app, BlastPuzzleKind kind)
{
    load_puzzle(app->scene, kind);
    blast_enter_level(app, 1);
}

bool blast_leave_puzzle(App *app)
{
    const BlastScene *scene = app->scene;
    if (!scene->puzzles.playing)
        return true;
    char *source = copy_string(scene->source);
    bool plays = load_pack(app, source);
    free(source);
    if (plays)
        blast_enter_level(app, level_to_resume(app, 0));
    return plays;
}

static void load_first_pack(App *app)
{
    BlastScene *scene = app->scene;
    char *source = blast_default_source();
    bool unforced = strcmp(source, BLAST_CAMPAIGN) == 0 && !platform_variable("BLAST_LEVELS");
    bool resumes_puzzle = unforced && scene->puzzles.playing;
    bool reopens = unforced && scene->chosen_pack;
    if (reopens && !load_pack(app, scene->chosen_pack)) {
        /* Reported once, and then forgotten. */
        replace_text(&scene->chosen_pack, NULL);
        app_changed(app);
        reopens = false;
    }
    if (!reopens)
        load_pack(app, source);
    if (resumes_puzzle)
        load_puzzle(scene, scene->puzzles.kind);
    free(source);
}

bool blast_session_start(App *app, const KeyValues *session)
{
    BlastScene *scene = app->scene;
    int likely = 0;
    if (session) {
        const char *level = key_values_find(session, "level");
        const char *pack = key_values_find(session, "pack");
        if (!scan_int(&level, 0, BLAST_MAX_LEVELS, &likely) ||
            !blast_shelf_load(&scene->shelf, session) ||
            !blast_puzzles_load(&scene->puzzles, session))
            return false;
        scene->chosen_pack = pack ? copy_string(pack) : NULL;
    }
    load_first_pack(app);

    int number = level_to_resume(app, likely);
    if (number == 0)
        return true;
    /* The game that was in play stays as it is, even if it is won: its undo list is not lost. */
    const BlastLevel *level = &scene->pack.levels[number - 1];
    if (blast_shelf_find(&scene->shelf, blast_level_key(level)) == 0) {
        scene->level = number;
        scene->best_before = blast_best_result(app->progress, level);
    } else {
        blast_set_level(app, number);
    }
    return true;
}

void blast_session_save(const App *app, KeyValues *session)
{
    const BlastScene *scene = app->scene;
    key_values_add(session, "level", "%d", scene->level);
    if (scene->chosen_pack)
        key_values_add(session, "pack", "%s", scene->chosen_pack);
    blast_puzzles_save(&scene->puzzles, session);
    blast_shelf_save(&scene->shelf, session);
}

void blast_session_stop(App *app)
{
    BlastScene *scene = app->scene;
    blast_puzzles_free(&scene->puzzles);
    blast_shelf_free(&scene->shelf);
    blast_pack_free(&scene->pack);
    findings_free(&scene->faults);
    free(scene->source);
    free(scene->chosen_pack);
}
