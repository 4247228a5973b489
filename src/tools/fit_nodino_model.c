/* No loop sums along a row, so vectors of any width give the same results to the last bit. */
#include "tools/fit_nodino_model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/processor.h"
#include "base/random.h"
#include "tools/fit.h"

enum {
    LOOK_SUMS = 2 * LOOK_PAIRS,
    LOOKS = 2 * GRID_TURNS,
};

/* As in struct weights, but with `hidden` transposed. */
struct layers {
    float feature[FEATURE_COUNT][LOOK_SUMS];
    float hidden[PRODUCTS][HIDDEN];
    float hidden_bias[STAGES][HIDDEN];
    float score[STAGES][HIDDEN];
};

enum {
    PARAMETERS = sizeof(struct layers) / sizeof(float),
};

union parameters {
    _Alignas(64) struct layers in;
    float all[PARAMETERS];
};

struct fit_model {
    union parameters weights, gradient;
    union parameters mean, variance; /* of recent gradients */
    float hidden_by_unit[HIDDEN][PRODUCTS];
    struct symmetries symmetries;
    const struct patterns *patterns;
};

/* One sample's way through the network. The mover's looks come first. */
struct pass {
    float sums[LOOKS][LOOK_SUMS]; /* clipped */
    float products[PRODUCTS];
    float hidden[HIDDEN];
    uint16_t rows[MOST_FEATURES][LOOKS];
    int count, stage;
};

/* From -reach to reach. */
static float random_weight(uint64_t *seed, float reach)
{
    return reach * (float)(random_below(seed, 2001) - 1000) / 1000;
}

struct fit_model *model_create(const struct patterns *patterns, uint64_t seed)
{
    void *memory = NULL;

    if (posix_memalign(&memory, _Alignof(struct fit_model), sizeof(struct fit_model)) != 0)
        return NULL;

    struct fit_model *model = memset(memory, 0, sizeof *model);
    struct layers *weights = &model->weights.in;
    model->patterns = patterns;
    for (int i = 0; i < PARAMETERS; i++)
        model->variance.all[i] = 1; /* so that the first steps are short */
    nodino_symmetries_init(&model->symmetries);
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        /* 18 features of nearness always hold, so they start each sum halfway up its range. */
        const bool is_nearness = feature >= FEATURE_NEARNESS && feature < FEATURE_CLOSED;

        for (int i = 0; i < LOOK_SUMS; i++)
            weights->feature[feature][i] =
                random_weight(&seed, 0.03F) + (is_nearness ? 0.5F / (2 * NODINO_BOARDS) : 0);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
        for (int i = 0; i < PRODUCTS; i++)
            weights->hidden[i][unit] = random_weight(&seed, 0.2F);
        for (int stage = 0; stage < STAGES; stage++) {
            weights->hidden_bias[stage][unit] = 0.3F;
            weights->score[stage][unit] = unit % 2 ? 0.4F : -0.4F;
        }
    }
    return model;
}

static PROCESSOR_EITHER void add_scaled(float *restrict to, const float *restrict from, float scale,
                                        int count)
{
    PROCESSOR_UNROLL
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static PROCESSOR_EITHER float within(float value, float least, float most)
{
    const float raised = value > least ? value : least;

    return raised < most ? raised : most;
}

static void find_rows(const struct fit_model *model, const struct sample *sample, struct pass *pass)
{
    const bool is_free = sample->forced == NODINO_FREE;
    struct features features;

    features.count = 0;
    pass->stage = 0;
    for (int board = 0; board < NODINO_BOARDS; board++) {
        nodino_features_of_board(model->patterns, board, sample->pattern[board], &features);
        pass->stage += sample->pattern[board] >= PATTERN_CLOSED;
    }
    nodino_features_of_turn(model->patterns, sample->forced,
                            is_free ? PATTERN_CLOSED : sample->pattern[sample->forced],
                            sample->turn, &features);
    pass->count = features.count;
    for (int i = 0; i < features.count; i++) {
        for (int role = 0; role < 2; role++) {
            const uint16_t *images = model->symmetries.of[features.of[i][sample->turn ^ role]];

            memcpy(&pass->rows[i][role * GRID_TURNS], &images[sample->is_mirrored * GRID_TURNS],
                   GRID_TURNS * sizeof *images);
        }
    }
}

/* Returns the score, as the logarithm of the odds. */
static PROCESSOR_EITHER float go_forward(const struct layers *restrict weights,
                                         struct pass *restrict pass)
{
    float hidden[HIDDEN], score = 0;

    for (int look = 0; look < LOOKS; look++) {
        float sums[LOOK_SUMS] = {0};

        for (int i = 0; i < pass->count; i++)
            add_scaled(sums, weights->feature[pass->rows[i][look]], 1, LOOK_SUMS);
        for (int i = 0; i < LOOK_SUMS; i++)
            pass->sums[look][i] = within(sums[i], 0, 1);
        for (int i = 0; i < LOOK_PAIRS; i++)
            pass->products[look * LOOK_PAIRS + i] =
                pass->sums[look][i] * pass->sums[look][LOOK_PAIRS + i];
    }
    memcpy(hidden, weights->hidden_bias[pass->stage], sizeof hidden);
    for (int i = 0; i < PRODUCTS; i++)
        add_scaled(hidden, weights->hidden[i], pass->products[i], HIDDEN);
    for (int unit = 0; unit < HIDDEN; unit++)
        pass->hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
    for (int unit = 0; unit < HIDDEN; unit++)
        score += pass->hidden[unit] * weights->score[pass->stage][unit];
    return score;
}

/* Shares out the blame for a look's products among the rows that went into them. */
static PROCESSOR_EITHER void blame_look(struct layers *restrict gradient,
                                        const struct pass *restrict pass, int look,
                                        const float *restrict products)
{
    const float *sums = pass->sums[look];
    float blame[LOOK_SUMS];

    for (int i = 0; i < LOOK_PAIRS; i++) {
        blame[i] = products[i] * sums[LOOK_PAIRS + i];
        blame[LOOK_PAIRS + i] = products[i] * sums[i];
    }
    for (int i = 0; i < LOOK_SUMS; i++)
        blame[i] *= (float)(sums[i] * (1 - sums[i]) > 0);
    for (int i = 0; i < pass->count; i++)
        add_scaled(gradient->feature[pass->rows[i][look]], blame, 1, LOOK_SUMS);
}

static PROCESSOR_EITHER void go_back(struct fit_model *restrict model,
                                     const struct pass *restrict pass, float error)
{
    struct layers *gradient = &model->gradient.in;
    float hidden[HIDDEN], products[PRODUCTS] = {0};

    add_scaled(gradient->score[pass->stage], pass->hidden, error, HIDDEN);
    for (int unit = 0; unit < HIDDEN; unit++)
        hidden[unit] = error * model->weights.in.score[pass->stage][unit];
    for (int unit = 0; unit < HIDDEN; unit++)
        hidden[unit] = pass->hidden[unit] > 0 ? hidden[unit] : 0;
    add_scaled(gradient->hidden_bias[pass->stage], hidden, 1, HIDDEN);
    for (int i = 0; i < PRODUCTS; i++)
        add_scaled(gradient->hidden[i], hidden, pass->products[i], HIDDEN);
    for (int unit = 0; unit < HIDDEN; unit++)
        add_scaled(products, model->hidden_by_unit[unit], hidden[unit], PRODUCTS);
    for (int look = 0; look < LOOKS; look++)
        blame_look(gradient, pass, look, &products[look * LOOK_PAIRS]);
}

static PROCESSOR_EITHER void descend(struct fit_model *model, int first, int end, float rate)
{
    /* Keeps the averages of a weight that is never used clear of the slow subnormal numbers. */
    const float tiny = 1e-12F;
    const float most = (float)WEIGHT_MOST / WEIGHT_ONE, decay = 0.03F;

    for (int i = first; i < end; i++) {
        const float gradient = model->gradient.all[i] + tiny;
        const float mean = 0.9F * model->mean.all[i] + 0.1F * gradient;
        const float variance = 0.995F * model->variance.all[i] + 0.005F * gradient * gradient;
        const float step = mean / (sqrtf(variance) + 1e-3F) + decay * model->weights.all[i];

        model->mean.all[i] = mean;
        model->variance.all[i] = variance;
        model->gradient.all[i] = 0;
        model->weights.all[i] = within(model->weights.all[i] - rate * step, -most, most);
    }
}

/* Learns from a sample by lessening the cross-entropy, whose slope at the score is simply the error
 * in points. */
static PROCESSOR_EITHER double learn(struct fit_model *model, const struct sample batch[BATCH],
                                     float rate)
{
    double squares = 0;

    for (int unit = 0; unit < HIDDEN; unit++)
        for (int i = 0; i < PRODUCTS; i++)
            model->hidden_by_unit[unit][i] = model->weights.in.hidden[i][unit];
    for (int i = 0; i < BATCH; i++) {
        struct pass pass;

        find_rows(model, &batch[i], &pass);

        const double error = fit_logistic(go_forward(&model->weights.in, &pass)) - batch[i].points;
        go_back(model, &pass, (float)error);
        squares += error * error;
    }
    /* Dozens of rows add up, so at the full rate a sum would leap out of its range for good. */
    descend(model, 0, FEATURE_COUNT * LOOK_SUMS, 0.4F * rate);
    descend(model, FEATURE_COUNT * LOOK_SUMS, PARAMETERS, rate);
    return squares / BATCH;
}

static PROCESSOR_WIDE double learn_wide(struct fit_model *model, const struct sample batch[BATCH],
                                        float rate)
{
    return learn(model, batch, rate);
}

double model_learn(struct fit_model *model, const struct sample batch[BATCH], float rate)
{
    return processor_is_wide() ? learn_wide(model, batch, rate) : learn(model, batch, rate);
}

static int16_t rounded(float weight)
{
    return (int16_t)(weight * WEIGHT_ONE + (weight < 0 ? -0.5F : 0.5F));
}

void model_round_off(const struct fit_model *model, struct weights *weights)
{
    const struct layers *layers = &model->weights.in;

    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        for (int i = 0; i < LOOK_SUMS; i++)
            weights->feature[feature][i] = rounded(layers->feature[feature][i]);
    for (int unit = 0; unit < HIDDEN; unit++) {
        for (int i = 0; i < PRODUCTS; i++)
            weights->hidden[unit][i] = rounded(layers->hidden[i][unit]);
        for (int stage = 0; stage < STAGES; stage++) {
            weights->hidden_bias[stage][unit] = rounded(layers->hidden_bias[stage][unit]);
            weights->score[stage][unit] = rounded(layers->score[stage][unit]);
        }
    }
}
