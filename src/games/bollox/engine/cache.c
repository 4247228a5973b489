#include "games/bollox/engine/cache.h"

#include "base/random.h"
#include "games/bollox/engine/lanes.h"

static void lay_out_line(struct pattern_cache *cache, int line, int first, int direction)
{
    struct line_layout layout = {first, direction, 0, 1};

    for (int cell = first; set_has(grid_cells, cell); cell += grid_steps[direction]) {
        cache->crossings[cell][direction] =
            (struct crossing){(uint8_t)line, (uint8_t)layout.length, (uint16_t)layout.empty};
        layout.length++;
        layout.empty *= 3;
    }
    cache->layouts[line] = layout;
}

void bollox_cache_set_weights(struct pattern_cache *cache, const struct bollox_weights *weights)
{
    cache->weights = weights;
    for (int look = 0; look < LOOK_COUNT; look++) {
        const int16_t *prospect = weights->rows[ROW_PROSPECT + look_prospect(look)];
        const int16_t *contact = weights->rows[ROW_CONTACT + look_contact(look)];

        for (int i = 0; i < CHANNELS; i += LANES)
            lanes_store(&cache->channels[look][i],
                        lanes_add(lanes_load(&prospect[i]), lanes_load(&contact[i])));
    }
}

void bollox_cache_init(struct pattern_cache *cache, const struct bollox_weights *weights)
{
    int line = 0;

    bollox_cache_set_weights(cache, weights);
    for (uint64_t side = 0; side < 2; side++) {
        for (uint64_t cell = 0; cell < GAME_CELL_LIMIT; cell++) {
            cache->stone_keys[side][cell] = random_hash(side * GAME_CELL_LIMIT + cell);
            cache->turn_keys[side][cell] = random_hash((2 + 2 * side) * GAME_CELL_LIMIT + cell);
        }
    }
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        struct bollox_set firsts =
            set_minus(grid_cells, set_shift(grid_cells, grid_steps[direction]));

        while (!set_is_empty(firsts))
            lay_out_line(cache, line++, set_pop(&firsts), direction);
    }
}

static struct line_view line_of(int arrangement, int side)
{
    struct line_view line = {0};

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

static uint64_t threat_bit(enum threat threat, int at, bool is_made)
{
    return (uint64_t)is_made << ((int)threat * THREAT_BITS + at);
}

static uint64_t threats_at(const struct line_view *line, int at, enum line_shape shape)
{
    return threat_bit(THREAT_FIVE, at, shape == SHAPE_FIVE) |
           threat_bit(THREAT_OPEN_FOUR, at, shape == SHAPE_OPEN_FOUR) |
           threat_bit(THREAT_FOUR, at, shape == SHAPE_FOUR || shape == SHAPE_OPEN_FOUR) |
           threat_bit(THREAT_CAPTURE, at, bollox_captures_at(line, at));
}

void bollox_cache_fill(struct pattern_cache *cache, int arrangement)
{
    const struct line_view lines[2] = {line_of(arrangement, 0), line_of(arrangement, 1)};
    struct pattern pattern = {.is_read = true};

    for (int at = 0; at < lines[0].length; at++) {
        const enum line_shape shapes[2] = {bollox_shape_at(&lines[0], at),
                                           bollox_shape_at(&lines[1], at)};

        for (int side = 0; side < 2; side++) {
            pattern.looks[side][at] =
                (uint16_t)bollox_look_at(&lines[side], at, shapes[side], shapes[!side]);
            if (lines[side].empty >> at & 1)
                pattern.threats[side] |= threats_at(&lines[side], at, shapes[side]);
        }
    }
    cache->patterns[arrangement] = pattern;
}
