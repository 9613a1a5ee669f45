/* Saves a game or a pack, and first asks about all that would be lost: what the format cannot hold,
 * and what the file that is replaced holds. The shell shows the question. */
#pragma once

#include "ui/files/file_stamp.h"
#include "ui/files/save_path.h"
#include "ui/shell/app.h"

/* The file that a document was last read from or written to. */
typedef struct {
    const char *path; /* NULL if there is none */
    FileStamp stamp;  /* at that moment */
    bool damaged;     /* it holds more than could be read */
} HomeFile;

/* How one kind of document is saved. `name` is the file's, without its folder. */
typedef struct {
    const char *failure; /* N_(): the heading over why it was not saved */
    HomeFile (*home)(const void *document);
    /* Notes what the format cannot hold, or is false with a fault. `own_file` is what the home file
     * holds if that is being replaced, and otherwise NULL. */
    bool (*encode)(const void *document, const char *name, const Buffer *own_file, Buffer *out,
                   Findings *findings);
    /* Notes what the home file holds that no save writes back. */
    void (*note_extras)(const uint8_t *bytes, size_t length, const char *name, Findings *notes);
    /* Adds buttons for ways around the format's losses, and words on them. May be NULL. */
    void (*offer)(const void *document, const char *name, Card *question, Buffer *advice);
    /* Takes note of the new file, and tells the player. */
    void (*saved)(void *document, App *app, const char *path, FileStamp stamp);
} Saver;

typedef struct {
    const Saver *saver;
    void *document; /* must stay where it is for as long as the scene runs */
    SaveEndings endings;
    bool losses_are_known; /* the player has been told what this format cannot hold */
} SaveRequest;

/* The shell's. Start from {0}. */
typedef struct {
    SaveRequest request; /* the latest, with its name as typed */
    char *typed;
    Card question;
    uint64_t asked;           /* identifies what the question is about */
    uint64_t accepted_losses; /* the format's, at the last save: once is enough to ask */
} Saving;

/* The question's "Save As…" is the scene's action "save-as". */
void app_save(App *app, SaveRequest request, const char *typed);
bool app_asks_about_save(const App *app);
/* Whether the question is open and has a button for that action. */
bool app_save_offers(const App *app, const char *action);
/* The name that the latest save was given, for an offer's action. It holds until the next save. */
const char *app_latest_save_name(const App *app);
/* Asks again if there is more to lose by now. */
void app_save_anyway(App *app);

void saving_close_question(Saving *saving);
void saving_free(Saving *saving);
