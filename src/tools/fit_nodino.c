/* Fits Nodino's network from random weights, by temporal differences along its own games. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "games/nodino/engine/search.h"
#include "tools/fit.h"
#include "tools/fit_nodino_model.h"

enum {
    OPENING = 10,
    STRAYS = 30,
};

/* Many games with tiny searches teach more in the time than fewer with deep ones. */
#define ROUND(games, nodes)                                                                        \
    {                                                                                              \
        games, nodes, OPENING, STRAYS                                                              \
    }
#define FOUR_ROUNDS(games, nodes)                                                                  \
    ROUND(games, nodes), ROUND(games, nodes), ROUND(games, nodes), ROUND(games, nodes)

static const struct fit_round rounds[] = {
    FOUR_ROUNDS(2000, 30),  FOUR_ROUNDS(2000, 30),   FOUR_ROUNDS(4000, 50),   FOUR_ROUNDS(6000, 60),
    FOUR_ROUNDS(12000, 80), FOUR_ROUNDS(18000, 100), FOUR_ROUNDS(30000, 150),
};

enum {
    ROUNDS = sizeof rounds / sizeof *rounds,
    /* A round passes once over this many times its own number of games; the last does more. */
    WINDOW = 3,
    LAST_WINDOW = 5,
    LAST_PASSES = 4,
    LINE_WIDTH = 100,
};

#define FIRST_RATE 0.006F
#define LOOKAHEAD 0.7F /* the share of a position's worth that it takes from the next position */

struct pupil {
    struct fit_model *model;
    struct weights weights;
    struct searcher *searcher; /* it plays by the weights */
    uint64_t seed;
};

static void adopt_model(struct pupil *pupil)
{
    model_round_off(pupil->model, &pupil->weights);
    nodino_network_load(pupil->searcher->network, &pupil->weights);
}

static void destroy(void *opaque)
{
    struct pupil *pupil = opaque;

    nodino_searcher_destroy(pupil->searcher);
    free(pupil->model);
    free(pupil);
}

static void *create(uint64_t seed)
{
    struct pupil *pupil = fit_allocate(1, sizeof *pupil);

    pupil->searcher = nodino_searcher_create(&pupil->weights);
    if (pupil->searcher)
        pupil->model = model_create(&pupil->searcher->patterns, random_next(&seed));
    if (!pupil->model) {
        destroy(pupil);
        return NULL;
    }
    pupil->seed = random_next(&seed);
    adopt_model(pupil);
    return pupil;
}

static void forget(void *pupil)
{
    nodino_searcher_forget(((struct pupil *)pupil)->searcher);
}

static struct search_result search(void *pupil, const struct history *history,
                                   const struct search_limits *limits)
{
    return nodino_search(((struct pupil *)pupil)->searcher, &history_position(history)->nodino,
                         limits, LEAST_NOISE);
}

/* What each position was worth: its search's estimate, corrected by what the best moves led to. */
static void find_points(const struct fit_game *game, float points[FIT_LONGEST_GAME])
{
    for (int at = game->length - 1; at >= 0; at--) {
        const struct fit_ply *ply = &game->plies[at];

        points[at] = (float)ply->chance / CHANCE_CERTAIN;
        if (ply->proof == PROOF_NONE && ply->played == ply->best && at + 1 < game->length)
            points[at] += LOOKAHEAD * (1 - points[at + 1] - points[at]);
    }
}

/* Whether a search would ever want the network's guess. */
static bool is_undecided(const struct patterns *patterns, const struct state *state)
{
    return !state_wins_at_once(patterns, state) &&
           (state_can_still_win(patterns, state, SIDE_FIRST) ||
            state_can_still_win(patterns, state, SIDE_SECOND));
}

/* Returns the end of the samples that it has added. */
static struct sample *add_samples(const struct patterns *patterns, const struct fit_game *game,
                                  struct sample *sample)
{
    const struct nodino start = nodino_start();
    struct state state = nodino_state_of(patterns, &start);
    float points[FIT_LONGEST_GAME];

    find_points(game, points);
    for (int at = 0; at < game->length && is_undecided(patterns, &state); at++) {
        const struct state last = state;

        *sample = (struct sample){
            .forced = (int8_t)state_forced(&state), .turn = state.turn & 1U, .points = points[at]};
        memcpy(sample->pattern, state.pattern, sizeof state.pattern);
        sample++;
        state_play(patterns, &last, game->plies[at].played, &state);
    }
    return sample;
}

/* The rate falls evenly to nothing. Returns the error over the last tenth of the way. */
static double train(struct pupil *pupil, const struct sample *samples, int count, int passes)
{
    const int64_t steps = 1 + (int64_t)count * passes / BATCH, counted = 1 + steps / 10;
    double errors = 0;

    for (int64_t step = 0; step < steps && count > 0; step++) {
        struct sample batch[BATCH];

        for (int i = 0; i < BATCH; i++) {
            batch[i] = samples[random_below(&pupil->seed, count)];
            batch[i].is_mirrored = i % 2 == 1;
        }

        const double error =
            model_learn(pupil->model, batch, FIRST_RATE * (float)(steps - step) / (float)steps);
        errors += step >= steps - counted ? error : 0;
        fit_progress("learning", step, steps);
    }
    return errors / (double)counted;
}

static double learn(void *opaque, const struct fit_games *games, int round)
{
    struct pupil *pupil = opaque;
    const bool is_last = round == ROUNDS - 1;
    const int wanted = (is_last ? LAST_WINDOW : WINDOW) * (games->count - games->newest);
    const int used = wanted < games->count ? wanted : games->count;
    struct sample *samples = fit_allocate((size_t)used * MOST_MOVES, sizeof *samples);
    struct sample *end = samples;

    for (int i = games->count - used; i < games->count; i++)
        end = add_samples(&pupil->searcher->patterns, &games->of[i], end);

    const double error = train(pupil, samples, (int)(end - samples), is_last ? LAST_PASSES : 1);
    free(samples);
    adopt_model(pupil);
    return error;
}

/* Without spaces, which would add a quarter to the file. */
static void write_row(FILE *file, const int16_t *row, int count)
{
    int column = fprintf(file, "{");

    for (int i = 0; i < count; i++) {
        if (column > LINE_WIDTH - (int)sizeof "-1000},")
            column = fprintf(file, "\n ");
        column += fprintf(file, i + 1 < count ? "%d," : "%d},\n", row[i]);
    }
}

#define WRITE_TABLE(file, weights, name)                                                           \
    do {                                                                                           \
        fputs("." #name " = {\n", file);                                                           \
        for (size_t row = 0; row < sizeof(weights)->name / sizeof *(weights)->name; row++)         \
            write_row(file, (weights)->name[row], sizeof *(weights)->name / sizeof(int16_t));      \
        fputs("},\n", file);                                                                       \
    } while (false)

static void write_weights(const void *pupil, FILE *file)
{
    const struct weights *weights = &((const struct pupil *)pupil)->weights;

    fputs("#include \"games/nodino/engine/weights.h\"\n\n/* clang-format off */\n"
          "const struct weights nodino_weights = {\n",
          file);
    WRITE_TABLE(file, weights, feature);
    WRITE_TABLE(file, weights, hidden);
    WRITE_TABLE(file, weights, hidden_bias);
    WRITE_TABLE(file, weights, score);
    fputs("};\n/* clang-format on */\n", file);
}

int main(int argc, char **argv)
{
    static const struct fitter fitter = {
        .game = &nodino_game,
        .rounds = rounds,
        .round_count = ROUNDS,
        .create = create,
        .destroy = destroy,
        .forget = forget,
        .search = search,
        .learn = learn,
        .write = write_weights,
    };

    return fit_main(&fitter, argc, argv);
}
