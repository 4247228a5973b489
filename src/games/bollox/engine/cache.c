#include "games/bollox/engine/cache.h"

#include "games/bollox/engine/weights.h"

static void lay_out_line(struct pattern_cache *cache, int line, int first, int direction)
{
    struct line_layout layout = {first, grid_steps[direction], 0, 1};

    for (int cell = first; set_has(grid_cells, cell); cell += layout.step) {
        cache->crossings[cell][direction] =
            (struct crossing){(uint8_t)line, (uint8_t)layout.length, (uint16_t)layout.empty};
        layout.length++;
        layout.empty *= 3;
    }
    cache->layouts[line] = layout;
}

void bollox_cache_init(struct pattern_cache *cache)
{
    int line = 0;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        struct bollox_set firsts =
            set_minus(grid_cells, set_shift(grid_cells, grid_steps[direction]));

        while (!set_is_empty(firsts))
            lay_out_line(cache, line++, set_pop(&firsts), direction);
    }
    for (unsigned code = 0; code < CODE_COUNT; code++)
        cache->threats[code] = (uint8_t)bollox_threat_of(code);
}

static struct line line_of(int arrangement, int side)
{
    struct line line = {0};

    for (; arrangement > 1; arrangement /= 3) {
        const unsigned cell = 1U << line.length++;

        if (arrangement % 3 == 0)
            line.empty |= cell;
        else if (arrangement % 3 == side + 1)
            line.own |= cell;
        else
            line.enemy |= cell;
    }
    return line;
}

static int worth_of(const int counts[TERM_COUNT], enum role role)
{
    int worth = 0;

    for (int term = 0; term < TERM_COUNT; term++)
        worth += counts[term] * bollox_term_worth[term][role];
    return worth;
}

static int8_t to_byte(int weight)
{
    if (weight > INT8_MAX)
        return INT8_MAX;
    return (int8_t)(weight < INT8_MIN ? INT8_MIN : weight);
}

static int8_t prior_of(const struct line *line, int at, unsigned own, unsigned enemy)
{
    int prior = bollox_shape_prior[own & SHAPE_MASK][MOVER] +
                bollox_shape_prior[enemy & SHAPE_MASK][OPPONENT];
    int counts[MOVE_TERM_COUNT];

    bollox_count_move_terms(line, at, counts);
    for (int term = 0; term < MOVE_TERM_COUNT; term++)
        prior += counts[term] * bollox_move_term_prior[term];
    return to_byte(prior);
}

static struct line lifted(struct line line, int at)
{
    const unsigned cell = 1U << at;

    return (struct line){line.own & ~cell, line.enemy & ~cell, line.empty | cell, line.length};
}

static void read_stone(struct pattern *pattern, const struct line lines[2], int at)
{
    const int owner = (int)(lines[1].own >> at & 1);
    const struct line own = lifted(lines[owner], at), enemy = lifted(lines[!owner], at);
    const unsigned held = bollox_shape_at(&own, at) & SHAPE_MASK;
    const unsigned blocked = bollox_shape_at(&enemy, at) & SHAPE_MASK;

    for (int role = MOVER; role <= OPPONENT; role++)
        pattern->stake[role][at] =
            to_byte(bollox_holder_stake[held][role] + bollox_blocker_stake[blocked][role]);
}

static void read_empty_cell(struct pattern *pattern, const struct line lines[2], int at)
{
    const unsigned shapes[2] = {bollox_shape_at(&lines[0], at), bollox_shape_at(&lines[1], at)};

    for (int side = 0; side < 2; side++) {
        pattern->shapes[side] |= (uint64_t)shapes[side] << at * SHAPE_BITS;
        pattern->prior[side][at] = prior_of(&lines[side], at, shapes[side], shapes[!side]);
    }
}

void bollox_cache_fill(struct pattern_cache *cache, int arrangement)
{
    const struct line lines[2] = {line_of(arrangement, 0), line_of(arrangement, 1)};
    struct pattern pattern = {.is_read = true};
    int counts[2][TERM_COUNT];

    for (int at = 0; at < lines[0].length; at++) {
        if (lines[0].empty >> at & 1)
            read_empty_cell(&pattern, lines, at);
        else
            read_stone(&pattern, lines, at);
    }
    for (int side = 0; side < 2; side++)
        bollox_count_terms(&lines[side], counts[side]);
    for (int side = 0; side < 2; side++)
        pattern.worth[side] =
            (int16_t)(worth_of(counts[side], MOVER) - worth_of(counts[!side], OPPONENT));
    cache->patterns[arrangement] = pattern;
}
