#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FIRST_CAPACITY = 4096,
};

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
        if (count < 0)
            return errno;
        contents->size += (size_t)count;
        contents->bytes[contents->size] = '\0';
        if (count == 0)
            break;
    }
    return 0;
}

int file_read(const char *path, size_t limit, struct contents *contents)
{
    const int descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY);

    *contents = (struct contents){NULL, 0};
    if (descriptor < 0)
        return errno;

    const int error = read_all(descriptor, limit, contents);
    close(descriptor);
    if (error) {
        free(contents->bytes);
        *contents = (struct contents){NULL, 0};
    }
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
        if (count < 0)
            return errno;
        text += count;
        left -= (size_t)count;
    }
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
