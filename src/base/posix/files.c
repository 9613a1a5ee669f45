#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/random.h"

enum { MOST_SAVES_AT_ONCE = 1000, MOST_LINKS = 40 };

static int read_all(int file, size_t limit, Buffer *contents)
{
    struct stat about;
    if (fstat(file, &about) != 0)
        return errno;
    if (S_ISREG(about.st_mode) && (unsigned long long)about.st_size > limit)
        return EFBIG;
    for (;;) {
        char chunk[16384];
        ssize_t length = read(file, chunk, sizeof chunk);
        if (length == 0)
            return 0;
        if (length < 0 && errno == EINTR)
            continue;
        if (length < 0)
            return errno;
        if (contents->length + (size_t)length > limit)
            return EFBIG;
        buffer_add(contents, chunk, (size_t)length);
    }
}

int platform_read_file(const char *path, size_t limit, Buffer *contents)
{
    buffer_clear(contents);
    buffer_add(contents, "", 0);
    if (strcmp(path, "-") == 0)
        return read_all(STDIN_FILENO, limit, contents);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = read_all(file, limit, contents);
    close(file);
    return error;
}

/* Closes the file too, since some systems report a full disk only then. */
static int write_all(int file, const char *bytes, size_t length)
{
    int error = 0;
    while (length > 0 && !error) {
        ssize_t written = write(file, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && fsync(file) != 0 && errno != EINVAL)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

static bool still_has_name(int file, const char *name)
{
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && lstat(name, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

/* A temporary file is locked while it is in use, so one that is not was left by a killed save. */
static void remove_if_abandoned(const char *name)
{
    int file = open(name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return;
    if (flock(file, LOCK_EX | LOCK_NB) == 0 && still_has_name(file, name))
        unlink(name);
    close(file);
}

/* False if another save took the new file for an abandoned one. Without locks, none can. */
static bool claim(int file, const char *name)
{
    if (flock(file, LOCK_EX | LOCK_NB) != 0)
        return errno != EWOULDBLOCK;
    return still_has_name(file, name);
}

/* Not mkstemp: a new file should get the permissions that the umask gives, and the next save must
 * be able to find what this one leaves. */
static int create_beside(const char *path, Buffer *name)
{
    const char *own_name = path_name(path);
    for (int attempt = 0; attempt < MOST_SAVES_AT_ONCE; attempt++) {
        buffer_clear(name);
        buffer_printf(name, "%.*s.pentablast-%016" PRIx64 "-%d.tmp", (int)(own_name - path), path,
                      hash_bytes(own_name, strlen(own_name)), attempt);
        remove_if_abandoned(name->data);
        int file = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0 ? errno != EEXIST : claim(file, name->data))
            return file;
        if (file >= 0)
            close(file);
    }
    errno = EBUSY;
    return -1;
}

/* Only root may give a file away, but any member of its group may keep that. What is refused, here
 * or by a file system without permissions, leaves the save good. */
static void take_over_access(int file, const struct stat *old)
{
    const uid_t owners[] = {old->st_uid, (uid_t)-1};
    for (size_t i = 0; i < COUNT_OF(owners); i++)
        if (fchown(file, owners[i], old->st_gid) == 0)
            break;
    fchmod(file, old->st_mode & 0777);
}

/* So that the new name outlasts a power cut. It is too late to fail: the file is replaced. */
static void sync_folder_of(const char *path)
{
    Buffer name = {0};
    buffer_printf(&name, "%.*s.", (int)(path_name(path) - path), path);
    int folder = open(name.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    buffer_free(&name);
}

static int replace(const char *path, const struct stat *old, const void *bytes, size_t length)
{
    Buffer temporary = {0};
    int file = create_beside(path, &temporary);
    int error = file < 0 ? errno : 0;
    if (file >= 0) {
        if (old)
            take_over_access(file, old);
        /* Writing closes the copy, and the lock has to last until the file is renamed. */
        int copy = fcntl(file, F_DUPFD_CLOEXEC, 0);
        error = copy < 0 ? errno : write_all(copy, bytes, length);
        if (!error && rename(temporary.data, path) != 0)
            error = errno;
        if (error)
            unlink(temporary.data);
        else
            sync_folder_of(path);
        close(file);
    }
    buffer_free(&temporary);
    return error;
}

/* Renaming would cut a symbolic link. Not realpath, which needs the target to exist. */
static char *follow_links(const char *path)
{
    char *name = copy_string(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(name, target, sizeof target);
        if (length <= 0)
            break;
        Buffer next = {0};
        buffer_add(&next, name, target[0] == '/' ? 0 : (size_t)(path_name(name) - name));
        buffer_add(&next, target, (size_t)length);
        free(name);
        name = buffer_take(&next);
    }
    return name;
}

/* Sets `old->st_mode` to 0 if there is no file yet. Renaming would get past a read-only one. */
static int look_before_writing(const char *path, struct stat *old)
{
    if (stat(path, old) != 0) {
        old->st_mode = 0;
        return errno == ENOENT ? 0 : errno;
    }
    if (S_ISDIR(old->st_mode))
        return EISDIR;
    return access(path, W_OK) == 0 ? 0 : errno;
}

static bool is_device_or_pipe(const struct stat *about)
{
    return about->st_mode && !S_ISREG(about->st_mode);
}

int platform_write_file(const char *path, const void *bytes, size_t length)
{
    struct stat old;
    int error = look_before_writing(path, &old);
    if (error)
        return error;
    if (is_device_or_pipe(&old)) {
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? errno : write_all(file, bytes, length);
    }
    char *target = follow_links(path);
    error = replace(target, old.st_mode ? &old : NULL, bytes, length);
    free(target);
    return error;
}

int platform_check_writable(const char *path)
{
    struct stat old;
    int error = look_before_writing(path, &old);
    if (error || is_device_or_pipe(&old))
        return error;
    char *target = follow_links(path);
    Buffer temporary = {0};
    int file = create_beside(target, &temporary);
    if (file < 0) {
        error = errno;
    } else {
        unlink(temporary.data);
        close(file);
    }
    buffer_free(&temporary);
    free(target);
    return error;
}

bool platform_would_replace(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

int platform_rename(const char *from, const char *to)
{
    struct stat about;
    if (lstat(to, &about) == 0)
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}

char *platform_find_file(const char *path)
{
    struct stat about;
    if (lstat(path, &about) == 0)
        return copy_string(path);
    const char *name = path_name(path);
    Buffer found = {0};
    buffer_add(&found, path, (size_t)(name - path));
    struct dirent **entries = NULL;
    int count = scandir(found.length ? found.data : ".", &entries, NULL, alphasort);
    bool matched = false;
    for (int i = 0; i < count; i++) {
        if (!matched && strcasecmp(entries[i]->d_name, name) == 0) {
            buffer_add_text(&found, entries[i]->d_name);
            matched = true;
        }
        free(entries[i]);
    }
    free(entries);
    if (matched)
        return buffer_take(&found);
    buffer_free(&found);
    return NULL;
}

char *platform_absolute_path(const char *path)
{
    char *absolute = realpath(path, NULL);
    return absolute ? absolute : copy_string(path);
}

const char *platform_shown_path(const char *path)
{
    return path;
}

double platform_file_time(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return -1;
    return (double)about.st_mtim.tv_sec + (double)about.st_mtim.tv_nsec / 1e9;
}

const char *platform_error_text(int error)
{
    return strerror(error);
}
