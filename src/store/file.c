#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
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
