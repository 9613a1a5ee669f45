/* base/platform.h in a browser. Paths under "state/" are in its storage. Those that start with a
 * slash are the files that the player has opened, and writing one downloads it. */
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "web/browser.h"

struct PlatformJob {
    int number;
    atomic_bool cancelled; /* never set: a worker is cancelled by being ended */
};

/* In any other locale, wasi-libc's iconv miscounts each character of UTF-8 that is not ASCII. */
__attribute__((constructor)) static void use_utf8(void)
{
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}

static int error_of(FileResult result)
{
    static const int ERRORS[] = {
        [FILE_MISSING] = ENOENT, [FILE_TOO_LARGE] = EFBIG, [FILE_NO_ROOM] = ENOSPC};
    return ERRORS[result];
}

int platform_read_file(const char *path, size_t limit, Buffer *contents)
{
    buffer_clear(contents);
    return error_of(browser_read_file(path, limit, contents));
}

int platform_write_file(const char *path, const void *bytes, size_t length)
{
    return error_of(browser_write_file(path, bytes, length));
}

int platform_check_writable(const char *path)
{
    return 0;
}

bool platform_would_replace(const char *path)
{
    return false;
}

int platform_rename(const char *from, const char *to)
{
    return browser_file_time(to) >= 0 ? EEXIST : error_of(browser_rename(from, to));
}

char *platform_find_file(const char *path)
{
    return browser_file_time(path) >= 0 ? copy_string(path) : NULL;
}

char *platform_absolute_path(const char *path)
{
    return copy_string(path);
}

const char *platform_shown_path(const char *path)
{
    /* The names of state files mean nothing to a player here. */
    return strncmp(path, "state/", strlen("state/")) == 0 ? _("Progress") : path + (*path == '/');
}

double platform_file_time(const char *path)
{
    return browser_file_time(path);
}

const char *platform_error_text(int error)
{
    switch (error) {
    case ENOSPC:
        return _("the browser's storage is full");
    case ENOENT:
        return _("the browser no longer holds this file");
    case EAGAIN:
        return _("the browser does not let the page work in the background");
    default:
        return strerror(error);
    }
}

int platform_state_path(const char *name, char **path)
{
    Buffer text = {0};
    size_t length = strlen(PLATFORM_OWN_FILES);
    if (strncmp(name, PLATFORM_OWN_FILES, length) == 0)
        buffer_printf(&text, "/%s", name + length);
    else
        buffer_printf(&text, "state/%s", name);
    *path = buffer_take(&text);
    return 0;
}

char *platform_program_folder(void)
{
    return NULL;
}

char *platform_page_path(void)
{
    return copy_string(PAGE_PATH);
}

const char *platform_variable(const char *name)
{
    return NULL;
}

/* A page cannot wait. Locks that would be waited for guard a read and a write with nothing slow
 * between them, so they go unheld, and a tab stores again what it finds written over. */
int platform_lock(const char *path, bool wait, PlatformLock **lock)
{
    *lock = NULL;
    return wait || browser_lock(path) ? 0 : EWOULDBLOCK;
}

void platform_unlock(PlatformLock *lock)
{
}

double platform_now(void)
{
    return browser_now();
}

double platform_clock(void)
{
    return browser_clock();
}

int platform_today(void)
{
    return browser_today();
}

void platform_prefer_large_pages(void *memory, size_t size)
{
    /* The browser chooses its own pages. */
}

int platform_core_count(void)
{
    return 1;
}

void platform_run_parallel(int threads, void (*work)(void *context, int index), void *context)
{
    work(context, 0);
}

int platform_job_start(PlatformJobWork work, const void *request, size_t size,
                       PlatformJob **started)
{
    int number = browser_job_start(work, request, size);
    *started = number ? allocate(1, sizeof **started) : NULL;
    if (!*started)
        return EAGAIN;
    (*started)->number = number;
    return 0;
}

bool platform_job_receive(PlatformJob *job, Buffer *reply)
{
    *reply = (Buffer){0};
    return browser_job_receive(job->number, reply);
}

bool platform_job_has_ended(const PlatformJob *job)
{
    return browser_job_has_ended(job->number);
}

bool platform_job_has_failed(const PlatformJob *job)
{
    return browser_job_has_failed(job->number);
}

void platform_job_cancel(PlatformJob *job)
{
    browser_job_cancel(job->number);
}

void platform_job_close(PlatformJob *job)
{
    browser_job_close(job->number);
    free(job);
}

void platform_job_reply(PlatformJob *job, const void *bytes, size_t size)
{
    browser_job_reply(bytes, size);
}

const atomic_bool *platform_job_cancel_flag(const PlatformJob *job)
{
    return &job->cancelled;
}

void platform_use_language(void)
{
}

const char *platform_translate(const char *text)
{
    return platform_translate_plural(text, text, 1);
}

const char *platform_translate_plural(const char *one, const char *many, long count)
{
    const char *translated = browser_translate(one, count);
    if (translated)
        return translated;
    return count == 1 ? one : many;
}

/* A worker has the same module as the page, so a function pointer means the same in both. */
void EXPORT(run_job)(PlatformJobWork work, const void *request, size_t size)
{
    work(&(PlatformJob){0}, request, size);
}

void *EXPORT(allocate)(size_t size)
{
    return allocate(size, 1);
}

void EXPORT(free)(void *memory)
{
    free(memory);
}

void EXPORT(buffer_add)(Buffer *buffer, const void *bytes, size_t length)
{
    buffer_add(buffer, bytes, length);
}
