#include "base/decode.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
};

/* Moves a line down to `to`, less any byte-order mark. Returns its new end, or NULL if it is bad.
 */
static char *move_line(char *to, const char *line, const char *end)
{
    while (line < end) {
        const char *start = line;
        const uint32_t code = utf8_next(&line);

        if (code == 0 || (code == UTF8_INVALID && line == start + 1))
            return NULL;
        if (code != BYTE_ORDER_MARK)
            to += utf8_encode(code, to);
    }
    return to;
}

char *decode_text(const void *bytes, size_t size, size_t *bad_line)
{
    char *text = calloc(size + 1, 1);
    char *to = text;

    *bad_line = 0;
    if (!text || size == 0)
        return text;
    memcpy(text, bytes, size);
    for (size_t at = 0, number = 1; at < size; number++) {
        const char *line = text + at;

        while (at < size && text[at] != '\n' && text[at] != '\r')
            at++;

        char *end = move_line(to, line, text + at);
        if (end)
            to = end;
        else if (*bad_line == 0)
            *bad_line = number;
        if (at < size) {
            at += text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
            *to++ = '\n';
        }
    }
    *to = '\0';
    return text;
}
