/* Bytes on their way to the terminal. */
#ifndef TERM_BYTES_H
#define TERM_BYTES_H

#include <stdbool.h>
#include <stddef.h>

#include "draw/geometry.h"

/* It starts zeroed. Once memory has failed it is spoilt, and must not be sent. */
struct bytes {
    char *data;
    size_t count, capacity;
    bool is_spoilt;
};

bool bytes_grow(struct bytes *bytes);
void bytes_free(struct bytes *bytes);

static inline void bytes_add(struct bytes *bytes, int byte)
{
    if (bytes->count < bytes->capacity || bytes_grow(bytes))
        bytes->data[bytes->count++] = (char)byte;
}

void bytes_add_text(struct bytes *bytes, const char *text);

/* Adds some text and then a number, which is not negative. */
void bytes_add_number(struct bytes *bytes, const char *before, int number);

/* Adds the code that moves the cursor. */
void bytes_add_move(struct bytes *bytes, struct point to);

/* Each writes to standard output. The first leaves the bytes empty. */
void bytes_send(struct bytes *bytes);
void bytes_send_text(const char *text);

#endif
