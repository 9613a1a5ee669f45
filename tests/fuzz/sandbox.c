#include "sandbox.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/random.h"
#include "fuzz.h"

/* meson.build lists the same names. */
#define STAND_IN(name) __typeof__(platform_##name) __wrap_platform_##name
STAND_IN(read_file);
STAND_IN(write_file);
STAND_IN(check_writable);
STAND_IN(would_replace);
STAND_IN(rename);
STAND_IN(find_file);
STAND_IN(file_time);
STAND_IN(state_path);
STAND_IN(variable);
STAND_IN(lock);
STAND_IN(today);
STAND_IN(job_start);

typedef struct {
    char *path;
    Buffer contents;
} File;

/* The platform's functions take no context. */
static File files[512];

static File *find(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (path ? files[i].path && strcmp(files[i].path, path) == 0 : !files[i].path)
            return &files[i];
    return NULL;
}

static void ignore_toast(void *context, const char *text)
{
}

App *sandbox_start(const AppKind *kind)
{
    return shell_open(kind, (Host){.toast = ignore_toast}, 0);
}

void sandbox_add_levels(const char *path)
{
    static const char LEVELS[] = "bombs: 1\n3!4\n5*1\n\nbombs: 3\n.12*\n>21!\n==2<\n";
    __wrap_platform_write_file(path, LEVELS, strlen(LEVELS));
}

void sandbox_seal(const uint8_t *bytes, size_t length, Buffer *file)
{
    buffer_add(file, bytes, length);
    const char *checksum = strstr(file->data, "\nchecksum ");
    if (checksum)
        file->length = (size_t)(checksum - file->data) + 1;
    while (file->length > 0 && file->data[file->length - 1] != '\n')
        file->length--;
    buffer_printf(file, "checksum %016" PRIx64 "\n", hash_bytes(file->data, file->length));
}

void sandbox_clear(void)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        free(files[i].path);
        buffer_free(&files[i].contents);
        files[i].path = NULL;
    }
}

int __wrap_platform_read_file(const char *path, size_t limit, Buffer *contents)
{
    const File *file = find(path);
    buffer_clear(contents);
    buffer_add(contents, file ? file->contents.data : "", file ? file->contents.length : 0);
    return file ? 0 : ENOENT;
}

int __wrap_platform_write_file(const char *path, const void *bytes, size_t length)
{
    File *file = find(path) ? find(path) : find(NULL);
    REQUIRE(file);
    if (!file->path)
        file->path = copy_string(path);
    buffer_clear(&file->contents);
    buffer_add(&file->contents, bytes, length);
    return 0;
}

int __wrap_platform_check_writable(const char *path)
{
    return 0;
}

bool __wrap_platform_would_replace(const char *path)
{
    return find(path) != NULL;
}

int __wrap_platform_rename(const char *from, const char *to)
{
    File *file = find(from);
    if (!file || find(to))
        return file ? EEXIST : ENOENT;
    free(file->path);
    file->path = copy_string(to);
    return 0;
}

char *__wrap_platform_find_file(const char *path)
{
    return find(path) ? copy_string(path) : NULL;
}

double __wrap_platform_file_time(const char *path)
{
    return find(path) ? 1 : -1;
}

int __wrap_platform_state_path(const char *name, char **path)
{
    *path = copy_string(name);
    return 0;
}

const char *__wrap_platform_variable(const char *name)
{
    return NULL;
}

int __wrap_platform_lock(const char *path, bool wait, PlatformLock **lock)
{
    *lock = NULL;
    return 0;
}

int __wrap_platform_today(void)
{
    return 20240229;
}

int __wrap_platform_job_start(PlatformJobWork work, const void *request, size_t size,
                              PlatformJob **started)
{
    *started = NULL;
    return EAGAIN;
}
