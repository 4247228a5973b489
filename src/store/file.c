#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/ascii.h"

enum {
    FIRST_CAPACITY = 4096,
    LOCK_TRIES = 2000, /* a millisecond apart */
};

static const struct {
    const char *variable, *under_home, *ours;
} folders[] = {
    [FOLDER_GAMES] = {"XDG_DATA_HOME", "/.local/share", "tavoliere/games"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state", "tavoliere"},
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "tavoliere"},
};

int folders_path(enum folder folder, const char *name, struct path *path)
{
    const char *base = getenv(folders[folder].variable);
    const char *middle = "";

    if (!base || base[0] != '/') { /* XDG says to ignore a relative path */
        base = getenv("HOME");
        middle = folders[folder].under_home;
    }
    path->text[0] = '\0';
    if (!base || !*base)
        return ERROR_NO_HOME;

    const int length =
        snprintf(path->text, PATH_SIZE, "%s%s/%s/%s", base, middle, folders[folder].ours, name);
    return length < PATH_SIZE ? 0 : ENAMETOOLONG;
}

int folders_make(const struct path *file)
{
    struct path folder = *file;
    struct stat info;

    for (char *slash = folder.text; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (stat(folder.text, &info) != 0 && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

bool folders_is_record_name(const char *name)
{
    const char *dot = strrchr(name, '.');

    return name[0] != '.' && dot && ascii_same(dot, ".txt");
}

static int read_all(int descriptor, size_t limit, struct contents *contents)
{
    for (size_t capacity = 0; contents->size < limit;) {
        if (contents->size == capacity) {
            capacity = capacity ? 2 * capacity : FIRST_CAPACITY;
            capacity = capacity < limit ? capacity : limit;

            char *bytes = realloc(contents->bytes, capacity + 1);
            if (!bytes)
                return ENOMEM;
            contents->bytes = bytes;
        }

        const ssize_t count =
            read(descriptor, contents->bytes + contents->size, capacity - contents->size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return errno;
        contents->size += (size_t)count;
        contents->bytes[contents->size] = '\0';
        if (count == 0)
            break;
    }
    return 0;
}

int file_read_open(int descriptor, size_t limit, struct contents *contents)
{
    *contents = (struct contents){NULL, 0};

    const int error = read_all(descriptor, limit, contents);
    if (error) {
        free(contents->bytes);
        *contents = (struct contents){NULL, 0};
    }
    return error;
}

int file_read(const char *path, size_t limit, struct contents *contents)
{
    const int descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY);

    *contents = (struct contents){NULL, 0};
    if (descriptor < 0)
        return errno;

    const int error = file_read_open(descriptor, limit, contents);
    close(descriptor);
    return error;
}

int file_read_regular(const char *path, size_t limit, struct contents *contents)
{
    struct stat info;

    *contents = (struct contents){NULL, 0};
    if (stat(path, &info) != 0)
        return errno;
    if (!S_ISREG(info.st_mode))
        return S_ISDIR(info.st_mode) ? EISDIR : EINVAL;
    return file_read(path, limit, contents);
}

static int write_all(int descriptor, const char *text)
{
    for (size_t left = strlen(text); left;) {
        const ssize_t count = write(descriptor, text, left);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return errno;
        text += count;
        left -= (size_t)count;
    }
    return 0;
}

/* A file system that cannot sync is no reason to leave a game unsaved. */
static int sync_to_disk(int descriptor)
{
    while (fsync(descriptor) != 0) {
        /* NOLINTNEXTLINE(misc-redundant-expression): the last two differ on macOS */
        if (errno == EINVAL || errno == ENOSYS || errno == ENOTSUP || errno == EOPNOTSUPP)
            return 0;
        if (errno != EINTR)
            return errno;
    }
#ifdef F_FULLFSYNC /* on macOS, fsync leaves the data in the drive's cache */
    if (fcntl(descriptor, F_FULLFSYNC) != 0 && errno == EIO)
        return EIO;
#endif
    return 0;
}

int file_append_line(const char *path, const char *heading, const char *line)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK, 0666);
    char last = '\n';

    if (descriptor < 0)
        return errno;

    const off_t size = lseek(descriptor, 0, SEEK_END);
    int error = size == 0 ? write_all(descriptor, heading) : 0;
    if (size > 0 && pread(descriptor, &last, 1, size - 1) == 1 && last != '\n')
        error = write_all(descriptor, "\n");
    if (!error)
        error = write_all(descriptor, line);
    close(descriptor);
    return error;
}

/* A file's folder, with its closing slash. */
static struct path folder_of(const struct path *file)
{
    struct path folder = *file;
    char *slash = strrchr(folder.text, '/');

    *(slash ? slash + 1 : folder.text) = '\0';
    return folder;
}

int file_write_temporary(const struct path *beside, const char *text, struct path *temporary)
{
    if (snprintf(temporary->text, PATH_SIZE, "%s" TEMPORARY_PREFIX "XXXXXX",
                 folder_of(beside).text) >= PATH_SIZE)
        return ENAMETOOLONG;

    const int descriptor = mkstemp(temporary->text);
    if (descriptor < 0)
        return errno;

    int error = write_all(descriptor, text);
    if (!error)
        error = sync_to_disk(descriptor);
    if (close(descriptor) != 0 && !error)
        error = errno;
    if (error)
        unlink(temporary->text);
    return error;
}

void file_sync_folder(const struct path *file)
{
    const int descriptor = open(folder_of(file).text, O_RDONLY);

    if (descriptor < 0)
        return;
    sync_to_disk(descriptor);
    close(descriptor);
}

/*
 * The wait for a lock is limited, since the instance that holds it may be stopped. A file system
 * with no locks counts as having given one.
 */
bool file_lock(int descriptor)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (fcntl(descriptor, F_SETLK, &lock) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
        nanosleep(&(struct timespec){0, 1000 * 1000}, NULL);
    }
    return false;
}

/* Locks the file that a path names. ESTALE if it was replaced during the wait. */
static int lock_named(const struct path *path, int descriptor)
{
    struct stat opened;
    struct stat named;

    if (fstat(descriptor, &opened) != 0)
        return errno;
    if (!S_ISREG(opened.st_mode))
        return EINVAL;
    if (!(opened.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) /* read-only, even for root */
        return EACCES;
    if (!file_lock(descriptor))
        return EBUSY;
    return stat(path->text, &named) == 0 && named.st_ino == opened.st_ino ? 0 : ESTALE;
}

int file_open_locked(const struct path *path, int *descriptor)
{
    int error = ESTALE;

    for (int tries = 0; error == ESTALE && tries < LOCK_TRIES; tries++) {
        *descriptor = open(path->text, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY, 0666);
        if (*descriptor < 0)
            return errno;
        error = lock_named(path, *descriptor);
        if (error)
            close(*descriptor);
    }
    return error;
}

static struct path followed(const struct path *path)
{
    struct path target = *path;
    char *real = realpath(path->text, NULL);

    if (real && strlen(real) < PATH_SIZE)
        memcpy(target.text, real, strlen(real) + 1);
    free(real);
    return target;
}

int file_replace(const struct path *path, const char *text)
{
    struct path temporary;
    struct stat old;
    const struct path target = followed(path);
    int error = file_write_temporary(&target, text, &temporary);

    if (error)
        return error;
    if (stat(target.text, &old) == 0)
        chmod(temporary.text, old.st_mode & 0777); /* it fails where files have no modes */
    if (rename(temporary.text, target.text) != 0) {
        error = errno;
        unlink(temporary.text);
    }
    return error;
}
