#include "store/catalogue.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEAD_SIZE = 4095, /* enough for a record's tags */
    DAY = 24 * 60 * 60,
};

static int newest_first(const void *left, const void *right)
{
    const struct catalogue_entry *a = left;
    const struct catalogue_entry *b = right;

    if (a->played.tv_sec != b->played.tv_sec)
        return a->played.tv_sec < b->played.tv_sec ? 1 : -1;
    if (a->played.tv_nsec != b->played.tv_nsec)
        return a->played.tv_nsec < b->played.tv_nsec ? 1 : -1;
    return strcmp(b->name, a->name);
}

static int add_entry(struct catalogue *catalogue, const char *name, const struct stat *info)
{
    const size_t count = catalogue->count;

    if ((count & (count - 1)) == 0) { /* the array is full at each power of two */
        struct catalogue_entry *entries =
            realloc(catalogue->entries, (count ? 2 * count : 1) * sizeof *entries);
        if (!entries)
            return ENOMEM;
        catalogue->entries = entries;
    }

    char *copy = strdup(name);
    if (!copy)
        return ENOMEM;
    catalogue->entries[catalogue->count++] =
        (struct catalogue_entry){copy, info->st_mtim, info->st_ino, info->st_size};
    return 0;
}

/* A save that was killed half way leaves its temporary file. */
static void remove_if_abandoned(int folder, const char *name)
{
    struct stat info;

    if (strncmp(name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0 &&
        fstatat(folder, name, &info, 0) == 0 && info.st_mtime < time(NULL) - DAY)
        unlinkat(folder, name, 0);
}

static int visit(struct catalogue *catalogue, int folder, const char *name)
{
    struct stat info;

    remove_if_abandoned(folder, name);
    if (!folders_is_record_name(name))
        return 0;
    if (fstatat(folder, name, &info, 0) == 0)
        return S_ISREG(info.st_mode) ? add_entry(catalogue, name, &info) : 0;
    /* A broken link is no fault of the folder's, nor is a file that has just been deleted. */
    return fstatat(folder, name, &info, AT_SYMLINK_NOFOLLOW) == 0 || errno == ENOENT ? 0 : errno;
}

static int visit_all(struct catalogue *catalogue, DIR *folder)
{
    for (int error = 0;;) {
        errno = 0; /* only this tells readdir's failure from the end */

        const struct dirent *entry = readdir(folder);
        const int latest = entry ? visit(catalogue, dirfd(folder), entry->d_name) : errno;
        error = error ? error : latest;
        if (!entry)
            return error;
    }
}

int catalogue_read(struct catalogue *catalogue)
{
    struct path path;
    int error = folders_path(FOLDER_GAMES, "", &path);
    DIR *folder = error ? NULL : opendir(path.text);

    *catalogue = (struct catalogue){NULL, 0};
    if (error)
        return error;
    if (!folder)
        return errno == ENOENT ? 0 : errno;
    error = visit_all(catalogue, folder);
    closedir(folder);
    if (catalogue->count)
        qsort(catalogue->entries, catalogue->count, sizeof *catalogue->entries, newest_first);
    return error;
}

void catalogue_free(struct catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->count; i++)
        free(catalogue->entries[i].name);
    free(catalogue->entries);
    *catalogue = (struct catalogue){NULL, 0};
}

size_t catalogue_find(const struct catalogue *catalogue, const struct catalogue_entry *entry)
{
    const struct catalogue_entry *found =
        catalogue->count
            ? bsearch(entry, catalogue->entries, catalogue->count, sizeof *entry, newest_first)
            : NULL;

    return found && found->node == entry->node && found->size == entry->size
               ? (size_t)(found - catalogue->entries)
               : catalogue->count;
}

struct path catalogue_path(const struct catalogue *catalogue, size_t index)
{
    struct path path;

    folders_path(FOLDER_GAMES, catalogue->entries[index].name, &path);
    return path;
}

bool catalogue_is_finished(const struct catalogue *catalogue, size_t index)
{
    static const char tag[] = "\n[Result \"";
    struct contents start;

    if (file_read(catalogue_path(catalogue, index).text, HEAD_SIZE, &start) != 0)
        return false;

    const char *result = strstr(start.bytes, tag);
    const bool is_finished = result && (result[strlen(tag)] == '0' || result[strlen(tag)] == '1');
    free(start.bytes);
    return is_finished;
}
