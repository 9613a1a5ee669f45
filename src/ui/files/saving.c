#include "ui/files/saving.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "ui/shell/shell_state.h"

enum { MOST_LOSSES_SHOWN = 6 };

/* One try at a save. */
typedef struct {
    SavePath target;
    Buffer old;
    FileStamp old_stamp;
    Buffer contents;
    Findings format;    /* what it cannot hold, or why there can be no save */
    Findings destroyed; /* what goes with the old file */
    bool format_refuses;
} Attempt;

static void find_what_is_destroyed(Attempt *attempt, const Saver *saver, HomeFile home)
{
    Findings *notes = &attempt->destroyed;
    if (attempt->target.clash == CLASH_NONE ||
        attempt->old_stamp == file_stamp_of(&attempt->contents))
        return;
    if (attempt->target.clash == CLASH_OTHER_FILE) {
        findings_note(notes, "%s", _("There is already a file with that name."));
        return;
    }
    if (home.stamp == FILE_STAMP_UNKNOWN)
        findings_note(notes, "%s",
                      _("Another program may have changed the file since it was opened."));
    else if (home.stamp != attempt->old_stamp)
        findings_note(notes, "%s", _("Another program has changed the file since it was opened."));
    if (home.damaged)
        findings_note(
            notes, "%s",
            _("The file is damaged. Overwriting it loses the parts that could not be read."));
    saver->note_extras((const uint8_t *)buffer_text(&attempt->old), attempt->old.length,
                       path_name(attempt->target.path), notes);
}

/* False if there can be no save, whatever the player would answer. */
static bool prepare(Attempt *attempt, const Saving *saving)
{
    const SaveRequest *request = &saving->request;
    HomeFile home = request->saver->home(request->document);
    attempt->target = save_path_choose(saving->typed, request->endings, home.path);
    const char *path = attempt->target.path;
    if (attempt->target.clash != CLASH_NONE)
        attempt->old_stamp = file_stamp_read(path, &attempt->old);
    const Buffer *own_file = attempt->target.clash == CLASH_HOME ? &attempt->old : NULL;
    if (!save_path_check(path, &attempt->format))
        return false;
    attempt->format_refuses = !request->saver->encode(request->document, path_name(path), own_file,
                                                      &attempt->contents, &attempt->format);
    if (attempt->format_refuses)
        return false;
    find_what_is_destroyed(attempt, request->saver, home);
    return true;
}

static uint64_t identity_of(const Findings *notes, const char *path)
{
    uint64_t hash = hash_bytes(path, strlen(path));
    for (size_t i = 0; i < notes->count; i++)
        hash =
            hash * 1000003 + hash_bytes(notes->items[i].message, strlen(notes->items[i].message));
    return hash;
}

/* Notes start with the file's name, which the question's heading has already. */
static void add_sentence(Buffer *body, const char *note, const char *name)
{
    size_t length = strlen(name);
    if (strncmp(note, name, length) == 0 && strncmp(note + length, ": ", 2) == 0) {
        note += length + 2;
        utf8_add(body, (int32_t)towupper((wint_t)utf8_next(&note, note + strlen(note))));
    }
    buffer_add_text(body, note);
}

static void list_losses(const Attempt *attempt, Buffer *body)
{
    const Findings *lists[] = {&attempt->destroyed, &attempt->format};
    size_t count = 0;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++, count++) {
            if (count >= MOST_LOSSES_SHOWN)
                continue;
            buffer_add_text(body, count > 0 ? "\n\n" : "");
            add_sentence(body, lists[list]->items[i].message, path_name(attempt->target.path));
        }
    }
    if (count <= MOST_LOSSES_SHOWN)
        return;
    size_t more = count - MOST_LOSSES_SHOWN;
    buffer_add_text(body, "\n\n");
    buffer_printf(body, P_("There is %zu more message.", "There are %zu more messages.", more),
                  more);
}

/* The first button, which Enter presses, is never the one that goes ahead. */
static void ask(Saving *saving, const Attempt *attempt)
{
    const SaveRequest *request = &saving->request;
    bool overwrites = attempt->destroyed.count > 0;
    Card *card = &saving->question;
    *card = (Card){CARD_DIALOG, overwrites ? TONE_BAD : TONE_PLAIN, .escape_action = "dismiss"};
    Buffer name = {0};
    Buffer body = {0};
    utf8_add_printable(&name, path_name(attempt->target.path));
    list_losses(attempt, &body);
    if (request->saver->offer && attempt->format.count > 0)
        request->saver->offer(request->document, buffer_text(&name), card, &body);
    int count = card_count_buttons(card);
    if (count == 0 || overwrites)
        card->buttons[count++] = (CardButton){"save-as", _("Save As…")};
    card->buttons[count++] =
        (CardButton){"save-anyway", overwrites ? _("Overwrite") : _("Save Anyway")};
    card->buttons[count] = (CardButton){"dismiss", _("Cancel")};
    SET_TEXT(card->heading, overwrites ? _("Overwrite “%s”?") : _("“%s” cannot hold everything"),
             buffer_text(&name));
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&name);
    buffer_free(&body);
}

/* Where the format refuses the document, a way around that takes the alert's place. */
static void offer_other_ways(Saving *saving, Attempt *attempt)
{
    const SaveRequest *request = &saving->request;
    Card card = {CARD_DIALOG, .escape_action = "dismiss"};
    Buffer body = {0};
    list_losses(attempt, &body);
    if (request->saver->offer)
        request->saver->offer(request->document, path_name(attempt->target.path), &card, &body);
    int count = card_count_buttons(&card);
    if (count > 0) {
        card.buttons[count] = (CardButton){"dismiss", _("Cancel")};
        SET_TEXT(card.heading, "%s", _(request->saver->failure));
        SET_TEXT(card.body, "%s", buffer_text(&body));
        saving->question = card;
        findings_truncate(&attempt->format, 0);
    }
    buffer_free(&body);
}

static void write_or_ask(App *app, Attempt *attempt, bool answered)
{
    Saving *saving = &app->shell->saving;
    const SaveRequest *request = &saving->request;
    const char *path = attempt->target.path;
    uint64_t losses = identity_of(&attempt->format, path);
    uint64_t all = identity_of(&attempt->destroyed, path) * 31 + losses + attempt->old_stamp;
    bool format_will_do = attempt->format.count == 0 || request->losses_are_known ||
                          losses == saving->accepted_losses;
    bool agreed = answered && all == saving->asked;
    if (!agreed && (attempt->destroyed.count > 0 || !format_will_do)) {
        saving->asked = all;
        ask(saving, attempt);
        findings_truncate(&attempt->format, 0);
        return;
    }
    /* Losses that were accepted at an earlier save are still worth a reminder. */
    if (agreed || request->losses_are_known)
        findings_truncate(&attempt->format, 0);
    if (!save_path_write(path, &attempt->contents, &attempt->format))
        return;
    saving->accepted_losses = losses;
    request->saver->saved(request->document, app, path, file_stamp_of(&attempt->contents));
}

static void try_to_save(App *app, bool answered)
{
    Saving *saving = &app->shell->saving;
    Attempt attempt = {0};
    saving_close_question(saving);
    if (prepare(&attempt, saving))
        write_or_ask(app, &attempt, answered);
    else if (attempt.format_refuses)
        offer_other_ways(saving, &attempt);
    app_report(app, _(saving->request.saver->failure), &attempt.format);
    findings_free(&attempt.destroyed);
    buffer_free(&attempt.contents);
    buffer_free(&attempt.old);
    free(attempt.target.path);
}

void app_save(App *app, SaveRequest request, const char *typed)
{
    Saving *saving = &app->shell->saving;
    char *name = copy_string(typed);
    free(saving->typed);
    saving->typed = name;
    saving->request = request;
    try_to_save(app, false);
    if (app_asks_about_save(app))
        app->shell->page = PAGE_SCENE;
}

bool app_asks_about_save(const App *app)
{
    return app->shell->saving.question.kind != CARD_NONE;
}

bool app_save_offers(const App *app, const char *action)
{
    const Card *question = &app->shell->saving.question;
    for (int i = 0; app_asks_about_save(app) && question->buttons[i].action; i++)
        if (strcmp(question->buttons[i].action, action) == 0)
            return true;
    return false;
}

const char *app_latest_save_name(const App *app)
{
    return app->shell->saving.typed;
}

void app_save_anyway(App *app)
{
    try_to_save(app, true);
}

void saving_close_question(Saving *saving)
{
    saving->question.kind = CARD_NONE;
}

void saving_free(Saving *saving)
{
    free(saving->typed);
}
