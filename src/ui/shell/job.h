/* Work that a scene has done in the background. One job of each kind can run at a time. */
#pragma once

#include "base/platform.h"
#include "ui/shell/app.h"

/* What a reply holds. A job with further kinds of reply numbers them from JOB_OWN_TAGS. */
enum { JOB_ANSWER, JOB_PROGRESS, JOB_OWN_TAGS };

typedef struct {
    int tag;
    const void *bytes; /* aligned for any type */
    size_t size;
} JobReply;

/* A kind is known by its address, so make it a constant. */
typedef struct {
    PlatformJobWork work; /* platform.h says what it may do */
    /* Gets each reply in order, between events. It may start and stop jobs, its own too. */
    void (*receive)(App *app, JobReply reply);
    /* After the last reply of a job that was not stopped and did not fail. May be NULL. */
    void (*end)(App *app);
} JobKind;

/* Copies the request, which must hold no pointers. Stops the kind's earlier job. If the system
 * refuses, the player is told and no job of the kind is running. */
void job_start(App *app, const JobKind *kind, const void *request, size_t size);
/* Never waits, and nothing more is heard from that job. Harmless if there is none. */
void job_stop(App *app, const JobKind *kind);
/* From job_start() until it is stopped or its last reply has been received. */
bool job_running(const App *app, const JobKind *kind);

/* For the work itself. The bytes are copied, and must hold no pointers. */
void job_reply(PlatformJob *job, int tag, const void *bytes, size_t size);

/* The rest is for the shell. */
typedef struct JobList JobList;
/* The caller frees it, after jobs_stop_all(). */
JobList *jobs_new(void);
/* The player has asked for something, and so hears of the next failure again. */
void jobs_note_action(JobList *jobs);
void jobs_poll(App *app);
/* INFINITY once every job, even a stopped one, has ended. */
double jobs_next_poll(const App *app);
/* Waits until they have ended. */
void jobs_stop_all(JobList *jobs);
