#include "base/decode.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
};

enum encoding {
    EIGHT_BIT,
    UTF16_LITTLE,
    UTF16_BIG,
};

struct source {
    const unsigned char *at, *end;
    enum encoding encoding;
};

/* Where Latin-1 has control characters, Windows has these. */
static const uint32_t windows_extras[] = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/* With no mark, UTF-16 still shows in the zero half of an ASCII first character. */
static enum encoding guess_encoding(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return EIGHT_BIT;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0)
        return UTF16_LITTLE;
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0 ? UTF16_BIG : EIGHT_BIT;
}

/* Half a unit at the end gives 0, like a NUL: neither is text. */
static uint32_t next_unit(struct source *source)
{
    const unsigned char *at = source->at;

    if (source->end - at < 2)
        return 0;
    source->at += 2;
    return source->encoding == UTF16_BIG ? (uint32_t)at[0] << 8 | at[1]
                                         : (uint32_t)at[1] << 8 | at[0];
}

static uint32_t next_utf16(struct source *source)
{
    const uint32_t high = next_unit(source);

    if (high < 0xD800 || high > 0xDFFF)
        return high;

    const uint32_t low = next_unit(source);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return 0;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* UTF-8 where it is valid and Latin-1 where it is not, since pasting can mix the two. */
static uint32_t next_eight_bit(struct source *source)
{
    const uint32_t byte = *source->at;
    const size_t left = (size_t)(source->end - source->at);
    char window[UTF8_MOST_BYTES + 1] = "";
    const char *after = window;

    memcpy(window, source->at, left < UTF8_MOST_BYTES ? left : UTF8_MOST_BYTES);
    const uint32_t code = utf8_next(&after);
    source->at += after - window;
    if (after - window > 1)
        return code;
    return byte >= 0x80 && byte < 0xA0 ? windows_extras[byte - 0x80] : byte;
}

char *decode_text(const void *bytes, size_t size, bool *is_binary)
{
    struct source source = {bytes, (const unsigned char *)bytes + size,
                            guess_encoding(bytes, size)};
    char *text = malloc(3 * size + 1); /* the most that one byte can grow */
    char *end = text;
    uint32_t previous = 0;

    *is_binary = false;
    if (!text)
        return NULL;
    while (source.at < source.end) {
        const uint32_t code =
            source.encoding == EIGHT_BIT ? next_eight_bit(&source) : next_utf16(&source);

        if (code == 0) {
            free(text);
            *is_binary = true;
            return NULL;
        }
        if (code != BYTE_ORDER_MARK && !(code == '\n' && previous == '\r'))
            end += utf8_encode(code == '\r' ? '\n' : code, end);
        previous = code;
    }
    *end = '\0';
    return text;
}

char *decode_lines(const void *bytes, size_t size)
{
    bool is_binary = false;
    char *text = decode_text(bytes, size, &is_binary);
    unsigned char *mended = is_binary ? malloc(size + 1) : NULL;

    if (!mended)
        return text;
    /* A first byte that is ASCII keeps what is left from being taken for UTF-16. */
    mended[0] = ' ';
    for (size_t i = 0; i < size; i++)
        mended[i + 1] =
            ((const unsigned char *)bytes)[i] ? ((const unsigned char *)bytes)[i] : '\n';
    text = decode_text(mended, size + 1, &is_binary);
    free(mended);
    return text;
}
