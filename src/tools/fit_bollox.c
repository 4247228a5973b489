/* Fits the Bollox network, from random weights. docs/developers/engines.md has the method. */
#include <stdlib.h>

#include "base/random.h"
#include "games/bollox/engine/engine.h"
#include "games/bollox/engine/network.h"
#include "tools/fit.h"
#include "tools/fit_bollox_learner.h"

enum {
    BATCH = 512,
    PASSES = 3,
    LAST_PASSES = 10,
    MEMORY_PERCENT = 75, /* of all the games so far, the latest that are learnt from */
    EVENING_TRIES = 12,
    NOISE = 6,
};

static const float first_rate = 0.015F;
static const float hindsight = 0.7F; /* how much of a position's points come from the next one's */

/* Many quick games teach more than a few careful ones. */
static const struct fit_round rounds[] = {
    {300, 150, 6, 30},  {300, 150, 6, 30},  {500, 200, 6, 30},   {800, 300, 6, 30},
    {1200, 400, 6, 30}, {1700, 500, 6, 30}, {2400, 600, 6, 30},  {3200, 700, 6, 30},
    {4200, 800, 6, 30}, {5400, 900, 6, 30}, {7000, 1000, 6, 30},
};

enum {
    ROUND_COUNT = sizeof rounds / sizeof *rounds,
};

struct fit_model {
    struct trainer learner;
    struct memory *memory;
    uint64_t seed;
};

static void *create(uint64_t seed)
{
    struct fit_model *model = fit_allocate(1, sizeof *model);

    model->seed = seed;
    learner_init(&model->learner, &model->seed);
    model->memory = bollox_memory_create(&model->learner.rounded);
    if (model->memory)
        return model;
    free(model);
    return NULL;
}

static void destroy(void *model)
{
    free(((struct fit_model *)model)->memory);
    free(model);
}

static void forget(void *model)
{
    bollox_memory_forget(((struct fit_model *)model)->memory);
}

static struct search_result search(void *model, const struct history *history,
                                   const struct search_limits *limits)
{
    return bollox_search_root(((struct fit_model *)model)->memory, history, limits,
                              (struct root_options){.noise = NOISE, .scale = SCORE_UNIT});
}

/* Of some random moves, the one that looks most even: a lopsided game is over before it teaches. */
static game_move end_opening(void *model, const struct history *history, uint64_t *seed)
{
    game_move moves[GAME_MAX_MOVES], evenest = 0;
    const int count = (int)history_legal_moves(history, moves);
    int least = INT32_MAX;
    struct state state;

    bollox_state_init(&state, &((struct fit_model *)model)->memory->cache,
                      &history_position(history)->bollox);
    for (int tries = random_below(seed, EVENING_TRIES); tries >= 0; tries--) {
        const game_move move = moves[random_below(seed, count)];
        const struct state next = state_after(&state, move);
        struct view view;

        bollox_view(&next, &view);

        const int lead = abs(bollox_evaluate(&next, &view));

        if (lead < least) {
            least = lead;
            evenest = move;
        }
    }
    return evenest;
}

/*
 * Writes an example for each ply but one that makes five, and returns their number. The points are
 * the search's, corrected by what followed for as long as its own moves were played.
 */
static int add_examples(const struct fit_game *game, struct example *examples)
{
    const int count = game->length - (game->winner != SIDE_NONE);
    struct bollox position = bollox_start();
    float later = game->winner == SIDE_NONE ? 0.5F : 1;

    for (int ply = 0; ply < count; ply++) {
        examples[ply] = (struct example){.position = position, .best = game->plies[ply].best};
        bollox_play(&position, game->plies[ply].played);
    }
    for (int ply = count - 1; ply >= 0; ply--) {
        const struct fit_ply *own = &game->plies[ply];
        float points = (float)own->chance / CHANCE_CERTAIN;

        if (own->played == own->best && own->proof == PROOF_NONE)
            points += hindsight * (1 - later - points);
        later = examples[ply].points = points;
    }
    return count;
}

static void shuffle(struct example *examples, int count, uint64_t *seed)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = random_below(seed, i + 1);
        const struct example example = examples[i];

        examples[i] = examples[other];
        examples[other] = example;
    }
}

/* The rate falls evenly to nothing. Returns the mean squared error of the last pass. */
static double study(struct fit_model *model, struct example *examples, int count, int passes)
{
    struct pattern_cache *cache = &model->memory->cache;
    const int total = count * passes;
    double error = 0;

    for (int done = 0; done < total; done++) {
        if (done % count == 0) {
            shuffle(examples, count, &model->seed);
            error = 0;
        }
        error += learner_study(&model->learner, cache, &examples[done % count]);
        if ((total - done) % BATCH == 1) {
            learner_step(&model->learner, first_rate * (float)(total - done) / (float)total);
            bollox_cache_set_weights(cache, &model->learner.rounded);
            fit_progress("learning", done, total);
        }
    }
    return error / count;
}

static double learn(void *model, const struct fit_games *games, int round)
{
    const int first = games->count * (100 - MEMORY_PERCENT) / 100;
    size_t plies = 0;
    int count = 0;

    for (int i = first; i < games->count; i++)
        plies += (size_t)games->of[i].length;

    struct example *examples = fit_allocate(plies, sizeof *examples);

    for (int i = first; i < games->count; i++)
        count += add_examples(&games->of[i], &examples[count]);

    const double error =
        study(model, examples, count, round == ROUND_COUNT - 1 ? LAST_PASSES : PASSES);

    free(examples);
    return error;
}

static void write(const void *model, FILE *file)
{
    const struct bollox_weights *weights = &((const struct fit_model *)model)->learner.rounded;

    fputs("#include \"games/bollox/engine/weights.h\"\n\n"
          "/* clang-format off */\n"
          "const struct bollox_weights bollox_weights = {{\n",
          file);
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int i = 0; i < CHANNELS; i++)
            fprintf(file, "%c%d", i ? ',' : '{', weights->rows[row][i]);
        fputs("},\n", file);
    }
    fputs("}};\n", file);
}

int main(int argc, char **argv)
{
    const struct fitter fitter = {
        .game = &bollox_game,
        .rounds = rounds,
        .round_count = ROUND_COUNT,
        .create = create,
        .destroy = destroy,
        .forget = forget,
        .search = search,
        .end_opening = end_opening,
        .learn = learn,
        .write = write,
    };

    return fit_main(&fitter, argc, argv);
}
