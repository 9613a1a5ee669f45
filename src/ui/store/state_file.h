/* A file of keys and values in the state folder. What cannot be read is set aside, never
 * overwritten. */
#pragma once

#include "base/findings.h"
#include "base/platform.h"
#include "ui/store/key_values.h"

/* Sessions that were set aside leave gaps in the numbers. */
enum { SESSIONS_ALWAYS_TRIED = 16 };

/* A session with this key came from a backup, and ranks after those that were played here. */
#define SESSION_RESTORED_KEY "restored"

typedef struct {
    char *path;
    PlatformLock *lock; /* held for as long as a session is open */
    bool in_the_way;    /* it could be neither read nor set aside, so it is not written */
    bool failing;       /* a fault is reported once, not on every move */
    int error;          /* of the last write */
} StateFile;

void state_file_open(StateFile *file, const char *name);
/* The most recent of the game's sessions that no other window is using, or a new one. Those that
 * hold `urgent_key`, unless it is NULL, come first. */
void state_file_claim_session(StateFile *file, const char *game, const char *urgent_key);
void state_file_close(StateFile *file);

/* Reads a file that is someone else's to look after: a damaged one gives no lines, and stays.
 * Returns its time, or -1 if there is none. */
double state_file_peek(const char *name, KeyValues *values);
/* False if there is nothing to read. */
bool state_file_read(StateFile *file, KeyValues *values, Findings *findings);
/* For a file that was read but makes no sense. */
void state_file_reject(StateFile *file, Findings *findings);
bool state_file_write(StateFile *file, const KeyValues *values, Findings *findings);
