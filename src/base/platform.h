/* All that the games and ui may ask of the outside. Functions that return int give 0 or errno. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

/* Reads a whole file, or standard input for "-". More than `limit` bytes is EFBIG. */
int platform_read_file(const char *path, size_t limit, Buffer *contents);
/* Replaces the file by a complete new one, or leaves it as it was. */
int platform_write_file(const char *path, const void *bytes, size_t length);
/* The error that writing there would meet at once. It changes nothing. */
int platform_check_writable(const char *path);
/* Whether writing there would destroy a file. A download and a pipe do not. */
bool platform_would_replace(const char *path);
/* Never replaces `to`: that is EEXIST. */
int platform_rename(const char *from, const char *to);
/* The path of an existing file whose name is `path`'s in any letter case, an exact match first, or
 * NULL. The caller frees it. */
char *platform_find_file(const char *path);
/* The caller frees it. */
char *platform_absolute_path(const char *path);
/* The part of `path` that the user knows the file by. */
const char *platform_shown_path(const char *path);
/* Seconds since 1970, or -1 if there is no such file. */
double platform_file_time(const char *path);
const char *platform_error_text(int error);

/* A state file whose name starts with this is kept as one of the player's own files. */
#define PLATFORM_OWN_FILES "packs/"
/* Sets `*path` to where the state file `name` belongs, and makes its folder. The caller frees the
 * path, which is set even after an error. */
int platform_state_path(const char *name, char **path);
/* The folder that holds the running program, or NULL. The caller frees it. */
char *platform_program_folder(void);
/* Where the browser version is as one file, or NULL if it was not built. The caller frees it. */
char *platform_page_path(void);
/* NULL when unset or empty. */
const char *platform_variable(const char *name);

/* Keeps other processes off `path` until it is released or this process dies. Without `wait`, a
 * lock that another holds is EWOULDBLOCK. */
typedef struct PlatformLock PlatformLock;
int platform_lock(const char *path, bool wait, PlatformLock **lock);
void platform_unlock(PlatformLock *lock);

/* Seconds on a clock that never goes back. */
double platform_now(void);
/* Seconds since 1970, to compare with a file's time. */
double platform_clock(void);
/* The local date as a number, such as 20240229. */
int platform_today(void);

/* A hint that nearly all of a block will be used, and out of order. */
void platform_prefer_large_pages(void *memory, size_t size);

int platform_core_count(void);
/* Calls work(context, 0) on this thread and, as far as the system allows, work(context, i) on a
 * thread of its own for each other i below `threads`. Index 0 must be able to do all the work. */
void platform_run_parallel(int threads, void (*work)(void *context, int index), void *context);

/* A background job may run in another copy of the program, with no memory in common. So its request
 * and replies are copied and hold no pointers, and its work uses nothing else: no files, and no
 * translations. It may be ended at any point once it is cancelled. Copies are aligned for any type.
 */
typedef struct PlatformJob PlatformJob;
typedef void (*PlatformJobWork)(PlatformJob *job, const void *request, size_t size);
int platform_job_start(PlatformJobWork work, const void *request, size_t size,
                       PlatformJob **started);
/* Hands the oldest reply to the caller to free. False if none is waiting. */
bool platform_job_receive(PlatformJob *job, Buffer *reply);
/* Its replies may still be waiting. */
bool platform_job_has_ended(const PlatformJob *job);
/* It ended before its work returned, as a browser's worker can. */
bool platform_job_has_failed(const PlatformJob *job);
void platform_job_cancel(PlatformJob *job);
/* Cancels and frees it. Only this call waits, and only if the job has not ended. */
void platform_job_close(PlatformJob *job);
/* These two are for the work itself. The flag is for Control.cancel. */
void platform_job_reply(PlatformJob *job, const void *bytes, size_t size);
const atomic_bool *platform_job_cancel_flag(const PlatformJob *job);

/* Until this is called, all text is English. */
void platform_use_language(void);
const char *platform_translate(const char *text) __attribute__((format_arg(1)));
const char *platform_translate_plural(const char *one, const char *many, long count)
    __attribute__((format_arg(1), format_arg(2)));

#define _(text) platform_translate(text)
#define P_(one, many, count) platform_translate_plural(one, many, (long)(count))
/* Marks text in a table; it is translated where it is shown. */
#define N_(text) text
