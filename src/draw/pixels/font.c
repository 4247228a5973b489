#include "draw/pixels/font.h"

#include <stdlib.h>

#include "draw/pixels/distance.h"

/* The grid on which characters are designed. y is 0 at the top of a digit. */
enum {
    GRID_WIDTH = 12,
    SMALL_TOP = 6, /* of letters such as a */
    BASELINE = 20,
};

enum {
    CURVE_STEPS = 4,
};

/* As in SVG, M moves the pen, L draws a line, and Q a curve that leans towards its first point. */
static const struct character {
    char code;
    uint8_t width; /* in hundredths of the height */
    const char *path;
} characters[] = {
    {'0', 64, "M6 0Q12 0 12 10Q12 20 6 20Q0 20 0 10Q0 0 6 0"},
    {'1', 56, "M0 3L6 0L6 20M0 20L12 20"},
    {'2', 64, "M0 2Q3 0 6 0Q12 0 12 5Q12 8 8 12L0 20L12 20"},
    {'3', 64, "M1 1Q3 0 6 0Q11 0 11 5Q11 9 4 9Q12 9 12 15Q12 20 5 20Q2 20 0 19"},
    {'4', 70, "M12 14L0 14L9 0L9 20"},
    {'5', 64, "M11 0L1 0L1 9Q3 8 5 8Q12 8 12 14Q12 20 5 20Q2 20 0 19"},
    {'6', 64, "M10 0L8 0Q0 0 0 11Q0 20 6 20Q12 20 12 14Q12 8 6 8Q2 8 0 12"},
    {'7', 64, "M0 0L12 0L4 20"},
    {'8', 64, "M6 9Q1 9 1 4Q1 0 6 0Q11 0 11 4Q11 9 6 9Q0 9 0 15Q0 20 6 20Q12 20 12 15Q12 9 6 9"},
    {'9', 64, "M2 20L4 20Q12 20 12 9Q12 0 6 0Q0 0 0 6Q0 12 6 12Q10 12 12 8"},
    {'a', 60, "M2 6L6 6Q12 6 12 11L12 20M12 12L6 12Q0 12 0 16Q0 20 5 20Q10 20 12 15"},
    {'b', 62, "M0 -1L0 20M0 11Q2 6 6 6Q12 6 12 13Q12 20 6 20Q2 20 0 15"},
    {'c', 54, "M12 7Q10 6 8 6Q0 6 0 13Q0 20 8 20Q10 20 12 19"},
    {'d', 62, "M12 -1L12 20M12 11Q10 6 6 6Q0 6 0 13Q0 20 6 20Q10 20 12 15"},
    {'e', 62, "M0 12L12 12Q12 6 6 6Q0 6 0 13Q0 20 7 20Q9 20 11 19"},
    {'f', 44, "M12 -1L10 -1Q4 -1 4 4L4 20M0 6L11 6"},
    {'g', 62, "M12 6L12 19Q12 26 5 26L2 26M12 11Q10 6 6 6Q0 6 0 13Q0 20 6 20Q10 20 12 15"},
    {'h', 60, "M0 -1L0 20M0 11Q2 6 7 6Q12 6 12 11L12 20"},
    {'i', 0, "M0 6L0 20M0 -1L0 0"},
    {'j', 30, "M12 6L12 21Q12 26 0 26M12 -1L12 0"},
    {'k', 56, "M0 -1L0 20M11 6L1 13L12 20"},
    {'O', 88, "M6 0Q12 0 12 10Q12 20 6 20Q0 20 0 10Q0 0 6 0"},
    {'X', 76, "M0 0L12 20M12 0L0 20"},
    {'!', 0, "M0 0L0 12M0 19L0 20"},
    {'?', 54, "M0 2Q3 0 6 0Q12 0 12 4Q12 6 9 8Q5 10 5 13M5 19L5 20"},
    {'=', 70, "M0 8L12 8M0 14L12 14"},
    {'\0', 30, ""},
};

/* Where the grid lies for one character, in pixels. */
struct grid {
    float left, width, top, height, pen;
};

static const struct character *character_of(char code)
{
    const struct character *character = characters;

    while (character->code && character->code != code)
        character++;
    return character;
}

static float height_of(const struct shape *label)
{
    return greater(rounded(2 * label->radius), 3);
}

float font_pen(const struct shape *label)
{
    return greater(label->outline > 0 ? label->outline : height_of(label) / 8, 1);
}

static float gap_of(const struct shape *label)
{
    return greater(rounded(0.17F * height_of(label)), 1);
}

static float width_of(const struct shape *label, int index)
{
    const float share = (float)character_of(label->label[index])->width / 100;

    return rounded(greater(share * height_of(label), font_pen(label)));
}

/* Of the first characters, each with the gap after it. */
static float advance_of(const struct shape *label, int count)
{
    float advance = 0;

    for (int i = 0; i < count && label->label[i]; i++)
        advance += width_of(label, i) + gap_of(label);
    return advance;
}

struct vector font_reach(const struct shape *label)
{
    return (struct vector){advance_of(label, LABEL_SIZE) / 2 + 1, 0.8F * height_of(label) + 2};
}

/* Strokes that run level or upright are sharp if one of their edges lies between two pixels. */
static float snapped(float offset, float pen)
{
    return rounded(offset) + pen / 2;
}

/* Only the ends of strokes are snapped. The points that curves lean towards follow them. */
static struct vector place(const struct grid *grid, long x, long y, bool is_end)
{
    const float across = (grid->width - grid->pen) * (float)x / (float)GRID_WIDTH;
    const float down = (grid->height - grid->pen) * (float)y / (float)BASELINE;
    const bool snaps_x = is_end && x > 0 && x < GRID_WIDTH && x != GRID_WIDTH / 2;
    const bool snaps_y = y != BASELINE && (is_end || y == SMALL_TOP || y < 0 || y > BASELINE);

    return (struct vector){grid->left +
                               (snaps_x ? snapped(across, grid->pen) : across + grid->pen / 2),
                           grid->top + (snaps_y ? snapped(down, grid->pen) : down + grid->pen / 2)};
}

static struct vector read_point(const struct grid *grid, const char **path, bool is_end)
{
    char *end = NULL;
    const long x = strtol(*path, &end, 10);
    const long y = strtol(end, &end, 10);

    *path = end;
    return place(grid, x, y, is_end);
}

static void add_line(struct letter *letter, struct vector from, struct vector to)
{
    letter->segments[letter->count++] = (struct segment){
        {(from.x + to.x) / 2, (from.y + to.y) / 2}, {(to.x - from.x) / 2, (to.y - from.y) / 2}};
    letter->least.y = lesser(letter->least.y, lesser(from.y, to.y));
    letter->most.y = greater(letter->most.y, greater(from.y, to.y));
}

static struct vector between(struct vector from, struct vector to, float share)
{
    return (struct vector){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static void add_curve(struct letter *letter, struct vector from, struct vector lean,
                      struct vector to)
{
    struct vector last = from;

    for (int step = 1; step <= CURVE_STEPS; step++) {
        const float share = (float)step / (float)CURVE_STEPS;
        const struct vector next =
            between(between(from, lean, share), between(lean, to, share), share);

        add_line(letter, last, next);
        last = next;
    }
}

void font_trace(const struct shape *label, int index, struct letter *letter)
{
    const float whole = advance_of(label, LABEL_SIZE) - gap_of(label);
    const struct grid grid = {rounded(label->at.x - whole / 2) + advance_of(label, index),
                              width_of(label, index), rounded(label->at.y - height_of(label) / 2),
                              height_of(label), font_pen(label)};
    struct vector pen = {0, 0};

    letter->count = 0;
    letter->least = (struct vector){grid.left, label->at.y};
    letter->most = (struct vector){grid.left + grid.width, label->at.y};
    for (const char *path = character_of(label->label[index])->path; *path;) {
        const char command = *path++;
        const struct vector first = read_point(&grid, &path, command != 'Q');
        const struct vector end = command == 'Q' ? read_point(&grid, &path, true) : first;

        if (command == 'L')
            add_line(letter, pen, end);
        else if (command == 'Q')
            add_curve(letter, pen, first, end);
        pen = end;
    }
}
