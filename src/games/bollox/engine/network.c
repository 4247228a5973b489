/*
 * A cell's channels are the sum of its looks along three lines, clamped. That is where threats
 * that cross, and stones that are both needed and exposed, are noticed. A move's rank is a weighted
 * sum of its cells' channels. The score comes from the sum of all cells, by way of the judges.
 */
#include "games/bollox/engine/network.h"

#include "games/bollox/engine/lanes.h"

enum {
    PARTS = CHANNELS / LANES,
    SCORE_LIMIT = 4000,
};

static inline const int16_t *channels_at(const struct pattern_cache *cache,
                                         const uint16_t *const looks[LINE_COUNT], int cell,
                                         int direction)
{
    const struct crossing *crossing = &cache->crossings[cell][direction];

    return cache->channels[looks[crossing->line][crossing->at]];
}

/* Puts a cell in the view, and adds it to the sum. */
static inline void view_cell(struct view *view, lanes sum[PARTS], const struct pattern_cache *cache,
                             const uint16_t *const looks[LINE_COUNT], int cell, bool is_banned)
{
    const int16_t *a = channels_at(cache, looks, cell, 0), *b = channels_at(cache, looks, cell, 1),
                  *c = channels_at(cache, looks, cell, 2);

#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i += LANES) {
        lanes part = lanes_add(lanes_add(lanes_load(&a[i]), lanes_load(&b[i])), lanes_load(&c[i]));

        if (is_banned)
            part = lanes_add(part, lanes_load(&cache->weights->rows[ROW_BANNED][i]));
        part = lanes_clamp(part, CHANNEL_LIMIT);
        lanes_store(&view->cells[cell][i], part);
        sum[i / LANES] = lanes_add(sum[i / LANES], part);
    }
}

void bollox_view(const struct state *state, struct view *view)
{
    const struct pattern_cache *cache = state->cache;
    const struct bollox_set cells = state_allowed(state, grid_cells);
    const uint16_t *looks[LINE_COUNT];
    lanes sum[PARTS] = {0};

    for (int line = 0; line < LINE_COUNT; line++)
        looks[line] = cache->patterns[state->arrangements[line]].looks[state->turn];
    for (uint64_t rest = cells.low; rest; rest &= rest - 1)
        view_cell(view, sum, cache, looks, bits_lowest(rest), false);
    for (uint64_t rest = cells.high; rest; rest &= rest - 1)
        view_cell(view, sum, cache, looks, 64 + bits_lowest(rest), false);
    if (state->banned != GAME_NO_CELL)
        view_cell(view, sum, cache, looks, state->banned, true);
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i += LANES)
        lanes_store(&view->sum[i], sum[i / LANES]);
}

int32_t bollox_opinion(const struct bollox_weights *weights, const struct view *view, int judge)
{
    const int32_t opinion = lanes_dot(view->sum, weights->rows[ROW_JUDGE + judge], CHANNELS) +
                            weights->rows[ROW_JUDGE_BIAS][judge] * (OPINION_ONE / WEIGHT_ONE);

    return opinion > 0 ? opinion : opinion / LEAK;
}

int bollox_evaluate(const struct state *state, const struct view *view)
{
    const struct bollox_weights *weights = state->cache->weights;
    int64_t verdict = 0;

    for (int judge = 0; judge < JUDGES; judge++)
        verdict +=
            (int64_t)bollox_opinion(weights, view, judge) * weights->rows[ROW_VERDICT][judge];

    const int64_t score =
        verdict * lead_share(state) / (OPINION_ONE * WEIGHT_ONE / SCORE_UNIT * (LONG_GAME + 1));

    if (score > SCORE_LIMIT)
        return SCORE_LIMIT;
    return score < -SCORE_LIMIT ? -SCORE_LIMIT : (int)score;
}

void bollox_rank(const struct state *state, const struct view *view, struct choices *choices)
{
    const int16_t(*rows)[CHANNELS] = state->cache->weights->rows;
    int16_t place[CHANNELS];

    memcpy(place, rows[ROW_PLACE], sizeof place); /* a copy can stay in registers */
    for (int i = 0; i < choices->count; i++) {
        const game_move move = choices->list[i].move;
        int32_t rank = lanes_dot(view->cells[game_move_cell(move)], place, CHANNELS);

        if (bollox_move_taken(move) != GAME_NO_CELL)
            rank += lanes_dot(view->cells[bollox_move_taken(move)], rows[ROW_TAKE], CHANNELS);
        choices->list[i].rank = (int16_t)(rank / (WEIGHT_ONE * WEIGHT_ONE / RANK_UNIT));
    }
}

void bollox_list_ranked(const struct state *state, struct bollox_set cells, struct choices *choices)
{
    bollox_list(state, cells, choices);
    if (choices->count > 1) {
        struct view view;

        bollox_view(state, &view);
        bollox_rank(state, &view, choices);
    }
}
