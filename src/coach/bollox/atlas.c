#include "coach/bollox/atlas.h"

#include "coach/bollox/weights.h"

static void lay_track(struct atlas *atlas, int line, int first, int direction)
{
    struct track track = {first, grid_steps[direction], 0, 1};

    for (int cell = first; set_has(grid_cells, cell); cell += track.step) {
        atlas->crossings[cell][direction] =
            (struct crossing){(uint8_t)line, (uint8_t)track.length, (uint16_t)track.empty};
        track.length++;
        track.empty *= 3;
    }
    atlas->tracks[line] = track;
}

void bollox_atlas_init(struct atlas *atlas)
{
    int line = 0;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        struct bollox_set firsts =
            set_minus(grid_cells, set_shift(grid_cells, grid_steps[direction]));

        while (!set_is_empty(firsts))
            lay_track(atlas, line++, set_pop(&firsts), direction);
    }
    for (unsigned code = 0; code < CODE_COUNT; code++)
        atlas->threats[code] = (uint8_t)bollox_threat_of(code);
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

static int8_t appeal_of(const struct line *line, int at, unsigned own, unsigned enemy)
{
    int appeal = bollox_shape_appeal[own & SHAPE_MASK][MOVER] +
                 bollox_shape_appeal[enemy & SHAPE_MASK][WAITER];
    int counts[HINT_COUNT];

    bollox_count_hints(line, at, counts);
    for (int hint = 0; hint < HINT_COUNT; hint++)
        appeal += counts[hint] * bollox_hint_appeal[hint];
    return to_byte(appeal);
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

    for (int role = MOVER; role <= WAITER; role++)
        pattern->stake[role][at] =
            to_byte(bollox_holder_stake[held][role] + bollox_blocker_stake[blocked][role]);
}

static void read_empty_cell(struct pattern *pattern, const struct line lines[2], int at)
{
    const unsigned shapes[2] = {bollox_shape_at(&lines[0], at), bollox_shape_at(&lines[1], at)};

    for (int side = 0; side < 2; side++) {
        pattern->shapes[side] |= (uint64_t)shapes[side] << at * SHAPE_BITS;
        pattern->appeal[side][at] = appeal_of(&lines[side], at, shapes[side], shapes[!side]);
    }
}

void bollox_atlas_read(struct atlas *atlas, int arrangement)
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
            (int16_t)(worth_of(counts[side], MOVER) - worth_of(counts[!side], WAITER));
    atlas->patterns[arrangement] = pattern;
}
