/* Only whole pixels are matched: with those to the left, above, or after this colour's last. */
#include "term/graphics/deflate.h"

enum {
    PIXEL_SIZE = 4,
    LONGEST_MATCH = 256 / PIXEL_SIZE,
    FURTHEST_MATCH = 32768 / PIXEL_SIZE,
    END_OF_BLOCK = 256,
    SEEN_BITS = 10,
    ADLER_MODULUS = 65521,
};

struct packer {
    struct bytes *bytes;
    uint32_t bits;
    int count;
};

/* In pixels. */
struct match {
    int length, distance;
};

static void put_bits(struct packer *packer, int bits, int count)
{
    packer->bits |= (uint32_t)bits << packer->count;
    for (packer->count += count; packer->count >= 8; packer->count -= 8) {
        bytes_add(packer->bytes, (int)(packer->bits & 0xFF));
        packer->bits >>= 8;
    }
}

/* A Huffman code goes with its highest bit first, unlike all else. */
static void put_code(struct packer *packer, int code, int count)
{
    code = (code & 0x5555) << 1 | (code >> 1 & 0x5555);
    code = (code & 0x3333) << 2 | (code >> 2 & 0x3333);
    code = (code & 0x0F0F) << 4 | (code >> 4 & 0x0F0F);
    code = (code & 0x00FF) << 8 | code >> 8;
    put_bits(packer, code >> (16 - count), count);
}

static void put_symbol(struct packer *packer, int symbol)
{
    if (symbol < 144)
        put_code(packer, 0x30 + symbol, 8);
    else if (symbol < 256)
        put_code(packer, 0x190 + symbol - 144, 9);
    else if (symbol < 280)
        put_code(packer, symbol - 256, 7);
    else
        put_code(packer, 0xC0 + symbol - 280, 8);
}

/* Lengths and distances are coded as a few leading bits and a count of the others, which follow. */
static int extra_bits(int value, int leading)
{
    int extra = 0;

    while (value >> extra >> leading)
        extra++;
    return extra;
}

static void put_match(struct packer *packer, struct match match)
{
    const int length = PIXEL_SIZE * match.length - 3;
    const int distance = PIXEL_SIZE * match.distance - 1;
    const int length_bits = extra_bits(length, 3);
    const int distance_bits = extra_bits(distance, 2);

    put_symbol(packer, END_OF_BLOCK + 1 + 4 * length_bits + (length >> length_bits));
    put_bits(packer, length & ((1 << length_bits) - 1), length_bits);
    put_code(packer, 2 * distance_bits + (distance >> distance_bits), 5);
    put_bits(packer, distance & ((1 << distance_bits) - 1), distance_bits);
}

static struct match longer_match(struct match best, const uint32_t pixels[], int at, int count,
                                 int distance)
{
    const int most = min_of(count - at, LONGEST_MATCH);
    int length = 0;

    if (distance < 1 || distance > min_of(at, FURTHEST_MATCH) || best.length == most)
        return best;
    while (length < most && pixels[at + length] == pixels[at + length - distance])
        length++;
    return length > best.length ? (struct match){length, distance} : best;
}

static void put_checksum(struct bytes *bytes, const uint32_t pixels[], struct size size)
{
    uint64_t sum = 1;
    uint64_t sum_of_sums = 0;

    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++, pixels++) {
            sum_of_sums += sum += *pixels >> 24;
            sum_of_sums += sum += *pixels >> 16 & 0xFF;
            sum_of_sums += sum += *pixels >> 8 & 0xFF;
            sum_of_sums += sum += *pixels & 0xFF;
        }
        sum %= ADLER_MODULUS;
        sum_of_sums %= ADLER_MODULUS;
    }
    for (int shift = 24; shift >= 0; shift -= 8)
        bytes_add(bytes, (int)((sum_of_sums << 16 | sum) >> shift & 0xFF));
}

void deflate_pixels(struct bytes *bytes, const uint32_t pixels[], struct size size)
{
    const int count = size.width * size.height;
    struct packer packer = {bytes, 0, 0};
    int seen[1 << SEEN_BITS] = {0};

    put_bits(&packer, 0x0178, 16); /* zlib's header */
    put_bits(&packer, 3, 3);       /* the last block, with fixed codes */
    for (int at = 0; at < count;) {
        int *last = &seen[pixels[at] * 0x9E3779B1 >> (32 - SEEN_BITS)];
        struct match match = {0, 0};

        match = longer_match(match, pixels, at, count, 1);
        match = longer_match(match, pixels, at, count, size.width);
        match = longer_match(match, pixels, at, count, at - *last);
        *last = at;
        if (match.length > 0)
            put_match(&packer, match);
        else
            for (int shift = 24; shift >= 0; shift -= 8)
                put_symbol(&packer, (int)(pixels[at] >> shift & 0xFF));
        at += max_of(match.length, 1);
    }
    put_symbol(&packer, END_OF_BLOCK);
    put_bits(&packer, 0, 7);
    put_checksum(bytes, pixels, size);
}
