#include "games/bollox/picture/picture.h"

static const struct bollox_colours themes[] = {
    /* Maple in walnut. */
    [THEME_DEFAULT] =
        {
            .front = 0x3B2211,
            .edge = 0x9A6B3E,
            .slab = 0x59371C,
            .bevel = 0xF3D9A6,
            .tiles = {0xE2BC7E, 0xDCB474, 0xD7AD6B},
            .name = 0x8C6631,
            .strong_name = 0x2E1B08,
            .stones = {{0x0E0F13, 0x777D8A, 0xFFFFFF}, {0xC8C3B6, 0xFFFFFF, 0x1A1A1A}},
            .cursor = 0x0A7CFF,
            .hint = 0x8E24C9,
            .point = 0x00996B,
            .ban = 0xB5261A,
            .band = 0xD1402B,
            .line = 0xFFD23E,
            .casing = 0x3A2208,
            .weight = 1,
        },
    /* Slate, just pale enough to show a black stone. */
    [THEME_DARK] =
        {
            .front = 0x101317,
            .edge = 0x566173,
            .slab = 0x232830,
            .bevel = 0x66738A,
            .tiles = {0x4D5868, 0x485262, 0x434D5C},
            .name = 0x929DAE,
            .strong_name = 0xFFFFFF,
            .stones = {{0x050608, 0x6A7180, 0xFFFFFF}, {0xB9BEC6, 0xFFFFFF, 0x1A1A1A}},
            .cursor = 0x4CC9FF,
            .hint = 0xB040E8,
            .point = 0x2FD7A5,
            .ban = 0xFF7A66,
            .band = 0xE8593F,
            .line = 0xFFD23E,
            .casing = 0x14171C,
            .weight = 1,
        },
    [THEME_CONTRAST] =
        {
            .edge = 0xFFFFFF,
            .slab = 0xE8B84A,
            .bevel = 0x000000,
            .name = 0x3A2A00,
            .strong_name = 0x000000,
            .stones = {{0x000000, 0, 0xFFFFFF}, {0xFFFFFF, 0, 0x000000}},
            .cursor = 0x0038FF,
            .hint = 0x7000B8,
            .point = 0x006B47,
            .ban = 0xA80000,
            .band = 0xC00000,
            .line = 0x00E5FF,
            .casing = 0x000000,
            .weight = 1.5F,
            .is_flat = true,
        },
    [THEME_PRINT] =
        {
            .edge = 0x000000,
            .slab = 0xFFFFFF,
            .bevel = 0x555555,
            .name = 0x777777,
            .strong_name = 0x000000,
            .stones = {{0x000000, 0, 0xFFFFFF}, {0xFFFFFF, 0, 0x000000}},
            .cursor = 0x000000,
            .hint = 0x000000,
            .point = 0x000000,
            .ban = 0x000000,
            .band = 0x888888,
            .line = 0xAAAAAA,
            .casing = 0x000000,
            .weight = 1,
            .is_flat = true,
        },
};

/* The board brings its own ground, so only a white edge has to give way to the background. */
struct bollox_colours bollox_picture_colours(struct look look)
{
    struct bollox_colours colours = themes[look.theme];

    if (look.is_light && colours.is_flat)
        colours.edge = colours.casing;
    return colours;
}
