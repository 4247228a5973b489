#include "term/graphics/medium.h"

#include <stdlib.h>
#include <string.h>

#include "term/graphics/sixel.h"

/* In pixels. */
enum {
    NARROWEST_CELL = 4,
    LOWEST_CELL = 8,
    LARGEST_CELL = 128,
    LARGEST_PICTURE = 1600, /* it bounds the memory, and the cost of a frame */
    LARGEST_WHOLE_FRAME = 1000,
};

/* What a frame of the pulse lasts, in milliseconds for each 1000 pixels of the picture's side. */
enum {
    WHOLE_FRAME_TIME = 650,
    PATCHED_FRAME_TIME = 60,
    BORDER_TIME = 50, /* more, for each border that is patched */
};

enum manner {
    MANNER_TEXT,
    MANNER_WHOLE_FRAMES,
    MANNER_PATCHES,
};

struct model {
    const char *sign; /* how its name begins, or its attributes */
    enum manner manner;
    enum graphics protocol; /* the manner is for this one; another gets whole frames */
    int sixel_limit;        /* its sixel area, where smaller than this, is its true text area */
    bool allows_holes, forgets;
};

/*
 * Patches are for terminals that were run, or whose source was read: docs/terminals.md has the
 * evidence. The first row that matches counts, and the last is for any other terminal.
 */
static const struct model models[] = {
    {"tmux", .manner = MANNER_TEXT},
    {"screen", .manner = MANNER_TEXT},
    {"Zellij", .manner = MANNER_TEXT},
    {"iTerm2", .manner = MANNER_TEXT},
    {"XTerm(35", .manner = MANNER_TEXT}, /* until 369, mode 80 had the opposite meaning */
    {"XTerm(36", .manner = MANNER_TEXT},
    {"?63;1;2;4;6;9;15", .manner = MANNER_TEXT}, /* an xterm too old to have a name */
    {"XTerm(", MANNER_PATCHES, GRAPHICS_SIXEL, 1000, .allows_holes = true, .forgets = true},
    {"foot(", MANNER_PATCHES, GRAPHICS_SIXEL, .sixel_limit = 10000},
    {"WezTerm", MANNER_PATCHES, .protocol = GRAPHICS_SIXEL},
    {"kitty(", MANNER_PATCHES, .protocol = GRAPHICS_KITTY},
    {"ghostty", MANNER_PATCHES, .protocol = GRAPHICS_KITTY},
    {"Konsole", MANNER_PATCHES, .protocol = GRAPHICS_KITTY},
    {"mlterm(", MANNER_PATCHES, .protocol = GRAPHICS_SIXEL},
    {"?63;1;2;3;4;6;7;15;18;22;29c", MANNER_PATCHES, .protocol = GRAPHICS_SIXEL}, /* mlterm 3.9.0 */
    {"xterm.js(", MANNER_WHOLE_FRAMES, GRAPHICS_SIXEL, .sixel_limit = 4096},
    {"?62;4;9;22c", MANNER_WHOLE_FRAMES, GRAPHICS_SIXEL, .sixel_limit = 4096}, /* xterm.js 6 */
    {"", MANNER_WHOLE_FRAMES, .protocol = GRAPHICS_SIXEL},
};

static const struct model *model_of(const struct answers *answers)
{
    const char *sign = *answers->name ? answers->name : answers->attributes;
    const struct model *model = models;

    while (strncmp(sign, model->sign, strlen(model->sign)) != 0)
        model++;
    return model;
}

const char *medium_presumed_name(void)
{
    const char *term = getenv("TERM");

    if (getenv("TMUX") || getenv("STY") ||
        (term && (strncmp(term, "tmux", 4) == 0 || strncmp(term, "screen", 6) == 0)))
        return "screen";
    return "";
}

static enum graphics protocol_for(const struct model *model, enum graphics wanted)
{
    return wanted == GRAPHICS_AUTO ? model->protocol : wanted;
}

bool medium_may_be_kitty(const struct answers *answers, enum graphics wanted)
{
    const struct model *model = model_of(answers);

    return model->manner != MANNER_TEXT && protocol_for(model, wanted) == GRAPHICS_KITTY;
}

/* All that is said of the window's width, or of its height: in cells, and the rest in pixels. */
struct extent {
    int cells, cell, text_area, sixel_area, system;
};

static bool is_consistent(struct extent extent, int cell)
{
    return (!extent.cell || extent.cell == cell) &&
           (!extent.text_area || extent.text_area == cell * extent.cells);
}

/*
 * A cell's side, or 0 if it is in doubt. The system has the last word, since ssh may invent it. It
 * may count margins too, hence the rounding.
 */
static float cell_side(struct extent extent, int sixel_limit, bool trusts_system)
{
    if (extent.cells <= 0)
        return 0;
    if (extent.sixel_area > 0 && extent.sixel_area < sixel_limit)
        return (float)extent.sixel_area / (float)extent.cells;
    if (extent.cell)
        return is_consistent(extent, extent.cell) ? (float)extent.cell : 0;

    const int side = extent.system / extent.cells;
    const bool is_possible = !sixel_limit || side * extent.cells >= extent.sixel_area;
    return trusts_system && is_possible && is_consistent(extent, side) ? (float)side : 0;
}

static bool is_exact(struct extent extent, float side)
{
    return side == (float)(int)side && is_consistent(extent, (int)side);
}

static enum obstacle obstacle_to(struct medium medium, const struct model *model,
                                 const struct answers *answers)
{
    if (model->manner == MANNER_TEXT)
        return OBSTACLE_TERMINAL;
    if (medium.protocol == GRAPHICS_KITTY ? !answers->has_kitty : !answers->has_sixel)
        return OBSTACLE_PROTOCOL;
    if (medium.cell.x < NARROWEST_CELL || medium.cell.y < LOWEST_CELL ||
        medium.cell.x > LARGEST_CELL || medium.cell.y > LARGEST_CELL)
        return OBSTACLE_SIZE;
    return OBSTACLE_NONE;
}

static int largest_frame(struct size sixel_area)
{
    const int side = min_of(sixel_area.width, sixel_area.height);

    return side > 0 ? min_of(side, LARGEST_WHOLE_FRAME) : LARGEST_WHOLE_FRAME;
}

struct medium medium_choose(const struct answers *answers, struct window window,
                            enum graphics wanted)
{
    const struct model *model = model_of(answers);
    const struct extent across = {window.cells.width, answers->cell.width, answers->text_area.width,
                                  answers->sixel_area.width, window.pixels.width};
    const struct extent down = {window.cells.height, answers->cell.height,
                                answers->text_area.height, answers->sixel_area.height,
                                window.pixels.height};
    const bool trusts_system = wanted != GRAPHICS_AUTO || (model->sixel_limit && down.sixel_area);
    struct medium medium = {
        .protocol = protocol_for(model, wanted),
        .cell = {cell_side(across, model->sixel_limit, trusts_system),
                 cell_side(down, model->sixel_limit, trusts_system)},
        .has_background = answers->has_background,
        .background = answers->background,
        .registers =
            answers->registers > 1 ? min_of(answers->registers, SIXEL_REGISTERS) : SIXEL_REGISTERS,
        .allows_holes = model->allows_holes,
        .forgets = model->forgets,
    };
    const enum obstacle obstacle = obstacle_to(medium, model, answers);

    if (wanted == GRAPHICS_OFF || obstacle != OBSTACLE_NONE)
        return (struct medium){GRAPHICS_OFF, .obstacle = obstacle};
    medium.is_whole = model->manner != MANNER_PATCHES || medium.protocol != model->protocol ||
                      !is_exact(across, medium.cell.x) || !is_exact(down, medium.cell.y);
    medium.largest = medium.is_whole ? largest_frame(answers->sixel_area) : LARGEST_PICTURE;
    return medium;
}

/* The times keep the pulse under 200 kB/s and 3% of a core: `make bench` measures that. */
void medium_describe(struct medium medium, struct size window, struct look *look)
{
    const float fine = 16; /* so that a fraction of a pixel counts in the proportions */
    const int side = min_of((int)((float)(window.height - 1) * medium.cell.y), medium.largest);

    if (medium.protocol == GRAPHICS_OFF)
        return;
    look->cell = (struct size){(int)(fine * medium.cell.x), (int)(fine * medium.cell.y)};
    look->picture_rows = (int)((float)medium.largest / medium.cell.y);
    look->frame_time = side * (medium.is_whole ? WHOLE_FRAME_TIME : PATCHED_FRAME_TIME) / 1000;
    look->border_time = medium.is_whole ? 0 : side * BORDER_TIME / 1000;
}
