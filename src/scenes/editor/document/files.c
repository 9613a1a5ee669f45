/* Opening and saving packs, and asking before anything is lost. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_text.h"
#include "blast/formats/pack_file.h"
#include "scenes/editor/parts.h"

static PackFile *file_of(App *app)
{
    return &((Editor *)app->scene)->file;
}

static bool names_format(const char *path)
{
    return path && (path_has_ending(path, ".lvl") || path_has_ending(path, ".blast"));
}

/* One spelling for each file, which holds in any folder. The caller frees it. */
static char *full_name(const char *source)
{
    char *found = platform_find_file(source);
    Buffer name = {0};
    if (!found && names_format(source) && source[0] != '/') {
        char *folder = platform_absolute_path(".");
        buffer_printf(&name, "%s/", folder);
        free(folder);
    }
    buffer_add_text(&name, found ? found : source);
    char *full = platform_absolute_path(name.data);
    buffer_free(&name);
    free(found);
    return full;
}

const char *editor_pack_name(const App *app)
{
    const char *source = editor_of(app)->file.source;
    return source ? path_name(source) : _("New Pack");
}

static void belong_to(App *app, const char *source)
{
    PackFile *file = file_of(app);
    free(file->source);
    file->source = source ? full_name(source) : NULL;
    file->time = source ? platform_file_time(file->source) : -1;
    file->damaged = false;
    app_changed(app);
}

/* Errors 7 and 8 are flagged in the list, and need no dialog. */
static bool pass_on_damage(const Findings *all, Findings *findings)
{
    bool damaged = false;
    for (size_t i = 0; i < all->count; i++) {
        const Finding *finding = &all->items[i];
        if (!finding->is_fault) {
            findings_note(findings, "%s", finding->message);
        } else if (error_is_damage(finding->place.code)) {
            findings_fault(findings, finding->place, "%s", finding->message);
            damaged = true;
        }
    }
    return damaged;
}

bool editor_load(App *app, const char *source, Findings *findings)
{
    BlastPack pack = {0};
    Findings all = {0};
    blast_pack_open(source, &pack, &all);
    bool damaged = pass_on_damage(&all, findings);
    findings_free(&all);
    if (pack.count == 0) {
        blast_pack_free(&pack);
        return false;
    }
    for (int i = 0; i < pack.count; i++)
        pack.levels[i].bombs = min_int(pack.levels[i].bombs, BLAST_MAX_BOMBS);
    editor_start_pack(app, pack);
    belong_to(app, source);
    file_of(app)->damaged = damaged;
    return true;
}

static void start_empty(App *app, const char *source)
{
    editor_start_pack(app, (BlastPack){0});
    belong_to(app, source);
}

static void open_now(App *app, const char *source)
{
    if (names_format(source) && platform_file_time(source) < 0) {
        start_empty(app, source);
        app_toast(app, _("There is no file “%s” yet. Saving will make it."), path_name(source));
        return;
    }
    Findings findings = {0};
    bool opened = editor_load(app, source, &findings);
    app_report(app,
               opened ? _("Part of the pack could not be read") : _("The pack cannot be opened"),
               &findings);
}

static void leave_now(App *app)
{
    PackFile *file = file_of(app);
    Leaving leaving = file->leaving;
    editor_cancel_question(app, NULL);
    if (leaving == LEAVE_TO_QUIT)
        app_quit(app);
    else if (leaving == LEAVE_TO_NEW)
        start_empty(app, NULL);
    else if (leaving == LEAVE_TO_OPEN)
        open_now(app, file->next);
}

static void leave(App *app, Leaving leaving)
{
    Editor *editor = app->scene;
    editor_stop_generating(app, NULL);
    editor->file.leaving = leaving;
    if (document_is_changed(&editor->document))
        editor->question = QUESTION_DROP_CHANGES;
    else
        leave_now(app);
}

bool editor_may_close(App *app)
{
    if (!document_is_changed(&editor_of(app)->document))
        return true;
    leave(app, LEAVE_TO_QUIT);
    return false;
}

void editor_new_pack(App *app, const char *unused)
{
    leave(app, LEAVE_TO_NEW);
}

void editor_drop_changes(App *app, const char *unused)
{
    file_of(app)->dropped = file_of(app)->leaving == LEAVE_TO_QUIT;
    app_changed(app);
    leave_now(app);
}

void editor_open(App *app, const char *path)
{
    PackFile *file = file_of(app);
    if (!*path) {
        app_ask_for_file(app, (FileRequest){_("Open Levels"), "open", false, file->source,
                                            _("Blast levels"), "lvl blast txt csv"});
        return;
    }
    free(file->next);
    file->next = full_name(path);
    /* The same command again, after a crash, asks for the work that has just been recovered. */
    bool is_recovered = file->resumed == editor_of(app)->document.revision && file->source &&
                        strcmp(file->source, file->next) == 0;
    file->resumed = 0;
    if (!is_recovered)
        leave(app, LEAVE_TO_OPEN);
}

static bool write_as_shown(const BlastPack *pack, const char *path, Findings *findings)
{
    size_t size = (size_t)pack->count * sizeof(BlastLevel);
    BlastPack whole = {memcpy(allocate(1, size), pack->levels, size), pack->count};
    for (int i = 0; i < whole.count; i++) {
        whole.levels[i].fault = 0;
        /* The solver adds them unasked, so their loss is not worth a note on every save. */
        if (path_has_ending(path, ".lvl"))
            whole.levels[i].solution_length = 0;
    }
    bool saved = blast_pack_save(&whole, path, findings);
    free(whole.levels);
    return saved;
}

void editor_overwrite(App *app, const char *unused)
{
    Editor *editor = app->scene;
    Findings findings = {0};
    if (write_as_shown(&editor->document.pack, editor->file.target, &findings)) {
        document_mark_saved(&editor->document);
        editor->recovery.has_base = false;
        belong_to(app, editor->file.target);
        app_toast(app, _("Saved as “%s”."), editor_pack_name(app));
        leave_now(app);
    } else {
        editor_cancel_question(app, NULL);
    }
    app_report(app, _("The pack was not saved"), &findings);
}

static bool has_comments(const Buffer *text)
{
    int slashes = 0; /* at the start of the line, or -1 past it */
    for (size_t i = 0; i < text->length && slashes < 2; i++) {
        char byte = text->data[i];
        /* Byte order marks and the zeros of UTF-16 are passed over like spaces. */
        if (byte == '\n' || byte == '\r')
            slashes = 0;
        else if (slashes >= 0 && !strchr(" \t\"\xEF\xBB\xBF\xFE\xFF", byte))
            slashes = byte == '/' ? slashes + 1 : -1;
    }
    return slashes == 2;
}

/* What a sound file holds besides its levels, or NULL. */
static const char *find_extras(const char *path)
{
    Buffer text = {0};
    const char *risk = NULL;
    platform_read_file(path, BLAST_MAX_FILE_SIZE, &text);
    if (has_comments(&text))
        risk = _("The file has comments. Overwriting it loses them.");
    else if (blast_text_has_unknown_keys((const uint8_t *)buffer_text(&text), text.length))
        risk = _("The file has lines with unknown keys. Overwriting it loses them.");
    buffer_free(&text);
    return risk;
}

/* What overwriting the target would lose that nobody has asked about, or NULL. A file chooser asks
 * about the name that was typed, but not about one that we completed. */
static const char *find_risk(const PackFile *file, bool completed)
{
    double time = platform_file_time(file->target);
    if (time < 0)
        return NULL;
    if (!file->source || strcmp(file->source, file->target) != 0)
        return completed ? _("There is already a file with that name.") : NULL;
    if (file->damaged)
        return _("The file is damaged. Overwriting it loses the parts that could not be read.");
    if (time != file->time)
        return _("Another program has changed the file since it was opened.");
    return find_extras(file->target);
}

static void save_to(App *app, const char *path)
{
    Editor *editor = app->scene;
    PackFile *file = &editor->file;
    bool completed = !names_format(path);
    Buffer name = {0};
    buffer_printf(&name, "%s%s", path, completed ? ".blast" : "");
    free(file->target);
    file->target = platform_absolute_path(name.data);
    buffer_free(&name);
    file->risk = find_risk(file, completed);
    if (file->risk)
        editor->question = QUESTION_OVERWRITE;
    else
        editor_overwrite(app, NULL);
}

/* The question stays behind the chooser, which may be cancelled without a word to us. */
static void ask_where(App *app)
{
    const char *source = file_of(app)->source;
    app_ask_for_file(app, (FileRequest){_("Save Levels"), "save-as", true,
                                        names_format(source) ? source : "levels.blast",
                                        _("Level text (.blast) and classic levels (.LVL)"),
                                        "blast lvl"});
}

void editor_save_as(App *app, const char *path)
{
    if (*path)
        save_to(app, path);
    else
        ask_where(app);
}

void editor_save(App *app, const char *unused)
{
    const char *source = file_of(app)->source;
    editor_save_as(app, names_format(source) ? source : "");
}
