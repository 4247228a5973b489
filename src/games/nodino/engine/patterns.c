#include "games/nodino/engine/patterns.h"

#include "base/random.h"

const uint8_t nodino_line_members[GRID_LINES][3] = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
};

/* Between sets of cells and sets of lines, which have bit N for line N. */
struct crossings {
    uint8_t any[GRID_SETS];          /* the lines that hold any member of a set */
    uint8_t once[GRID_SETS];         /* those that hold just one */
    uint16_t cells[1 << GRID_LINES]; /* those in any of a set of lines */
};

static void describe_set(struct patterns *patterns, struct crossings *crossings, unsigned set)
{
    unsigned completing = 0, any = 0, once = 0, cells = 0;

    for (int line = 0; line < GRID_LINES; line++) {
        const uint8_t *members = nodino_line_members[line];
        const unsigned whole = 1U << members[0] | 1U << members[1] | 1U << members[2];
        const int held = patterns->size[set & whole];

        any |= (unsigned)(held > 0) << line;
        once |= (unsigned)(held == 1) << line;
        if (set >> line & 1)
            cells |= whole;
        if (held == 2)
            completing |= whole & ~set;
    }
    patterns->completing[set] = (uint16_t)completing;
    patterns->has_line[set] = nodino_lines(set) != 0;
    crossings->any[set] = (uint8_t)any;
    crossings->once[set] = (uint8_t)once;
    crossings->cells[set % (1 << GRID_LINES)] = (uint16_t)cells;
}

static unsigned begun_lines(const struct crossings *crossings, unsigned own, unsigned other)
{
    return crossings->once[own] & ~(unsigned)crossings->any[other];
}

static enum nearness nearness_of(const struct patterns *patterns, const struct crossings *crossings,
                                 unsigned own, unsigned other)
{
    const int threats = patterns->size[patterns->completing[own] & ~other];
    const int begun = patterns->size[begun_lines(crossings, own, other)];

    if (threats > 1)
        return NEARNESS_FORK;
    if (threats == 1)
        return begun ? NEARNESS_THREAT_BEGUN : NEARNESS_THREAT;
    if (!patterns->has_line[GRID_ALL ^ other])
        return NEARNESS_SHUT_OUT;
    return begun > 3 ? NEARNESS_BEGUN_MORE : (enum nearness)(NEARNESS_NOT_BEGUN + begun);
}

/* What is left of a side's play in a board: its winning cells, and the lines that avoid them. */
static uint64_t prospects(const struct crossings *crossings, unsigned winning, unsigned other)
{
    return winning << GRID_LINES | crossings->any[winning | other];
}

static struct pattern closed(enum nearness first, enum nearness second)
{
    return (struct pattern){
        .key = (uint32_t)random_hash(~(uint64_t)(first * NEARNESS_COUNT + second)),
        .nearness = {(uint8_t)first, (uint8_t)second},
    };
}

static void describe_open(struct patterns *patterns, const struct crossings *crossings,
                          unsigned first, unsigned second)
{
    struct pattern *pattern = &patterns->of[patterns->digits[first] + 2 * patterns->digits[second]];

    pattern->nearness[SIDE_FIRST] = (uint8_t)nearness_of(patterns, crossings, first, second);
    pattern->nearness[SIDE_SECOND] = (uint8_t)nearness_of(patterns, crossings, second, first);
    pattern->marks[SIDE_FIRST] = (uint16_t)first;
    pattern->marks[SIDE_SECOND] = (uint16_t)second;
    pattern->empty = (uint16_t)(GRID_ALL ^ first ^ second);
    pattern->winning[SIDE_FIRST] = patterns->completing[first] & pattern->empty;
    pattern->winning[SIDE_SECOND] = patterns->completing[second] & pattern->empty;
    pattern->threatening[SIDE_FIRST] =
        crossings->cells[begun_lines(crossings, first, second)] & pattern->empty;
    pattern->threatening[SIDE_SECOND] =
        crossings->cells[begun_lines(crossings, second, first)] & pattern->empty;
    pattern->key = (uint32_t)random_hash(
        prospects(crossings, pattern->winning[SIDE_FIRST], second) << 40 |
        prospects(crossings, pattern->winning[SIDE_SECOND], first) << 20 | pattern->empty);
}

void nodino_patterns_init(struct patterns *patterns)
{
    struct crossings crossings;

    patterns->digits[0] = 0;
    patterns->size[0] = 0;
    for (unsigned set = 1; set < GRID_SETS; set++) {
        patterns->digits[set] = (uint16_t)(3U * patterns->digits[set >> 1] + (set & 1));
        patterns->size[set] = (uint8_t)(patterns->size[set >> 1] + (set & 1));
    }
    for (unsigned set = 0; set < GRID_SETS; set++)
        describe_set(patterns, &crossings, set);

    for (unsigned first = 0; first < GRID_SETS; first++) {
        const unsigned rest = GRID_ALL ^ first;

        for (unsigned second = rest; second; second = (second - 1) & rest)
            describe_open(patterns, &crossings, first, second);
        describe_open(patterns, &crossings, first, 0);
    }
    patterns->of[PATTERN_CLOSED + SIDE_FIRST] = closed(NEARNESS_WON, NEARNESS_SHUT_OUT);
    patterns->of[PATTERN_CLOSED + SIDE_SECOND] = closed(NEARNESS_SHUT_OUT, NEARNESS_WON);
    patterns->of[PATTERN_CLOSED + SIDE_NONE] = closed(NEARNESS_SHUT_OUT, NEARNESS_SHUT_OUT);
}
