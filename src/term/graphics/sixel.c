/*
 * An image goes in bands, and each character paints some of a column's six pixels in the current
 * colour. A band takes up to six passes. Each paints all that is still wrong in a column with one
 * of the colours wanted there, which makes for longer runs than painting the right pixels alone.
 */
#include "term/graphics/sixel.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOT_BITS = 13,
    SLOTS = 1 << SLOT_BITS,
    MOST_COLOURS = SLOTS / 2,
    NO_COLOUR = UINT16_MAX,
    SHORTEST_REPEAT = 4,
};

/* An area's pixels as numbers of colours. */
struct image {
    struct size size;
    int colour_count;
    uint32_t colours[MOST_COLOURS]; /* a byte each for red, green and blue, in hundredths */
    uint16_t slots[SLOTS];          /* a hash table of their numbers, plus one */
    uint16_t pixels[];              /* band by band, and in each column by column */
};

/* The colours that are in the registers. */
struct layer {
    int first, count;
};

struct pen {
    struct bytes *bytes;
    int first_colour, colour;
    int bits, repeats; /* of the run that is not yet written */
};

static uint32_t in_hundredths(uint32_t pixel)
{
    uint32_t colour = 0;

    for (int shift = 0; shift < 24; shift += 8)
        colour |= ((pixel >> shift & 0xFF) * 100 + 127) / 255 << shift;
    return colour;
}

/* When even the table is full, the newest colour has to do. */
static uint16_t number_of(struct image *image, uint32_t pixel)
{
    const uint32_t colour = in_hundredths(pixel);
    uint32_t slot = colour * 0x9E3779B1 >> (32 - SLOT_BITS);

    if (pixel == PIXEL_CLEAR)
        return NO_COLOUR;
    for (; image->slots[slot]; slot = (slot + 1) % SLOTS)
        if (image->colours[image->slots[slot] - 1] == colour)
            return (uint16_t)(image->slots[slot] - 1);
    if (image->colour_count < MOST_COLOURS) {
        image->colours[image->colour_count++] = colour;
        image->slots[slot] = (uint16_t)image->colour_count;
    }
    return (uint16_t)(image->colour_count - 1);
}

static void read_row(struct image *image, const struct sixel_patch *patch, int y)
{
    const struct rect area = patch->area;
    const struct size size = patch->tiles->tile_size;
    const struct tile *tile =
        tiles_at(patch->tiles, area.x / size.width, (area.y + y) / size.height);
    const uint32_t *row = raster_at(patch->tiles->raster, area.x, area.y + y);
    uint16_t *numbers = &image->pixels[(y - y % SIXEL_BAND) * area.width + y % SIXEL_BAND];
    uint32_t last = PIXEL_CLEAR;
    uint16_t number = NO_COLOUR;

    for (int left = 0; left < area.width; left += size.width, tile++)
        for (int x = left; x < min_of(left + size.width, area.width); x++) {
            const uint32_t pixel = patch->has_holes && !tile->is_changed ? PIXEL_CLEAR : row[x];

            if (pixel != last)
                number = number_of(image, last = pixel);
            numbers[x * SIXEL_BAND] = number;
        }
}

/* It starts in the middle, whose colours tend to be the commonest and so get short numbers. */
static bool read_pixels(struct image *image, const struct sixel_patch *patch)
{
    const int most = patch->may_refuse ? SIXEL_REGISTERS : MOST_COLOURS;
    const int height = patch->area.height;

    image->size = (struct size){patch->area.width, height};
    for (int y = 0; y < height && image->colour_count <= most; y++)
        read_row(image, patch, (y + height / 2) % height);
    return image->colour_count <= most;
}

static int distance_between(uint32_t a, uint32_t b)
{
    int sum = 0;

    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    return sum;
}

/*
 * Keeps so many colours, and gives the others the nearest of those. Each next one kept is the one
 * whose pixels are furthest off in sum, so flat areas come out exact.
 */
static void reduce_colours(struct image *image, size_t pixels, int most)
{
    struct {
        int uses, error;
        uint16_t nearest;
    } all[MOST_COLOURS] = {{0}};
    uint32_t kept[SIXEL_REGISTERS];

    for (size_t i = 0; i < pixels; i++)
        if (image->pixels[i] != NO_COLOUR)
            all[image->pixels[i]].uses++;
    for (int count = 0, next = 0; count < most; count++) {
        kept[count] = image->colours[next];
        for (int i = 0, worst = -1; i < image->colour_count; i++) {
            const int error = distance_between(image->colours[i], kept[count]);

            if (count == 0 || error < all[i].error) {
                all[i].error = error;
                all[i].nearest = (uint16_t)count;
            }
            if (all[i].uses * all[i].error > worst) {
                worst = all[i].uses * all[i].error;
                next = i;
            }
        }
    }
    for (size_t i = 0; i < pixels; i++)
        if (image->pixels[i] != NO_COLOUR)
            image->pixels[i] = all[image->pixels[i]].nearest;
    memcpy(image->colours, kept, (size_t)most * sizeof *kept);
    image->colour_count = most;
}

static void end_run(struct pen *pen)
{
    if (pen->repeats >= SHORTEST_REPEAT) {
        bytes_add_number(pen->bytes, "!", pen->repeats);
        pen->repeats = 1;
    }
    for (; pen->repeats > 0; pen->repeats--)
        bytes_add(pen->bytes, '?' + pen->bits);
}

static void paint(struct pen *pen, int colour, int bits)
{
    if (colour != pen->colour || bits != pen->bits)
        end_run(pen);
    if (colour != pen->colour)
        bytes_add_number(pen->bytes, "#", colour - pen->first_colour);
    pen->colour = colour;
    pen->bits = bits;
    pen->repeats++;
}

static inline int bits_of(const uint16_t column[SIXEL_BAND], int colour)
{
    return (column[0] == colour) | (column[1] == colour) << 1 | (column[2] == colour) << 2 |
           (column[3] == colour) << 3 | (column[4] == colour) << 4 | (column[5] == colour) << 5;
}

/* `wrong` has a bit for each pixel that is still to be painted. Gives whether any is left. */
static bool add_pass(struct pen *pen, const uint16_t *band, uint8_t wrong[], int width)
{
    int left = 0;

    for (int x = 0; x < width; x++) {
        const uint16_t *column = &band[x * SIXEL_BAND];
        int colour = pen->colour;
        int right = wrong[x] ? bits_of(column, colour) & wrong[x] : 0;

        for (int y = 0; wrong[x] && !right; y++)
            if (wrong[x] >> y & 1)
                right = bits_of(column, colour = column[y]);
        paint(pen, colour, wrong[x]);
        wrong[x] &= (uint8_t)~right;
        left |= wrong[x];
    }
    if (pen->bits == 0)
        pen->repeats = 0;
    end_run(pen);
    return left != 0;
}

static void add_band(struct pen *pen, const struct image *image, struct layer layer, int top,
                     uint8_t wrong[])
{
    const int width = image->size.width;
    const int height = min_of(image->size.height - top, SIXEL_BAND);
    const uint16_t *band = &image->pixels[top * width];

    for (int x = 0; x < width; x++) {
        int bits = 0;

        for (int y = 0; y < height; y++)
            bits |= ((unsigned)(band[x * SIXEL_BAND + y] - layer.first) < (unsigned)layer.count)
                    << y;
        wrong[x] = (uint8_t)bits;
    }
    while (add_pass(pen, band, wrong, width))
        bytes_add(pen->bytes, '$');
}

/* It opens by saying that pixels are square, and that those left unpainted stay as they are. */
static void add_layer(struct bytes *bytes, const struct image *image, struct layer layer,
                      uint8_t wrong[])
{
    struct pen pen = {bytes, layer.first, -1, 0, 0};

    bytes_add_number(bytes, "\033P9;1q\"1;1;", image->size.width);
    bytes_add_number(bytes, ";", image->size.height);
    for (int i = 0; i < layer.count; i++) {
        const int colour = (int)image->colours[layer.first + i];

        bytes_add_number(bytes, "#", i);
        bytes_add_number(bytes, ";2;", colour >> 16);
        bytes_add_number(bytes, ";", colour >> 8 & 0xFF);
        bytes_add_number(bytes, ";", colour & 0xFF);
    }
    for (int top = 0; top < image->size.height; top += SIXEL_BAND) {
        if (top > 0)
            bytes_add(bytes, '-');
        add_band(&pen, image, layer, top, wrong);
    }
    bytes_add_text(bytes, "\033\\");
}

bool sixel_encode(struct bytes *bytes, const struct sixel_patch *patch)
{
    const size_t width = (size_t)patch->area.width;
    const size_t count = width * (size_t)(patch->area.height + SIXEL_BAND);
    struct image *image = calloc(1, sizeof *image + count * sizeof *image->pixels);
    uint8_t *wrong = malloc(width);
    const bool is_read = image && wrong && read_pixels(image, patch);

    if (is_read && patch->is_whole && image->colour_count > patch->registers)
        reduce_colours(image, width * (size_t)patch->area.height, patch->registers);
    for (int first = 0; is_read && first < image->colour_count; first += patch->registers) {
        const struct layer layer = {first, min_of(image->colour_count - first, patch->registers)};

        bytes_add_move(bytes, patch->cursor);
        add_layer(bytes, image, layer, wrong);
    }
    free(wrong);
    free(image);
    return is_read || !patch->may_refuse;
}
