/* Reads one line of the board. Nothing here need be quick: cache.c keeps the answers. */
#include "games/bollox/engine/shapes.h"

enum {
    FIVE_CELLS = 0x1F,
    SIX_ENDS = 0x21,
    SIX_INSIDE = 0x1E,
};

static int count_bits(unsigned bits)
{
    int count = 0;

    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* The cells from which a picture such as "OXX." can be read, rightwards or leftwards. */
static unsigned starts(const struct line *line, const char *picture, bool rightwards)
{
    unsigned found = ~0U;

    for (int i = 0; picture[i]; i++) {
        const unsigned stones = picture[i] == 'X' ? line->own : line->enemy;
        const unsigned cells = picture[i] == '.' ? line->empty : stones;

        found &= rightwards ? cells >> i : cells << i;
    }
    return found;
}

static int occurrences(const struct line *line, const char *picture)
{
    return count_bits(starts(line, picture, true)) + count_bits(starts(line, picture, false));
}

/* How often a picture can be read with its character at `index` on the cell `at`. */
static int occurrences_at(const struct line *line, const char *picture, int index, int at)
{
    return (int)((starts(line, picture, true) << index >> at & 1) +
                 (starts(line, picture, false) >> index >> at & 1));
}

/* Whether so many stones, the new one among them, lie in four cells between two empty ones. */
static bool is_open(const struct line *line, unsigned stone, int stones)
{
    for (int from = 0; from + 6 <= line->length; from++) {
        const unsigned inside = (unsigned)SIX_INSIDE << from;

        if ((inside & stone) && !(inside & line->enemy) &&
            (line->empty >> from & SIX_ENDS) == SIX_ENDS &&
            count_bits(inside & line->own) + 1 == stones)
            return true;
    }
    return false;
}

static enum shape shape_of(const struct line *line, unsigned stone)
{
    unsigned ways_to_five = 0;
    int most = 0;

    for (int from = 0; from + 5 <= line->length; from++) {
        const unsigned room = (unsigned)FIVE_CELLS << from;

        if (!(room & stone) || (room & line->enemy))
            continue;
        const int stones = count_bits(room & line->own) + 1;

        if (stones == 4)
            ways_to_five |= room & line->empty & ~stone;
        if (stones > most)
            most = stones;
    }
    switch (most) {
    case 5: return SHAPE_FIVE;
    case 4: return count_bits(ways_to_five) > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    case 3: return is_open(line, stone, 3) ? SHAPE_OPEN_THREE : SHAPE_THREE;
    case 2: return is_open(line, stone, 2) ? SHAPE_OPEN_TWO : SHAPE_TWO;
    default: return SHAPE_NONE;
    }
}

unsigned bollox_shape_at(const struct line *line, int at)
{
    return shape_of(line, 1U << at) | (occurrences_at(line, ".OOX", 0, at) ? SHAPE_CAPTURES : 0U);
}

static enum threat combine(enum shape best, enum shape second)
{
    const bool plus = second >= SHAPE_OPEN_TWO;

    switch (best) {
    case SHAPE_FIVE: return THREAT_FIVE;
    case SHAPE_OPEN_FOUR: return THREAT_OPEN_FOUR;
    case SHAPE_FOUR:
        if (second >= SHAPE_OPEN_THREE)
            return second == SHAPE_FOUR ? THREAT_OPEN_FOUR : THREAT_FOUR_THREE;
        return plus ? THREAT_FOUR_PLUS : THREAT_FOUR;
    case SHAPE_OPEN_THREE:
        if (second == SHAPE_OPEN_THREE)
            return THREAT_THREE_THREE;
        return plus ? THREAT_OPEN_THREE_PLUS : THREAT_OPEN_THREE;
    case SHAPE_THREE: return plus ? THREAT_THREE_PLUS : THREAT_THREE;
    default: return plus ? THREAT_TWO_TWO : THREAT_NONE;
    }
}

int bollox_threat_of(unsigned code)
{
    enum shape best = SHAPE_NONE, second = SHAPE_NONE;
    bool captures = false;

    for (; code; code >>= SHAPE_BITS) {
        const enum shape shape = code_shape(code, 0);

        if (shape > second)
            second = shape > best ? best : shape;
        if (shape > best)
            best = shape;
        captures = captures || (code & SHAPE_CAPTURES);
    }
    return (int)combine(best, second) + (captures && best != SHAPE_FIVE ? THREAT_CAPTURES : 0);
}

void bollox_count_terms(const struct line *line, int counts[TERM_COUNT])
{
    static const char *const pictures[TERM_COUNT] = {
        [TERM_PAIR] = "XX",          [TERM_TRIPLE] = "XXX",
        [TERM_OPEN_PAIR] = ".XX.",   [TERM_EXPOSED_PAIR] = "OXX.",
        [TERM_CLOSED_PAIR] = "OXXO", [TERM_TOUCHED] = "OX..",
        [TERM_WATCHED] = "O.X.",     [TERM_FLANKED] = "OX.O",
        [TERM_BACKED] = "OX.X",      [TERM_BLOCKED_TRIPLE] = "OXXX",
    };

    for (int term = 0; term < TERM_COUNT; term++)
        counts[term] = pictures[term] ? occurrences(line, pictures[term]) : 0;
    for (int from = 0; from + 5 <= line->length; from++) {
        const int stones = count_bits(line->own >> from & FIVE_CELLS);

        if (!(line->enemy >> from & FIVE_CELLS) && stones < 5)
            counts[TERM_ROOM + stones]++;
    }
    for (int at = 0; at < line->length; at++)
        if (line->empty >> at & 1)
            counts[TERM_OF_SHAPE(shape_of(line, 1U << at))]++;
}

void bollox_count_move_terms(const struct line *line, int at, int counts[MOVE_TERM_COUNT])
{
    counts[MOVE_TERM_AIMS] = occurrences_at(line, ".OO.", 0, at);
    counts[MOVE_TERM_EXPOSES] =
        occurrences_at(line, "O.X.", 1, at) + occurrences_at(line, "OX..", 2, at);
    counts[MOVE_TERM_PAIRS] = occurrences_at(line, "..X.", 1, at);
    counts[MOVE_TERM_SHIELDS] = occurrences_at(line, ".XXO", 0, at);
    counts[MOVE_TERM_TOUCHES] = occurrences_at(line, ".O", 0, at);
    counts[MOVE_TERM_ROOM] = counts[MOVE_TERM_CROWDS] = 0;
    for (int from = at < 4 ? 0 : at - 4; from <= at && from + 5 <= line->length; from++) {
        counts[MOVE_TERM_ROOM] += !(line->enemy >> from & FIVE_CELLS);
        counts[MOVE_TERM_CROWDS] += !(line->own >> from & FIVE_CELLS);
    }
}
