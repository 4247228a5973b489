#include "term/bytes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    FIRST_CAPACITY = 256,
};

bool bytes_grow(struct bytes *bytes)
{
    const size_t capacity = bytes->capacity ? 2 * bytes->capacity : FIRST_CAPACITY;
    char *data = bytes->is_spoilt ? NULL : realloc(bytes->data, capacity);

    if (data)
        *bytes = (struct bytes){data, bytes->count, capacity, false};
    else
        bytes->is_spoilt = true;
    return data != NULL;
}

void bytes_free(struct bytes *bytes)
{
    free(bytes->data);
    *bytes = (struct bytes){.data = NULL};
}

void bytes_add_text(struct bytes *bytes, const char *text)
{
    while (*text)
        bytes_add(bytes, *text++);
}

void bytes_add_number(struct bytes *bytes, const char *before, int number)
{
    char digits[12];
    int count = 0;

    bytes_add_text(bytes, before);
    do
        digits[count++] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    while (count > 0)
        bytes_add(bytes, digits[--count]);
}

void bytes_add_move(struct bytes *bytes, struct point to)
{
    bytes_add_number(bytes, "\033[", to.y + 1);
    bytes_add_number(bytes, ";", to.x + 1);
    bytes_add(bytes, 'H');
}

/* Another program may have left the terminal non-blocking. */
static void await_room(void)
{
    fd_set streams;

    FD_ZERO(&streams);
    FD_SET(STDOUT_FILENO, &streams);
    select(STDOUT_FILENO + 1, NULL, &streams, NULL, NULL);
}

static void send_all(const char *data, size_t count)
{
    for (size_t sent = 0; sent < count;) {
        const ssize_t written = write(STDOUT_FILENO, data + sent, count - sent);

        if (written >= 0)
            sent += (size_t)written;
        else if (errno == EAGAIN)
            await_room();
        else if (errno != EINTR)
            return;
    }
}

void bytes_send(struct bytes *bytes)
{
    if (!bytes->is_spoilt)
        send_all(bytes->data, bytes->count);
    bytes->count = 0;
    bytes->is_spoilt = false;
}

void bytes_send_text(const char *text)
{
    send_all(text, strlen(text));
}
