/*
 * No lock is held between saves, so a crash leaves none behind. A save locks the file just long
 * enough to see that it still holds what we know, and to rename the new text over it. If anything
 * is not as we left it, the file stays as it is and our game goes to a new one.
 */
#include "store/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

enum {
    MOST_NAMES = 1000, /* for games begun in the same second */
};

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool holds_what_we_know(const struct game_file *file, int descriptor)
{
    struct contents contents;
    struct stat opened;
    struct stat named;

    /* Another instance may have renamed its own text into place between our open and our lock. */
    if (fstat(descriptor, &opened) != 0 || stat(file->path.text, &named) != 0 ||
        !is_same_file(&opened, &named) ||
        file_read_open(descriptor, file->known.size + 1, &contents) != 0)
        return false;

    const bool is_same = contents.size == file->known.size &&
                         memcmp(contents.bytes, file->known.bytes, contents.size) == 0;
    free(contents.bytes);
    return is_same;
}

/* A locked descriptor of the file if it is still ours to replace, else -1. */
static int claim(struct game_file *file)
{
    const int descriptor = file->is_ours ? open(file->path.text, O_RDWR | O_NONBLOCK) : -1;

    if (descriptor < 0) {
        file->was_forked |= file->is_ours && errno != ENOENT;
        return -1;
    }
    if (file_lock(descriptor) && holds_what_we_know(file, descriptor))
        return descriptor;
    file->was_forked = true;
    close(descriptor);
    return -1;
}

/* Unlike rename, link never replaces a file. Where there are no links, looking first must do. */
static int publish(const struct path *temporary, const struct path *path)
{
    if (link(temporary->text, path->text) == 0)
        return 0;
    if (errno == EEXIST || access(path->text, F_OK) == 0)
        return EEXIST;
    return rename(temporary->text, path->text) == 0 ? 0 : errno;
}

uint64_t game_file_hash(const char *text)
{
    uint64_t hash = 0;

    while (*text)
        hash = random_hash(hash ^ (unsigned char)*text++);
    return hash;
}

struct copy_label game_file_copy_label(const struct game_file *file)
{
    struct copy_label label = {""};

    if (file->known.bytes && (!file->is_ours || file->was_forked))
        snprintf(label.text, sizeof label.text, "-copy-%08" PRIx32,
                 (uint32_t)game_file_hash(file->known.bytes));
    return label;
}

static int publish_with_new_name(struct game_file *file, const struct path *temporary)
{
    const struct copy_label label = game_file_copy_label(file);
    const time_t now = time(NULL);
    struct tm local = {0};
    char stamp[32];
    struct path path;
    int error = EEXIST;

    localtime_r(&now, &local);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    for (int number = 1; error == EEXIST && number <= MOST_NAMES; number++) {
        char name[128];

        if (number == 1)
            snprintf(name, sizeof name, "%s-%s%s.txt", stamp, file->game, label.text);
        else
            snprintf(name, sizeof name, "%s-%s%s-%d.txt", stamp, file->game, label.text, number);
        error = folders_path(FOLDER_GAMES, name, &path);
        if (!error)
            error = publish(temporary, &path);
    }
    if (error)
        return error;
    file->path = path;
    file->is_ours = true;
    return 0;
}

static void copy_time(int descriptor, const struct path *temporary)
{
    struct stat old;

    if (fstat(descriptor, &old) == 0)
        utimensat(AT_FDCWD, temporary->text, (struct timespec[]){old.st_mtim, old.st_mtim}, 0);
}

static int put_in_place(struct game_file *file, const struct path *temporary)
{
    const int descriptor = claim(file);
    int error = 0;

    if (descriptor >= 0 && file->keeps_time)
        copy_time(descriptor, temporary);
    if (descriptor < 0)
        error = publish_with_new_name(file, temporary);
    else if (rename(temporary->text, file->path.text) != 0)
        error = errno;
    if (descriptor >= 0)
        close(descriptor);
    if (descriptor < 0 || error)
        unlink(temporary->text);
    return error;
}

int game_file_store(struct game_file *file, const char *text)
{
    struct path folder;
    struct path temporary;

    if (strlen(text) > RECORD_MOST_BYTES) /* it could never be read back */
        return EFBIG;

    char *copy = strdup(text);
    int error = copy ? folders_path(FOLDER_GAMES, "", &folder) : ENOMEM;
    if (!error)
        error = folders_make(&folder);
    if (!error)
        error = file_write_temporary(&folder, text, &temporary);
    if (!error)
        error = put_in_place(file, &temporary);
    if (error) {
        free(copy);
        return error;
    }
    file_sync_folder(&folder);
    free(file->known.bytes);
    file->known = (struct contents){copy, strlen(text)};
    return 0;
}

bool game_file_is_writable(const struct game_file *file)
{
    return file->is_ours && faccessat(AT_FDCWD, file->path.text, W_OK, AT_EACCESS) == 0;
}

/* Notes where a game was read from, which may be "-". */
static void locate(struct game_file *file, const char *path)
{
    char *real = strcmp(path, "-") != 0 ? realpath(path, NULL) : NULL;
    struct path folder;
    struct stat ours;
    struct stat its;

    if (real && strlen(real) < PATH_SIZE) {
        char *name = strrchr(real, '/') + 1;
        const bool is_record = folders_is_record_name(name);

        memcpy(file->path.text, real, strlen(real) + 1);
        *name = '\0';
        file->is_ours = is_record && folders_path(FOLDER_GAMES, "", &folder) == 0 &&
                        stat(folder.text, &ours) == 0 && stat(real, &its) == 0 &&
                        is_same_file(&ours, &its);
    }
    free(real);
}

bool load_game(const char *path, const struct game *game, struct loaded_game *loaded,
               struct load_error *error)
{
    struct game_file file = {.was_forked = false};

    /* One byte more than the limit is enough for the reader to refuse it. */
    *error = (struct load_error){.system = file_read(path, RECORD_MOST_BYTES + 1, &file.known)};
    if (error->system ||
        !record_read(&loaded->record, game, file.known.bytes, file.known.size, &error->record)) {
        free(file.known.bytes);
        return false;
    }
    locate(&file, path);
    file.game = history_game(&loaded->record.history)->name;
    loaded->file = file;
    return true;
}

bool load_copy(struct loaded_game *copy, const struct loaded_game *loaded)
{
    const struct contents *known = &loaded->file.known;

    copy->file = loaded->file;
    copy->file.known.bytes = known->bytes ? malloc(known->size + 1) : NULL;
    if (copy->file.known.bytes)
        memcpy(copy->file.known.bytes, known->bytes, known->size + 1);
    else
        copy->file.is_ours = false;
    return record_copy(&copy->record, &loaded->record);
}

void load_free(struct loaded_game *loaded)
{
    record_free(&loaded->record);
    free(loaded->file.known.bytes);
    loaded->file.known.bytes = NULL;
}
