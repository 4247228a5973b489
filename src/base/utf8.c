#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
};

static size_t sequence_length(unsigned lead)
{
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

static size_t encoded_length(uint32_t code)
{
    if (code < 0x800)
        return code < 0x80 ? 1 : 2;
    return code < 0x10000 ? 3 : 4;
}

uint32_t utf8_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;

    *text += bytes[0] != '\0';
    if (bytes[0] < 0x80)
        return bytes[0];

    const size_t length = sequence_length(bytes[0]);
    uint32_t code = bytes[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (encoded_length(code) != length || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID;
    *text += length - 1;
    return code;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MOST_BYTES])
{
    static const uint32_t leads[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = encoded_length(code);

    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[length] | code);
    return length;
}

bool utf8_append(char *text, size_t size, uint32_t code)
{
    const size_t used = strlen(text);

    if (used + encoded_length(code) >= size)
        return false;
    text[used + utf8_encode(code, text + used)] = '\0';
    return true;
}

bool utf8_is_control(uint32_t code)
{
    const bool separates_or_reorders =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);

    return code < 0x20 || (code >= 0x7F && code < 0xA0) || separates_or_reorders;
}

/* Copies a line to `to`, less any byte-order mark. Returns its new end; NULL for a bad line. */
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

char *utf8_decode_text(const void *bytes, size_t size, size_t *bad_line)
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
