#include "term/graphics/patches.h"

#include <stdlib.h>

#include "term/graphics/sixel.h"

enum {
    MAT_COLOUR = 0x1F1F21,
    /* A VT340's screen. xterm cuts off an image at 1000 by 1000. */
    WIDEST_SIXEL = 800,
    TALLEST_SIXEL = 480,
    KITTY_TILES = 16, /* at most, each way */
};

static bool is_same_size(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

static bool is_same_medium(struct medium a, struct medium b)
{
    return a.protocol == b.protocol && is_same_size(a.cell, b.cell) &&
           a.is_cell_guessed == b.is_cell_guessed && a.has_background == b.has_background &&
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

/* In cells. Sixels at a guessed size would not meet, so then there is only one. */
static struct size tile_for(struct medium medium, struct rect area)
{
    if (medium.protocol == GRAPHICS_KITTY)
        return (struct size){max_of(area.width / KITTY_TILES + 1, 4),
                             area.height / KITTY_TILES + 1};
    return medium.is_cell_guessed ? (struct size){area.width, area.height} : (struct size){1, 1};
}

static void start_picture(struct shown_picture *shown, struct medium medium)
{
    const struct size cell = medium.cell;
    const struct size tile = tile_for(medium, shown->area);
    struct tiles *tiles = &shown->tiles;

    if (rect_is_empty(shown->area) ||
        !tiles_init(tiles,
                    (struct size){shown->area.width * cell.width, shown->area.height * cell.height},
                    (struct size){tile.width * cell.width, tile.height * cell.height}))
        return;
    tiles->background = medium.has_background ? medium.background : MAT_COLOUR;
    tiles->rounding = medium.has_background ? 0 : cell.width;
    if (medium.protocol == GRAPHICS_KITTY &&
        !(shown->places = calloc((size_t)KITTY_TILES * KITTY_TILES, sizeof *shown->places)))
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

    return patches->medium.protocol == GRAPHICS_SIXEL && is_low ? SIXEL_BAND - 1 : 0;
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
    const struct size cell = patches->medium.cell;
    const struct rect all = tiles_all_changes(&shown->tiles);

    if (patches->medium.allows_holes && try_sixel(patches, shown, all, true, bytes))
        return all;
    while (!try_sixel(patches, shown, block, false, bytes))
        if (block.height == 1 ||
            (block.width > 1 && block.width * cell.width > block.height * cell.height))
            block.width = (block.width + 1) / 2;
        else
            block.height = (block.height + 1) / 2;
    return block;
}

/* Sends the top row of some tiles, and returns it. */
static struct rect add_kitty(const struct patches *patches, int index, struct rect block,
                             struct bytes *bytes)
{
    const struct shown_picture *shown = &patches->pictures[index];
    const struct tiles *tiles = &shown->tiles;
    const struct size cell = patches->medium.cell;

    for (int x = block.x; x < block.x + block.width; x++) {
        const struct rect area = tiles_area(tiles, (struct rect){x, block.y, 1, 1});
        const int number = block.y * tiles->size.width + x;
        const struct kitty_tile tile = {
            .number = index * KITTY_TILES * KITTY_TILES + number,
            .cells = {shown->area.x + area.x / cell.width, shown->area.y + area.y / cell.height,
                      area.width / cell.width, area.height / cell.height},
            .raster = tiles->raster,
            .area = area,
            .hash = tiles->all[number].pixels,
            .clear = patches->medium.has_background ? tiles->background : PIXEL_CLEAR,
        };

        kitty_encode(bytes, &shown->places[number], &tile);
    }
    return (struct rect){block.x, block.y, block.width, 1};
}

bool patches_next(struct patches *patches, struct bytes *bytes)
{
    for (int i = 0; i < patches->count; i++) {
        struct shown_picture *shown = &patches->pictures[i];
        struct rect block = tiles_find_change(&shown->tiles);

        if (rect_is_empty(block))
            continue;
        block = patches->medium.protocol == GRAPHICS_KITTY
                    ? add_kitty(patches, i, block, bytes)
                    : add_sixel(patches, shown, block, bytes);
        tiles_mark(&shown->tiles, block, false);
        return true;
    }
    return false;
}
