#include "term/graphics/patches.h"

#include <stdlib.h>

#include "term/graphics/sixel.h"

enum {
    MAT_COLOUR = 0x1F1F21,
    /* A VT340's screen. xterm cuts off an image at 1000 by 1000. */
    WIDEST_SIXEL = 800,
    TALLEST_SIXEL = 480,
    KITTY_BLOCKS = 16, /* at most, each way */
};

static bool is_same_size(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

static bool is_same_medium(struct medium a, struct medium b)
{
    return a.protocol == b.protocol && a.cell.x == b.cell.x && a.cell.y == b.cell.y &&
           a.is_whole == b.is_whole && a.has_background == b.has_background &&
           a.background == b.background && a.registers == b.registers &&
           a.allows_holes == b.allows_holes;
}

/* The last row is left out, since a sixel there would scroll the screen. */
static struct rect area_of(const struct canvas *canvas, int index)
{
    return rect_shared(canvas->pictures[index].area,
                       (struct rect){0, 0, canvas->size.width, canvas->size.height - 1});
}

bool patches_suit(const struct patches *patches, const struct canvas *canvas, struct medium medium)
{
    if (patches->count != canvas->picture_count)
        return false;
    for (int i = 0; i < patches->count; i++) {
        const struct rect was = patches->pictures[i].area;
        const struct rect is = area_of(canvas, i);

        if (was.x != is.x || was.y != is.y || was.width != is.width || was.height != is.height)
            return false;
    }
    return patches->count == 0 ||
           (is_same_medium(patches->medium, medium) && is_same_size(patches->window, canvas->size));
}

/* The cells that make one of kitty's images. */
static struct size block_for(struct medium medium, struct rect area)
{
    if (medium.is_whole)
        return (struct size){area.width, area.height};
    return (struct size){max_of(area.width / KITTY_BLOCKS + 1, 4), area.height / KITTY_BLOCKS + 1};
}

/* A whole frame ends with a full band, since some terminals would fill the rest with a colour. */
static struct size pixels_for(struct medium medium, struct rect area)
{
    struct size size = {(int)((float)area.width * medium.cell.x),
                        (int)((float)area.height * medium.cell.y)};

    if (medium.protocol == GRAPHICS_SIXEL && medium.is_whole)
        size.height -= size.height % SIXEL_BAND;
    return size;
}

/* A tile is a cell. */
static void start_picture(struct shown_picture *shown, struct medium medium)
{
    const struct size cell = {(int)medium.cell.x, (int)medium.cell.y};
    struct tiles *tiles = &shown->tiles;

    if (rect_is_empty(shown->area) || !tiles_init(tiles, pixels_for(medium, shown->area), cell))
        return;
    tiles->background = medium.has_background ? medium.background : MAT_COLOUR;
    tiles->rounding = medium.has_background ? 0 : cell.width;
    shown->block = block_for(medium, shown->area);
    if (medium.protocol == GRAPHICS_KITTY &&
        !(shown->places = calloc((size_t)KITTY_BLOCKS * KITTY_BLOCKS, sizeof *shown->places)))
        tiles_free(tiles);
}

void patches_start(struct patches *patches, const struct canvas *canvas, struct medium medium)
{
    patches_free(patches);
    *patches = (struct patches){medium, canvas->size, .count = canvas->picture_count};
    for (int i = 0; i < patches->count; i++) {
        patches->pictures[i].area = area_of(canvas, i);
        start_picture(&patches->pictures[i], medium);
    }
}

void patches_free(struct patches *patches)
{
    for (int i = 0; i < patches->count; i++) {
        tiles_free(&patches->pictures[i].tiles);
        free(patches->pictures[i].places);
    }
    *patches = (struct patches){.count = 0};
}

/* The rows of pixels that must stay empty, so that no band of a sixel reaches the last row. */
static int spare_rows(const struct patches *patches, const struct shown_picture *shown)
{
    const bool is_low = shown->area.y + shown->area.height == patches->window.height - 1;
    const struct medium medium = patches->medium;

    return medium.protocol == GRAPHICS_SIXEL && !medium.is_whole && is_low ? SIXEL_BAND - 1 : 0;
}

void patches_draw(struct patches *patches, const struct canvas *canvas)
{
    for (int i = 0; i < patches->count; i++) {
        struct shown_picture *shown = &patches->pictures[i];
        const struct picture *picture = &canvas->pictures[i].picture;
        const struct rect area = shown->tiles.raster.area;
        const struct vector space = {(float)area.width,
                                     (float)(area.height - spare_rows(patches, shown))};

        tiles_draw(&shown->tiles, picture, picture_fit(picture, space));
    }
}

void patches_repeat(struct patches *patches)
{
    for (int i = 0; i < patches->count; i++)
        tiles_mark(&patches->pictures[i].tiles, tiles_whole(&patches->pictures[i].tiles), true);
}

/* Gives false if the tiles are too much for one image. */
static bool try_sixel(const struct patches *patches, const struct shown_picture *shown,
                      struct rect block, bool has_holes, struct bytes *bytes)
{
    struct sixel_patch patch = {
        .tiles = &shown->tiles,
        .area = tiles_area(&shown->tiles, block),
        .cursor = {shown->area.x + block.x, shown->area.y + block.y},
        .registers = patches->medium.registers,
        .has_holes = has_holes,
        .may_refuse = block.width > 1 || block.height > 1,
    };

    if (block.y + block.height == shown->tiles.size.height && spare_rows(patches, shown))
        patch.area.height -= patch.area.height % SIXEL_BAND;
    if (patch.may_refuse && (patch.area.width > WIDEST_SIXEL || patch.area.height > TALLEST_SIXEL))
        return false;
    return sixel_encode(bytes, &patch);
}

/*
 * Sends as much of some tiles as makes one image, and returns those. Colours take half its bytes,
 * so one image of all that has changed is best, where it can be had.
 */
static struct rect add_sixel(const struct patches *patches, const struct shown_picture *shown,
                             struct rect block, struct bytes *bytes)
{
    const struct size cell = shown->tiles.tile_size;

    if (patches->medium.allows_holes) {
        const struct rect all = tiles_all_changes(&shown->tiles);

        if (try_sixel(patches, shown, all, true, bytes))
            return all;
    }
    while (!try_sixel(patches, shown, block, false, bytes))
        if (block.height == 1 ||
            (block.width > 1 && block.width * cell.width > block.height * cell.height))
            block.width = (block.width + 1) / 2;
        else
            block.height = (block.height + 1) / 2;
    return block;
}

static struct rect add_whole_sixel(const struct patches *patches, const struct shown_picture *shown,
                                   struct bytes *bytes)
{
    sixel_encode(bytes, &(struct sixel_patch){.tiles = &shown->tiles,
                                              .area = shown->tiles.raster.area,
                                              .cursor = {shown->area.x, shown->area.y},
                                              .registers = patches->medium.registers,
                                              .is_whole = true});
    return tiles_whole(&shown->tiles);
}

/* Sends the block that holds a tile, and returns it. */
static struct rect add_kitty(const struct patches *patches, int index, struct point tile,
                             struct bytes *bytes)
{
    const struct shown_picture *shown = &patches->pictures[index];
    const struct tiles *tiles = &shown->tiles;
    const struct size size = shown->block;
    const struct point place = {tile.x / size.width, tile.y / size.height};
    const struct rect block = rect_shared(
        (struct rect){place.x * size.width, place.y * size.height, size.width, size.height},
        tiles_whole(tiles));
    const int number = place.y * KITTY_BLOCKS + place.x;
    const struct kitty_block image = {
        .number = index * KITTY_BLOCKS * KITTY_BLOCKS + number,
        .cells = {shown->area.x + block.x, shown->area.y + block.y, block.width, block.height},
        .raster = tiles->raster,
        .area = tiles_area(tiles, block),
        .hash = tiles_hash(tiles, block),
        .clear = patches->medium.has_background ? tiles->background : PIXEL_CLEAR,
    };

    kitty_encode(bytes, &shown->places[number], &image);
    return block;
}

bool patches_next(struct patches *patches, struct bytes *bytes)
{
    for (int i = 0; i < patches->count; i++) {
        struct shown_picture *shown = &patches->pictures[i];
        struct rect block = tiles_find_change(&shown->tiles);

        if (rect_is_empty(block))
            continue;
        if (patches->medium.protocol == GRAPHICS_KITTY)
            block = add_kitty(patches, i, (struct point){block.x, block.y}, bytes);
        else if (patches->medium.is_whole)
            block = add_whole_sixel(patches, shown, bytes);
        else
            block = add_sixel(patches, shown, block, bytes);
        tiles_mark(&shown->tiles, block, false);
        return true;
    }
    return false;
}
