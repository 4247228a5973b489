#include "tools/fit_bollox_learner.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "games/bollox/engine/network.h"
#include "games/bollox/engine/threats.h"
#include "tools/fit.h"

static const float move_share = 0.05F;  /* how much the choice of move counts, beside the points */
static const float decay = 0.02F;       /* draws weights that are seldom used towards zero */
static const float judges_pace = 0.25F; /* the sums that they weigh are large */

/* The loss's slope by each of a view's numbers. */
struct slopes {
    float sum[CHANNELS];
    float place[GAME_CELL_LIMIT], take[GAME_CELL_LIMIT]; /* by a cell's rank in either part */
};

static float real(int weight)
{
    return (float)weight / WEIGHT_ONE;
}

static void set_weight(struct trainer *learner, int row, int column, float weight)
{
    const float most = real(WEIGHT_LIMIT), capped = weight > most ? most : weight;
    const float exact = capped < -most ? -most : capped;

    learner->exact[row][column] = exact;
    learner->rounded.rows[row][column] =
        (int16_t)((int)(exact * WEIGHT_ONE + (WEIGHT_LIMIT + 0.5F)) - WEIGHT_LIMIT);
}

void learner_init(struct trainer *learner, uint64_t *seed)
{
    for (int row = 0; row < ROW_COUNT; row++) {
        const int spread = row < ROW_BANNED ? WEIGHT_ONE / 16 : WEIGHT_ONE / 4;

        for (int i = 0; i < (row < ROW_JUDGE_BIAS ? CHANNELS : JUDGES); i++)
            set_weight(learner, row, i, real(random_below(seed, 2 * spread + 1) - spread));
    }
}

static void add_scaled(float *restrict to, const float *restrict from, float scale)
{
    for (int i = 0; i < CHANNELS; i++)
        to[i] += scale * from[i];
}

static void to_reals(float *restrict to, const int16_t *restrict from)
{
    for (int i = 0; i < CHANNELS; i++)
        to[i] = real(from[i]);
}

/* The loss is the cross-entropy. Returns the error in the points. */
static float study_points(struct trainer *learner, const struct state *state,
                          const struct view *view, float points, struct slopes *slopes)
{
    const float error =
        (float)fit_logistic((double)bollox_evaluate(state, view) / SCORE_UNIT) - points;
    const float slope = error * (float)lead_share(state) / (LONG_GAME + 1);
    float sum[CHANNELS];

    to_reals(sum, view->sum);
    for (int judge = 0; judge < JUDGES; judge++) {
        const int32_t opinion = bollox_opinion(&learner->rounded, view, judge);
        const float share =
            slope * learner->exact[ROW_VERDICT][judge] / (float)(opinion > 0 ? 1 : LEAK);

        learner->gradient[ROW_VERDICT][judge] += slope * (float)opinion / OPINION_ONE;
        learner->gradient[ROW_JUDGE_BIAS][judge] += share;
        add_scaled(learner->gradient[ROW_JUDGE + judge], sum, share / CELLS_PER_UNIT);
        add_scaled(slopes->sum, learner->exact[ROW_JUDGE + judge], share / CELLS_PER_UNIT);
    }
    return error;
}

/* How likely a move is beside the first, by how far it is ranked behind. */
static float odds_of(int lag)
{
    enum {
        LAG_LIMIT = 16 * RANK_UNIT
    };
    static float odds[LAG_LIMIT];

    if (lag >= LAG_LIMIT)
        return 0;
    if (odds[lag] == 0)
        odds[lag] =
            (float)(fit_logistic((double)-lag / RANK_UNIT) / fit_logistic((double)lag / RANK_UNIT));
    return odds[lag];
}

static void blame(struct slopes *slopes, game_move move, float slope)
{
    slopes->place[game_move_cell(move)] += slope;
    if (bollox_move_taken(move) != GAME_NO_CELL)
        slopes->take[bollox_move_taken(move)] += slope;
}

/* The loss is the cross-entropy of a softmax over the moves that a search would list. */
static void study_move(const struct state *state, const struct view *view, game_move best,
                       struct slopes *slopes)
{
    const struct bollox_set cells = bollox_sensible_cells(state);
    struct choices choices;
    float total = 0;

    if (!set_has(cells, game_move_cell(best)))
        return;
    bollox_list(state, cells, &choices);
    bollox_rank(state, view, &choices);

    const int highest = choices_pick(&choices, 0).rank;

    for (int i = 0; i < choices.count; i++)
        total += odds_of(highest - choices.list[i].rank);
    for (int i = 0; i < choices.count; i++)
        blame(slopes, choices.list[i].move,
              move_share / total * odds_of(highest - choices.list[i].rank));
    blame(slopes, best, -move_share);
}

/* Passes the slopes back to the rows from which a cell's channels were added up. */
static void study_cell(struct trainer *learner, const struct state *state, const struct view *view,
                       const struct slopes *slopes, int cell)
{
    const int16_t *channels = view->cells[cell];
    float values[CHANNELS], back[CHANNELS];

    to_reals(values, channels);
    memcpy(back, slopes->sum, sizeof back);
    add_scaled(back, learner->exact[ROW_PLACE], slopes->place[cell]);
    add_scaled(learner->gradient[ROW_PLACE], values, slopes->place[cell]);
    if (slopes->take[cell] != 0) {
        add_scaled(back, learner->exact[ROW_TAKE], slopes->take[cell]);
        add_scaled(learner->gradient[ROW_TAKE], values, slopes->take[cell]);
    }
    for (int i = 0; i < CHANNELS; i++)
        back[i] *= (float)((channels[i] > 0) & (channels[i] < CHANNEL_LIMIT));
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const int look = state_look(state, state->turn, cell, direction);

        add_scaled(learner->gradient[ROW_PROSPECT + look_prospect(look)], back, 1);
        add_scaled(learner->gradient[ROW_CONTACT + look_contact(look)], back, 1);
    }
    if (cell == state->banned)
        add_scaled(learner->gradient[ROW_BANNED], back, 1);
}

double learner_study(struct trainer *learner, struct pattern_cache *cache,
                     const struct example *example)
{
    struct slopes slopes = {{0}, {0}, {0}};
    struct state state;
    struct view view;
    float error = 0;

    bollox_state_init(&state, cache, &example->position);
    bollox_view(&state, &view);
    /* A search never guesses the score while a four awaits its answer. */
    if (!state_has_five(&state, !state.turn))
        error = study_points(learner, &state, &view, example->points, &slopes);
    study_move(&state, &view, example->best, &slopes);
    for (struct bollox_set rest = grid_cells; !set_is_empty(rest);)
        study_cell(learner, &state, &view, &slopes, set_pop(&rest));
    return error * error;
}

void learner_step(struct trainer *learner, float rate)
{
    for (int row = 0; row < ROW_COUNT; row++) {
        const float pace = row >= ROW_JUDGE && row < ROW_JUDGE_BIAS ? judges_pace * rate : rate;

        for (int i = 0; i < CHANNELS; i++) {
            /* Never quite zero, or an unused row's averages would sink to slow subnormals. */
            const float slope = learner->gradient[row][i] + 1e-12F;
            const float momentum = 0.9F * learner->momentum[row][i] + 0.1F * slope;
            const float variance = 0.995F * learner->variance[row][i] + 0.005F * slope * slope;
            const float weight = learner->exact[row][i];

            learner->gradient[row][i] = 0;
            learner->momentum[row][i] = momentum;
            learner->variance[row][i] = variance;
            set_weight(learner, row, i,
                       weight - pace * (momentum / (sqrtf(variance) + 0.01F) + decay * weight));
        }
    }
}
