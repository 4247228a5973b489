/* Nothing here need be very quick: cache.c keeps the answers. */
#include "games/bollox/engine/shapes.h"

enum {
    FIVE_CELLS = 0x1F,
    SIX_ENDS = 0x21,
    SIX_INSIDE = 0x1E,
    CONTENT_EDGE = CONTENT_COUNT,
};

static int count_bits(unsigned bits)
{
    int count = 0;

    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* Whether so many stones, this one among them, lie in four cells between two empty ones. */
static bool is_open(const struct line_view *line, unsigned stone, int stones)
{
    for (int from = 0; from + 6 <= line->length; from++) {
        const unsigned inside = (unsigned)SIX_INSIDE << from;

        if ((inside & stone) && !(inside & line->enemy) &&
            (line->empty >> from & SIX_ENDS) == SIX_ENDS &&
            count_bits(inside & line->own) == stones)
            return true;
    }
    return false;
}

static enum line_shape shape_of(const struct line_view *line, unsigned stone)
{
    unsigned ways_to_five = 0;
    int most = 0, rooms = 0;

    for (int from = 0; from + 5 <= line->length; from++) {
        const unsigned room = (unsigned)FIVE_CELLS << from;

        if (!(room & stone) || (room & line->enemy))
            continue;
        const int stones = count_bits(room & line->own);

        if (stones == 4)
            ways_to_five |= room & line->empty;
        if (stones > most)
            most = stones;
        rooms++;
    }
    switch (most) {
    case 5: return SHAPE_FIVE;
    case 4: return count_bits(ways_to_five) > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    case 3: return is_open(line, stone, 3) ? SHAPE_OPEN_THREE : SHAPE_THREE;
    case 2: return is_open(line, stone, 2) ? SHAPE_OPEN_TWO : SHAPE_TWO;
    default: return rooms < SHAPE_OPEN_ONE ? (enum line_shape)rooms : SHAPE_OPEN_ONE;
    }
}

enum line_shape bollox_shape_at(const struct line_view *line, int at)
{
    const unsigned stone = 1U << at;

    return shape_of(&(struct line_view){line->own | stone, line->enemy & ~stone,
                                        line->empty & ~stone, line->length},
                    stone);
}

static int content_at(const struct line_view *line, int at)
{
    if (at < 0 || at >= line->length)
        return CONTENT_EDGE;
    if (line->empty >> at & 1)
        return CONTENT_EMPTY;
    return line->own >> at & 1 ? CONTENT_OWN : CONTENT_ENEMY;
}

static bool captures_towards(const struct line_view *line, int at, int step)
{
    return content_at(line, at + step) == CONTENT_ENEMY &&
           content_at(line, at + 2 * step) == CONTENT_ENEMY &&
           content_at(line, at + 3 * step) == CONTENT_OWN;
}

bool bollox_captures_at(const struct line_view *line, int at)
{
    return captures_towards(line, at, 1) || captures_towards(line, at, -1);
}

/* The next two cells; and if they are a pair, whether the third is empty or closes it in. */
static int ray_of(const struct line_view *line, int at, int step)
{
    enum {
        AT_THE_EDGE = CONTENT_COUNT * (CONTENT_COUNT + 1),
        OPEN_PAIR,
        CLOSED_PAIR = OPEN_PAIR + 2,
    };
    const int first = content_at(line, at + step), second = content_at(line, at + 2 * step);
    const int third = content_at(line, at + 3 * step);

    if (first == CONTENT_EDGE)
        return AT_THE_EDGE;
    if (first != CONTENT_EMPTY && second == first && third != first && third != CONTENT_EDGE)
        return (third == CONTENT_EMPTY ? OPEN_PAIR : CLOSED_PAIR) + (first == CONTENT_ENEMY);
    return first * (CONTENT_COUNT + 1) + second;
}

int bollox_look_at(const struct line_view *line, int at, enum line_shape own, enum line_shape enemy)
{
    const int left = ray_of(line, at, -1), right = ray_of(line, at, 1);
    const int rays = left > right ? left * (left + 1) / 2 + right : right * (right + 1) / 2 + left;
    const int prospect = (content_at(line, at) * SHAPE_COUNT + (int)own) * SHAPE_COUNT + (int)enemy;

    return prospect * RAY_PAIRS + rays;
}
