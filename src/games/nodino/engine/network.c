/* Every loop has a fixed length and works on integers, so that compilers make vectors of it. */
#include "games/nodino/engine/network.h"

#include <stdlib.h>
#include <string.h>

#include "base/processor.h"

#ifdef PROCESSOR_AVX2
#include <immintrin.h>
#endif

enum {
    /* Patterns that are one mark apart differ by 3^n or twice that, so they never share a slot. */
    OPEN_SLOTS = 512,
    SLOTS = OPEN_SLOTS + PATTERN_COUNT - PATTERN_CLOSED,
    NO_PATTERN = UINT16_MAX,

    SHELF_BOARD = SIDE_NONE, /* the shelves before it are for a side's being sent to a board */
    SHELVES,

    PRODUCT_BITS = 14, /* below the point */
};

struct network {
    /* For the patterns met lately. All of them would take long to add up, and much room. */
    struct sums sums[SHELVES][NODINO_BOARDS][SLOTS];
    _Alignas(32) struct weights weights;
    uint16_t pattern_in[SHELVES][NODINO_BOARDS][SLOTS];
    struct symmetries symmetries;
    const struct patterns *patterns;
    bool is_wide;
};

struct network *nodino_network_create(const struct patterns *patterns,
                                      const struct weights *weights)
{
    void *memory = NULL;

    if (posix_memalign(&memory, 64, sizeof(struct network)) != 0)
        return NULL;

    struct network *network = memory;
    nodino_network_load(network, weights);
    nodino_symmetries_init(&network->symmetries);
    network->patterns = patterns;
    network->is_wide = processor_is_wide();
    return network;
}

void nodino_network_load(struct network *network, const struct weights *weights)
{
    network->weights = *weights;
    memset(network->pattern_in, NO_PATTERN & UINT8_MAX, sizeof network->pattern_in);
}

void nodino_network_narrow(struct network *network)
{
    network->is_wide = false;
}

static void add_row(int16_t *restrict sums, const int16_t *restrict row)
{
    for (int i = 0; i < LOOK_PAIRS; i++)
        sums[i] = (int16_t)(sums[i] + row[i]);
}

static void add_up(const struct network *network, int shelf, int board, unsigned pattern,
                   struct sums *sums)
{
    struct features features;

    features.count = 0;
    if (shelf == SHELF_BOARD)
        nodino_features_of_board(network->patterns, board, pattern, &features);
    else
        nodino_features_of_turn(network->patterns, board, pattern, shelf, &features);
    memset(sums, 0, sizeof *sums);
    for (int i = 0; i < features.count; i++) {
        for (int side = 0; side < 2; side++) {
            const uint16_t *images = network->symmetries.of[features.of[i][side]];

            for (int turn = 0; turn < GRID_TURNS; turn++) {
                const int16_t *row = network->weights.feature[images[turn]];

                add_row(&sums->of[side][0][turn * LOOK_PAIRS], row);
                add_row(&sums->of[side][1][turn * LOOK_PAIRS], row + LOOK_PAIRS);
            }
        }
    }
}

static inline const struct sums *sums_of(struct network *network, int shelf, int board,
                                         unsigned pattern)
{
    const unsigned slot =
        pattern < PATTERN_CLOSED ? pattern % OPEN_SLOTS : OPEN_SLOTS + pattern - PATTERN_CLOSED;
    struct sums *sums = &network->sums[shelf][board][slot];

    if (network->pattern_in[shelf][board][slot] != pattern) {
        network->pattern_in[shelf][board][slot] = (uint16_t)pattern;
        add_up(network, shelf, board, pattern, sums);
    }
    return sums;
}

static PROCESSOR_EITHER void exchange(struct sums *restrict result,
                                      const struct sums *restrict sums,
                                      const struct sums *restrict out,
                                      const struct sums *restrict in)
{
    for (int side = 0; side < 2; side++) {
        PROCESSOR_UNROLL
        for (int half = 0; half < 2; half++) {
            PROCESSOR_UNROLL
            for (int i = 0; i < SIDE_PAIRS; i++)
                result->of[side][half][i] =
                    (int16_t)(sums->of[side][half][i] - out->of[side][half][i] +
                              in->of[side][half][i]);
        }
    }
}

static PROCESSOR_EITHER uint16_t clipped(int16_t sum)
{
    const int16_t most = WEIGHT_ONE - 1;
    const int16_t lowered = (int16_t)(sum < most ? sum : most);

    return (uint16_t)(lowered > 0 ? lowered : 0);
}

static PROCESSOR_EITHER void multiply(const struct sums *restrict boards,
                                      const struct sums *restrict turn, int side,
                                      int16_t *restrict products)
{
    PROCESSOR_UNROLL
    for (int i = 0; i < SIDE_PAIRS; i++) {
        const uint16_t first = clipped((int16_t)(boards->of[side][0][i] + turn->of[side][0][i]));
        const uint16_t second = clipped((int16_t)(boards->of[side][1][i] + turn->of[side][1][i]));

        products[i] = (int16_t)((uint16_t)(first * second) / 4);
    }
}

static inline const struct sums *sums_of_turn(struct network *network, const struct state *state)
{
    const int board = state_forced(state);

    if (board == NODINO_FREE)
        return sums_of(network, state->turn, 0, PATTERN_CLOSED);
    return sums_of(network, state->turn, board, state->pattern[board]);
}

/* Sets each hidden unit's weighted sum of the products. */
typedef void weigher(const struct weights *weights, const int16_t products[PRODUCTS],
                     int32_t hidden[HIDDEN]);

static inline void weigh(const struct weights *weights, const int16_t products[PRODUCTS],
                         int32_t hidden[HIDDEN])
{
    for (int unit = 0; unit < HIDDEN; unit++) {
        int32_t sum = 0;

        for (int i = 0; i < PRODUCTS; i++)
            sum += products[i] * weights->hidden[unit][i];
        hidden[unit] = sum;
    }
}

#ifdef PROCESSOR_AVX2

/* Eight parts of a unit's sum. */
static inline PROCESSOR_WIDE __m256i weigh_unit(const int16_t *row, const int16_t *products)
{
    __m256i parts = _mm256_setzero_si256();

    PROCESSOR_UNROLL
    for (int i = 0; i < PRODUCTS; i += 16)
        parts = _mm256_add_epi32(parts,
                                 _mm256_madd_epi16(_mm256_load_si256((const void *)&row[i]),
                                                   _mm256_load_si256((const void *)&products[i])));
    return parts;
}

/* Compilers add up each unit's parts alone, which takes longer than the multiplying. */
static inline PROCESSOR_WIDE void
weigh_wide(const struct weights *weights, const int16_t products[PRODUCTS], int32_t hidden[HIDDEN])
{
    for (int unit = 0; unit < HIDDEN; unit += 8) {
        __m256i pairs[4];

        PROCESSOR_UNROLL
        for (int i = 0; i < 4; i++)
            pairs[i] = _mm256_hadd_epi32(weigh_unit(weights->hidden[unit + 2 * i], products),
                                         weigh_unit(weights->hidden[unit + 2 * i + 1], products));

        const __m256i low = _mm256_hadd_epi32(pairs[0], pairs[1]);
        const __m256i high = _mm256_hadd_epi32(pairs[2], pairs[3]);
        _mm256_storeu_si256((void *)&hidden[unit],
                            _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                             _mm256_permute2x128_si256(low, high, 0x31)));
    }
}

#else
#define weigh_wide weigh
#endif

/* Sets the score from the sums. */
static PROCESSOR_EITHER void conclude(struct network *network, struct evaluation *evaluation,
                                      weigher *weigh_all)
{
    const struct weights *weights = &network->weights;
    const struct state *state = &evaluation->state;
    const struct sums *turn = sums_of_turn(network, state);
    const int stage = network->patterns->size[state->closed];
    _Alignas(32) int16_t products[PRODUCTS];
    int32_t hidden[HIDDEN], score = 0;

    multiply(&evaluation->sums, turn, state->turn, products);
    multiply(&evaluation->sums, turn, state->turn ^ 1, products + SIDE_PAIRS);
    weigh_all(weights, products, hidden);
    for (int unit = 0; unit < HIDDEN; unit++) {
        const int32_t sum = hidden[unit] + weights->hidden_bias[stage][unit] * (1 << PRODUCT_BITS);
        const int32_t activity = (sum > 0 ? sum : 0) >> PRODUCT_BITS;

        score += activity * weights->score[stage][unit];
    }
    score /= WEIGHT_ONE;
    if (abs(score) > SCORE_MOST_GUESSED)
        score = score > 0 ? SCORE_MOST_GUESSED : -SCORE_MOST_GUESSED;
    evaluation->score = score;
}

void nodino_evaluate(struct network *network, const struct state *state,
                     struct evaluation *evaluation)
{
    static const struct sums nothing;

    *evaluation = (struct evaluation){.state = *state};
    for (int board = 0; board < NODINO_BOARDS; board++) {
        const struct sums so_far = evaluation->sums;

        exchange(&evaluation->sums, &so_far, &nothing,
                 sums_of(network, SHELF_BOARD, board, state->pattern[board]));
    }
    conclude(network, evaluation, weigh);
}

static PROCESSOR_EITHER void advance(struct network *network, const struct evaluation *last,
                                     game_move move, struct evaluation *next, weigher *weigh_all)
{
    const int board = nodino_move_board(move);

    exchange(&next->sums, &last->sums,
             sums_of(network, SHELF_BOARD, board, last->state.pattern[board]),
             sums_of(network, SHELF_BOARD, board, next->state.pattern[board]));
    conclude(network, next, weigh_all);
}

static PROCESSOR_WIDE void advance_wide(struct network *network, const struct evaluation *last,
                                        game_move move, struct evaluation *next)
{
    advance(network, last, move, next, weigh_wide);
}

void nodino_evaluate_next(struct network *network, const struct evaluation *last, game_move move,
                          struct evaluation *next)
{
    if (network->is_wide)
        advance_wide(network, last, move, next);
    else
        advance(network, last, move, next, weigh);
}
