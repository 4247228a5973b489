#include "support/images.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static struct raster clear_raster(int width, int height)
{
    const struct raster raster = {{0, 0, width, height},
                                  calloc((size_t)width * (size_t)height + 1, sizeof(uint32_t))};

    CHECK(raster.pixels != NULL && width > 0 && height > 0);
    for (int i = 0; i < width * height; i++)
        raster.pixels[i] = PIXEL_CLEAR;
    return raster;
}

static int number_after(const char **text, const char *before)
{
    char *end = NULL;

    CHECK(strncmp(*text, before, strlen(before)) == 0);

    const long number = strtol(*text + strlen(before), &end, 10);
    CHECK(end > *text + strlen(before));
    *text = end;
    return (int)number;
}

static uint32_t read_colour(const char **text)
{
    uint32_t colour = 0;

    CHECK_INT(number_after(text, ";"), 2);
    for (int i = 0; i < 3; i++) {
        const int part = number_after(text, ";");

        CHECK(part >= 0 && part <= 100);
        colour = colour << 8 | (uint32_t)(part * 255 + 50) / 100;
    }
    return colour;
}

static void paint_column(struct raster raster, struct point at, int bits, uint32_t colour)
{
    CHECK(bits >= 0 && bits < 64 && at.x < raster.area.width && at.y < raster.area.height);
    for (int y = 0; y < 6; y++)
        if (bits >> y & 1)
            *raster_at(raster, at.x, at.y + y) = colour;
}

struct raster images_read_sixel(const char *text, int registers, bool fills_last_band)
{
    const int width = number_after(&text, "9;1q\"1;1;");
    const int height = number_after(&text, ";");
    const struct raster raster = clear_raster(width, (height + 5) / 6 * 6);
    uint32_t colours[256] = {0};
    int colour = 0;

    CHECK(raster.area.width <= 1000 && raster.area.height <= 1000); /* as in xterm */
    for (struct point at = {0, 0}; *text;) {
        if (*text == '#') {
            colour = number_after(&text, "#");
            CHECK(colour >= 0 && colour < registers);
            if (*text == ';')
                colours[colour] = read_colour(&text);
        } else if (*text == '$' || *text == '-') {
            at = (struct point){0, at.y + (*text++ == '-' ? 6 : 0)};
        } else {
            for (int count = *text == '!' ? number_after(&text, "!") : 1; count > 0;
                 count--, at.x++)
                paint_column(raster, at, *text - '?', colours[colour]);
            text++;
        }
    }
    for (int i = width * height; fills_last_band && i < width * raster.area.height; i++)
        raster.pixels[i] = colours[0];
    return raster;
}

/* Bits, the lowest of each byte first, straight from base 64. */
struct reader {
    const char *text;
    size_t length, at;
};

static int read_bit(struct reader *reader)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t place = reader->at++ ^ 7;

    CHECK(place / 6 < reader->length);

    const char *digit = strchr(digits, reader->text[place / 6]);
    CHECK(digit != NULL);
    return (int)(digit - digits) >> (5 - place % 6) & 1;
}

static int read_bits(struct reader *reader, int count)
{
    int bits = 0;

    for (int i = 0; i < count; i++)
        bits |= read_bit(reader) << i;
    return bits;
}

static int read_code(struct reader *reader, int code, int count)
{
    while (count-- > 0)
        code = 2 * code + read_bit(reader);
    return code;
}

static int read_symbol(struct reader *reader)
{
    int code = read_code(reader, 0, 7);

    if (code < 0x18)
        return 256 + code;
    code = read_code(reader, code, 1);
    if (code < 0xC8)
        return code < 0xC0 ? code - 0x30 : 280 + code - 0xC0;
    return 144 + read_code(reader, code, 1) - 0x190;
}

/* Each code starts where the one before ends, and every `group` of them has one more extra bit. */
static int read_amount(struct reader *reader, int code, int least, int group)
{
    for (int i = 0; i < code; i++)
        least += 1 << max_of(i / group - 1, 0);
    return least + read_bits(reader, max_of(code / group - 1, 0));
}

static void inflate(struct reader *reader, uint8_t bytes[], int size)
{
    uint32_t sums[2] = {1, 0};
    int count = 0;

    CHECK_INT(read_bits(reader, 16), 0x0178);
    CHECK_INT(read_bits(reader, 3), 3);
    for (int symbol; (symbol = read_symbol(reader)) != 256;) {
        const int length = symbol < 256 ? 1 : read_amount(reader, symbol - 257, 3, 4);
        const int distance = symbol < 256 ? 0 : read_amount(reader, read_code(reader, 0, 5), 1, 2);

        CHECK(symbol < 285 && count + length <= size && distance <= count);
        for (const int end = count + length; count < end; count++) {
            bytes[count] = distance ? bytes[count - distance] : (uint8_t)symbol;
            sums[0] = (sums[0] + bytes[count]) % 65521;
            sums[1] = (sums[1] + sums[0]) % 65521;
        }
    }
    CHECK_INT(count, size);
    reader->at = (reader->at + 7) / 8 * 8;
    for (int shift = 24; shift >= 0; shift -= 8)
        CHECK_INT(read_bits(reader, 8), (sums[1] << 16 | sums[0]) >> shift & 0xFF);
    CHECK_INT(reader->length, (reader->at / 8 + 2) / 3 * 4);
}

struct raster images_read_kitty(const char *text, struct size size)
{
    const struct raster raster = clear_raster(size.width, size.height);
    const uint8_t *bytes = (uint8_t *)raster.pixels;

    inflate(&(struct reader){text, strlen(text), 0}, (uint8_t *)raster.pixels,
            4 * size.width * size.height);
    for (int i = 0; i < size.width * size.height; i++, bytes += 4) {
        CHECK(bytes[3] == 0 || bytes[3] == 0xFF);
        raster.pixels[i] =
            (uint32_t)(bytes[3] ? bytes[0] << 16 | bytes[1] << 8 | bytes[2] : PIXEL_CLEAR);
    }
    return raster;
}
