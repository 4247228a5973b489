#include "draw/pixels/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "draw/pixels/distance.h"

typedef bool tile_test(const struct tile *tile);

static int divided_up(int whole, int part)
{
    return (whole + part - 1) / part;
}

bool tiles_init(struct tiles *tiles, struct size pixels, struct size tile_size)
{
    const struct size size = {divided_up(pixels.width, tile_size.width),
                              divided_up(pixels.height, tile_size.height)};

    *tiles = (struct tiles){
        .raster = {{0, 0, pixels.width, pixels.height},
                   calloc((size_t)pixels.width * (size_t)pixels.height, sizeof(uint32_t))},
        .tile_size = tile_size,
        .size = size,
        .all = calloc((size_t)size.width * (size_t)size.height, sizeof(struct tile)),
    };
    if (!tiles->raster.pixels || !tiles->all)
        tiles_free(tiles);
    return tiles->all != NULL;
}

void tiles_free(struct tiles *tiles)
{
    free(tiles->raster.pixels);
    free(tiles->all);
    *tiles = (struct tiles){.all = NULL};
}

struct rect tiles_area(const struct tiles *tiles, struct rect block)
{
    const struct size tile = tiles->tile_size;

    return rect_shared((struct rect){block.x * tile.width, block.y * tile.height,
                                     block.width * tile.width, block.height * tile.height},
                       tiles->raster.area);
}

static uint64_t hashed(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static uint64_t hashed_pair(uint64_t hash, float first, float second)
{
    uint64_t bits = 0;

    memcpy(&bits, (float[]){first, second}, sizeof bits);
    return hashed(hash, bits);
}

/* Field by field, since padding may hold anything. */
static uint64_t hash_shape(const struct shape *shape)
{
    uint64_t hash = hashed(shape->kind, (uint64_t)shape->transparency << 8);

    hash = hashed_pair(hash, shape->at.x, shape->at.y);
    hash = hashed_pair(hash, shape->reach.x, shape->reach.y);
    hash = hashed_pair(hash, shape->radius, shape->outline);
    hash = hashed_pair(hash, shape->blur, 0);
    for (int i = 0; i < LABEL_SIZE && shape->label[i]; i++)
        hash = hashed(hash, (uint8_t)shape->label[i]);
    return hashed(hash, (uint64_t)shape->colour << 32 | shape->light);
}

/* Adds a shape to the hash of each tile that it may colour. */
static void note_shape(struct tiles *tiles, const struct shape *shape, struct fit fit)
{
    const struct size tile = tiles->tile_size;
    const struct rect area = rect_shared(raster_bounds(shape, fit), tiles->raster.area);
    const struct rect hollow = raster_hollow(shape, fit);
    const uint64_t hash = hash_shape(shape);

    for (int y = area.y / tile.height; y * tile.height < area.y + area.height; y++) {
        const bool crosses_hollow =
            y * tile.height >= hollow.y && (y + 1) * tile.height <= hollow.y + hollow.height;

        for (int x = area.x / tile.width; x * tile.width < area.x + area.width; x++)
            if (!crosses_hollow || x * tile.width < hollow.x ||
                (x + 1) * tile.width > hollow.x + hollow.width)
                tiles_at(tiles, x, y)->next_shapes =
                    hashed(tiles_at(tiles, x, y)->next_shapes, hash);
    }
}

static void hash_shapes(struct tiles *tiles, const struct picture *picture, struct fit fit)
{
    const uint64_t seed = hashed_pair(hashed_pair(1, fit.origin.x, fit.origin.y), fit.scale, 0);

    for (int i = 0; i < tiles->size.width * tiles->size.height; i++)
        tiles->all[i].next_shapes = seed;
    for (size_t i = 0; i < picture->count; i++)
        note_shape(tiles, &picture->shapes[i], fit);
}

/* Rows are hashed apart, so that the processor can work on several at once. */
static uint64_t hash_pixels(struct raster raster, struct rect area)
{
    uint64_t hash = 1;

    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *pixels = raster_at(raster, area.x, y);
        uint64_t row = 1;

        for (int x = 0; x < area.width; x++)
            row = (row + pixels[x]) * 0x9E3779B97F4A7C15;
        hash = hashed(hash, row);
    }
    return hash;
}

static void round_corners(const struct tiles *tiles, struct rect area)
{
    const struct rect whole = tiles->raster.area;
    const struct vector half = {(float)whole.width / 2, (float)whole.height / 2};

    for (int y = area.y; y < area.y + area.height; y++) {
        if (y >= tiles->rounding && y < whole.height - tiles->rounding)
            continue;
        for (int x = area.x; x < area.x + area.width; x++)
            if (distance_to_box((struct vector){(float)x + 0.5F - half.x, (float)y + 0.5F - half.y},
                                half, (float)tiles->rounding) > 0)
                *raster_at(tiles->raster, x, y) = PIXEL_CLEAR;
    }
}

static bool mostly_pass(const struct tiles *tiles, struct rect block, tile_test *test)
{
    const struct rect inside = rect_shared(block, tiles_whole(tiles));
    int count = 0;

    for (int y = inside.y; y < inside.y + inside.height; y++)
        for (int x = inside.x; x < inside.x + inside.width; x++)
            count += test(tiles_at(tiles, x, y));
    return 2 * count >= block.width * block.height;
}

/* The side of a frame is plain, so its colourful corner is better left to go with the bottom. */
static bool meets_corner(const struct tiles *tiles, struct rect side, tile_test *test)
{
    const int below = side.y + side.height;

    return side.height > 2 &&
           (mostly_pass(tiles, (struct rect){side.x - 1, below, 1, 1}, test) ||
            mostly_pass(tiles, (struct rect){side.x + side.width, below, 1, 1}, test));
}

/*
 * Grows a rectangle from the first tile that passes, since a few large ones cost less than many.
 * None passes above the row given.
 */
static struct rect find(const struct tiles *tiles, int row, tile_test *test)
{
    const int count = tiles->size.width * tiles->size.height;
    int first = row * tiles->size.width;

    while (first < count && !test(&tiles->all[first]))
        first++;
    if (first == count)
        return (struct rect){0, 0, 0, 0};
    for (struct rect at = {first % tiles->size.width, first / tiles->size.width, 1, 1};;) {
        if (mostly_pass(tiles, (struct rect){at.x + at.width, at.y, 1, at.height}, test))
            at.width++;
        else if (mostly_pass(tiles, (struct rect){at.x, at.y + at.height, at.width, 1}, test) &&
                 !meets_corner(tiles, at, test))
            at.height++;
        else
            return at;
    }
}

static bool is_stale(const struct tile *tile)
{
    return tile->shapes != tile->next_shapes;
}

static bool is_changed(const struct tile *tile)
{
    return tile->is_changed;
}

static void take_stock(struct tiles *tiles, int x, int y)
{
    struct tile *tile = tiles_at(tiles, x, y);
    const uint64_t pixels =
        hash_pixels(tiles->raster, tiles_area(tiles, (struct rect){x, y, 1, 1}));

    tile->is_changed |= pixels != tile->pixels;
    tile->pixels = pixels;
    tile->shapes = tile->next_shapes;
}

void tiles_draw(struct tiles *tiles, const struct picture *picture, struct fit fit)
{
    if (!tiles->all)
        return;
    hash_shapes(tiles, picture, fit);
    tiles->clean_rows = 0;
    for (struct rect block = {0}; !rect_is_empty(block = find(tiles, block.y, is_stale));) {
        const struct rect area = tiles_area(tiles, block);

        raster_draw_part(tiles->raster, area, picture, fit, tiles->background);
        round_corners(tiles, area);
        for (int y = block.y; y < block.y + block.height; y++)
            for (int x = block.x; x < block.x + block.width; x++)
                take_stock(tiles, x, y);
    }
}

struct rect tiles_find_change(struct tiles *tiles)
{
    const struct rect block = find(tiles, tiles->clean_rows, is_changed);

    tiles->clean_rows = block.y;
    return block;
}

struct rect tiles_all_changes(const struct tiles *tiles)
{
    struct point least = {tiles->size.width, tiles->size.height};
    struct point most = {-1, -1};

    for (int y = tiles->clean_rows; y < tiles->size.height; y++)
        for (int x = 0; x < tiles->size.width; x++)
            if (tiles_at(tiles, x, y)->is_changed) {
                least = (struct point){min_of(least.x, x), min_of(least.y, y)};
                most = (struct point){max_of(most.x, x), y};
            }
    return (struct rect){least.x, least.y, most.x + 1 - least.x, most.y + 1 - least.y};
}

uint64_t tiles_hash(const struct tiles *tiles, struct rect block)
{
    uint64_t hash = 1;

    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++)
            hash = hashed(hash, tiles_at(tiles, x, y)->pixels);
    return hash;
}

void tiles_mark(struct tiles *tiles, struct rect block, bool changed)
{
    tiles->clean_rows = min_of(tiles->clean_rows, block.y);
    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++)
            tiles_at(tiles, x, y)->is_changed = changed;
}
