#include "games/nodino/picture/picture.h"

static const struct nodino_colours slate = {
    .card = 0x2A2D36,
    .lit_card = 0x323744,
    .front = 0x121318,
    .edge = 0x3C404C,
    .grid = 0x4A4F5D,
    .digit = 0x939AAB,
    .ink = 0xF2F4F8,
    .sides = {0xFF9A33, 0x4DA8FF, 0x9096A3},
    .hint = 0xE58CFF,
    .point = 0x2FD7A5,
    .alert = 0xFF5470,
    .weight = 1,
    .buried = 0.46F,
    .tint = 0.06F,
};

static const struct nodino_colours paper = {
    .card = 0xF6F3EC,
    .lit_card = 0xFFFEFB,
    .front = 0xD6D0C2,
    .edge = 0xD6D0C2,
    .grid = 0xCBC4B4,
    .digit = 0x7D776A,
    .ink = 0x22242A,
    .sides = {0xE56A00, 0x1470DB, 0x858078},
    .hint = 0xA12BD6,
    .point = 0x00996B,
    .alert = 0xD4143C,
    .weight = 1,
    .buried = 0.42F,
    .tint = 0.06F,
};

static const struct nodino_colours night = {
    .card = 0x0C0E15,
    .lit_card = 0x141826,
    .front = 0x000000,
    .edge = 0x2C3142,
    .grid = 0x2F3547,
    .digit = 0x7E87A0,
    .ink = 0xE4E8F2,
    .sides = {0xFF9A33, 0x4DA8FF, 0x7C8396},
    .hint = 0xE58CFF,
    .point = 0x2FD7A5,
    .alert = 0xFF5470,
    .weight = 1,
    .buried = 0.46F,
    .tint = 0.07F,
};

static const struct nodino_colours bold_on_black = {
    .card = 0x000000,
    .lit_card = 0x000000,
    .front = 0x000000,
    .edge = 0xC8C8C8,
    .grid = 0xA0A0A0,
    .digit = 0xFFFFFF,
    .ink = 0xFFFFFF,
    .sides = {0xFFC21A, 0x4DD2FF, 0xFFFFFF},
    .hint = 0xFF8CFF,
    .point = 0x5CFFB0,
    .alert = 0xFF6680,
    .weight = 1.4F,
    .buried = 0.55F,
    .tint = 0.06F,
};

static const struct nodino_colours bold_on_white = {
    .card = 0xFFFFFF,
    .lit_card = 0xFFFFFF,
    .front = 0xFFFFFF,
    .edge = 0x303030,
    .grid = 0x606060,
    .digit = 0x000000,
    .ink = 0x000000,
    .sides = {0xB84500, 0x0040C8, 0x000000},
    .hint = 0x8A00B8,
    .point = 0x006B47,
    .alert = 0xC00028,
    .weight = 1.4F,
    .buried = 0.42F,
    .tint = 0.06F,
};

static const struct nodino_colours print = {
    .card = 0xFFFFFF,
    .lit_card = 0xFFFFFF,
    .front = 0xFFFFFF,
    .edge = 0x555555,
    .grid = 0x999999,
    .digit = 0x777777,
    .ink = 0x000000,
    .sides = {0x000000, 0x000000, 0x000000},
    .hint = 0x000000,
    .point = 0x000000,
    .alert = 0x000000,
    .weight = 1,
    .buried = 0.4F,
};

const struct nodino_colours *nodino_picture_colours(struct look look)
{
    switch (look.theme) {
    case THEME_DARK: return &night;
    case THEME_CONTRAST: return look.is_light ? &bold_on_white : &bold_on_black;
    case THEME_PRINT: return &print;
    case THEME_DEFAULT: break;
    }
    return look.is_light ? &paper : &slate;
}
