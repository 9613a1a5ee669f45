/* The calls that the page makes with no game running. */
#include <stdlib.h>

#include "base/links/address.h"
#include "scenes/registry.h"
#include "ui/backup/backup.h"
#include "ui/store/preferences.h"
#include "web/browser.h"
#include "web/json.h"

/* All that the page says outside a game. The caller frees each JSON text. */
char *EXPORT(words)(void)
{
    Buffer out = {0};
    json_open(&out, NULL, '{');
    json_open(&out, "apps", '[');
    for (size_t i = 0; APPS[i]; i++) {
        json_open(&out, NULL, '{');
        json_text(&out, "id", APPS[i]->id);
        json_text(&out, "game", APPS[i]->edits ? APPS[i]->edits : APPS[i]->id);
        json_text(&out, "name", _(APPS[i]->name));
        json_text(&out, "pitch", _(APPS[i]->pitch));
        json_close(&out, '}');
    }
    json_close(&out, ']');
    json_text(&out, "menu", _("Main Menu"));
    json_text(&out, "search", _("Search"));
    json_text(&out, "fileName", _("File name"));
    json_text(&out, "download", _("Download as %s"));
    json_text(&out, "cancel", _("Cancel"));
    json_text(&out, "unreadable", _("The browser could not read that file."));
    json_text(&out, "broken", _("Something went wrong. Reload the page to resume your game."));
    json_text(&out, "noStorage",
              _("This browser does not let the page store anything, so your progress will be lost "
                "when you leave."));
    json_text(&out, "linkCopied", _("The link is on the clipboard."));
    json_text(&out, "textCopied",
              _("The link is on the clipboard. Your friend can paste it into Pentablast."));
    json_text(&out, "copyLink", _("Copy the Link"));
    json_text(&out, "openLink", _("Open a Link…"));
    json_text(&out, "pasteLink", _("Paste the link that you were sent."));
    json_text(&out, "notALink", _("That is not a link to a figure or a level."));
    json_text(&out, "open", _("Open"));
    json_text(&out, "ok", _("OK"));
    json_text(&out, "play", _("Play “%s”"));
    json_text(&out, "language", _("Language"));
    json_text(&out, "browserLanguage", _("Same as the Browser"));
    json_text(&out, "dark", _("Dark Style"));
    json_text(&out, "animations", _("Animations"));
    json_text(&out, "sound", _("Sound"));
    json_text(&out, "backUp", _("Back Up Progress…"));
    json_text(&out, "restore", _("Restore…"));
    json_text(&out, "backupAdvice", _("A backup keeps it safe, and takes it to another device."));
    json_text(&out, "unknownLink", _("This link is damaged: it names neither game."));
    json_text(&out, "noGame", _("Choose a game first, then drop the file into it."));
    json_text(&out, "noClipboard", _("The browser did not allow the use of the clipboard."));
    json_text(&out, "damaged",
              _("This %s has errors, so the browser keeps the good one that you opened before. "
                "Reload the page to return to it."));
    json_text(&out, "unkept",
              _("The browser cannot keep %s, so you will have to open it again next time."));
    json_text(&out, "updated", _("A new version is ready. Reload the page to use it."));
    /* tools/build_web.py also puts these two where the page has them before the module runs. */
    json_text(&out, "loading", _("Loading…"));
    json_text(&out, "unsupported", _("This browser cannot run Pentablast. Try a newer one."));
    json_text(&out, "progressHome",
              _("Your progress is kept only in this browser, on this device."));
    json_text(&out, "progressAtRisk",
              _("The browser may delete it if space runs low or you stay away for long."));
    json_close(&out, '}');
    return buffer_take(&out);
}

/* "GAME/LINK", or "" if the text holds no link. */
char *EXPORT(link_in)(const char *text)
{
    Buffer link = {0};
    Buffer fragment = {0};
    const char *game = address_find(text, &link);
    if (game)
        buffer_printf(&fragment, "%s/%s", game, buffer_text(&link));
    Buffer out = {0};
    json_text(&out, NULL, buffer_text(&fragment));
    buffer_free(&fragment);
    buffer_free(&link);
    return buffer_take(&out);
}

static void close_preferences(NumberStore *preferences, Findings *findings)
{
    number_store_report_unsaved(preferences, findings);
    number_store_close(preferences);
    if (findings->count > 0)
        browser_toast(findings->items[0].message);
    findings_free(findings);
}

bool EXPORT(is_on)(const char *name, bool usual)
{
    Findings findings = {0};
    NumberStore *preferences = preferences_open(&findings);
    bool on = preference_is_on(preferences, name, usual);
    close_preferences(preferences, &findings);
    return on;
}

void EXPORT(flip)(const char *name, bool usual)
{
    Findings findings = {0};
    NumberStore *preferences = preferences_open(&findings);
    preference_flip(preferences, name, usual);
    close_preferences(preferences, &findings);
}

/* page/language.js reads it, before there is a module. */
void EXPORT(set_language)(int language)
{
    Findings findings = {0};
    NumberStore *preferences = preferences_open(&findings);
    number_store_put(preferences, "language", language, MERGE_REPLACE);
    close_preferences(preferences, &findings);
}

/* Frees the findings. */
static char *outcome(const char *heading, Findings *findings)
{
    Buffer out = {0};
    json_open(&out, NULL, '{');
    json_text(&out, "heading", heading);
    json_open(&out, "lines", '[');
    for (size_t i = 0; i < findings->count; i++)
        json_text(&out, NULL, findings->items[i].message);
    json_close(&out, ']');
    json_close(&out, '}');
    findings_free(findings);
    return buffer_take(&out);
}

char *EXPORT(back_up)(void)
{
    Findings findings = {0};
    char *name = backup_suggest_name();
    Buffer path = {0};
    Buffer heading = {0};
    buffer_printf(&path, "/%s", name);
    buffer_printf(&heading, _("Saved “%s”"), name);
    bool saved = backup_save(APPS, path.data, &findings);
    char *json = outcome(saved ? heading.data : _("No backup was made"), &findings);
    buffer_free(&heading);
    buffer_free(&path);
    free(name);
    return json;
}

char *EXPORT(restore)(const char *path)
{
    Findings findings = {0};
    bool restored = backup_restore(APPS, path, &findings);
    return outcome(restored ? _("The backup has been merged with your progress.")
                            : _("Could not restore the backup"),
                   &findings);
}
