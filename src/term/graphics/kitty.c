/* Every command has q=2, which silences the terminal, and C=1 keeps its cursor still. */
#include "term/graphics/kitty.h"

#include <stdlib.h>
#include <string.h>

#include "term/graphics/deflate.h"

enum {
    FIRST_IMAGE = 2,
    CHUNK_SIZE = 4096 / 4 * 3, /* before base 64 */
};

static void add_base_64(struct bytes *bytes, const char *data, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;

        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < count ? (uint8_t)data[i] : 0);
        for (size_t i = 0; i < 4; i++)
            bytes_add(bytes, at + i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

static struct bytes packed(const struct kitty_block *block)
{
    const struct rect area = block->area;
    uint32_t *pixels = malloc((size_t)area.width * (size_t)area.height * sizeof *pixels);
    struct bytes bytes = {.is_spoilt = !pixels};

    for (int y = 0; pixels && y < area.height; y++) {
        const uint32_t *row = raster_at(block->raster, area.x, area.y + y);

        for (int x = 0; x < area.width; x++)
            pixels[y * area.width + x] =
                row[x] << 8 | (row[x] == block->clear || row[x] == PIXEL_CLEAR ? 0 : 0xFF);
    }
    if (pixels)
        deflate_pixels(&bytes, pixels, (struct size){area.width, area.height});
    free(pixels);
    return bytes;
}

/* Goes on with a command that has been begun. */
static void add_pixels(struct bytes *bytes, const struct kitty_block *block)
{
    struct bytes data = packed(block);

    bytes->is_spoilt |= data.is_spoilt;
    bytes_add_number(bytes, ",o=z,s=", block->area.width);
    bytes_add_number(bytes, ",v=", block->area.height);
    for (size_t at = 0; at < data.count; at += CHUNK_SIZE) {
        const bool has_more = data.count - at > CHUNK_SIZE;

        bytes_add_number(bytes, at == 0 ? ",m=" : "\033\\\033_Gq=2,m=", has_more);
        bytes_add(bytes, ';');
        add_base_64(bytes, data.data + at, has_more ? CHUNK_SIZE : data.count - at);
    }
    bytes_free(&data);
}

/* The version with those pixels; else an unused one, or the one that has been unseen longest. */
static int version_for(const struct kitty_place *place, uint64_t hash)
{
    int index = 0;

    while (index < KITTY_VERSIONS - 1 && place->latest[index].image &&
           place->latest[index].hash != hash)
        index++;
    return index;
}

/* The new image is shown before the old one is hidden, so that nothing flickers. */
void kitty_encode(struct bytes *bytes, struct kitty_place *place, const struct kitty_block *block)
{
    const int index = version_for(place, block->hash);
    const struct kitty_version old = place->latest[index];
    const bool is_kept = old.image && old.hash == block->hash;
    const int image = old.image ? old.image : FIRST_IMAGE + block->number * KITTY_VERSIONS + index;

    if (is_kept && index == 0)
        return;
    bytes_add_move(bytes, (struct point){block->cells.x, block->cells.y});
    bytes_add_number(bytes, is_kept ? "\033_Ga=p,q=2,C=1,i=" : "\033_Ga=T,q=2,C=1,i=", image);
    bytes_add_number(bytes, ",c=", block->cells.width);
    bytes_add_number(bytes, ",r=", block->cells.height);
    if (!is_kept)
        add_pixels(bytes, block);
    if (index > 0)
        bytes_add_number(bytes, "\033\\\033_Ga=d,q=2,d=i,i=", place->latest[0].image);
    bytes_add_text(bytes, "\033\\");
    memmove(&place->latest[1], &place->latest[0], (size_t)index * sizeof *place->latest);
    place->latest[0] = (struct kitty_version){block->hash, image};
}
