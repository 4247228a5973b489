/*
 * The practice partners. The first two do not search: like a learner, they build their own lines,
 * look near the last move, and notice only some of what is there. The others search a little.
 */
#include "base/random.h"
#include "games/bollox/engine/engine.h"
#include "games/bollox/engine/network.h"

#include <stdlib.h>

/* How often each thing is noticed, in percent, and what else sways the choice. */
struct novice {
    int enemy_four, enemy_three, capture;
    int gap;        /* a line with a hole in it, if it would be noticed otherwise */
    int distance;   /* the cost of each step from the last move */
    int rank_share; /* how much the search's ranking of a move counts, in percent */
    int noise;
};

static const struct novice learners[] = {
    {.enemy_four = 80, .enemy_three = 35, .capture = 30, .gap = 55, .distance = 4, .noise = 16},
    {.enemy_four = 100, .enemy_three = 90, .capture = 80, .gap = 95, .rank_share = 28, .noise = 20},
};

static const struct level searchers[] = {
    {.nodes = 2000, .depth = 1, .noise = 190},
    {.nodes = 6000, .depth = 3, .noise = 70},
};

/* What a learner sees in making a shape, and in spoiling the opponent's. */
static const int building[SHAPE_COUNT] = {0, 0, 0, 0, 4, 10, 14, 34, 40, 300, 5000};
static const int spoiling[SHAPE_COUNT] = {0, 0, 0, 0, 0, 2, 3, 10, 12, 120, 1000};

enum {
    LEARNER_COUNT = sizeof learners / sizeof *learners,
    CAPTURE_BONUS = 60,
    CENTRE = 5 * GRID_STRIDE + 4, /* f5 */
};

/* What a learner's choice of one move rests on. */
struct decision {
    const struct novice *learner;
    const struct state *state;
    uint64_t seed;
    int focus; /* the cell last played */
};

/* A random number for a question, which stays the same while one move is chosen. */
static int random_for(const struct decision *decision, int question, int sides)
{
    return (int)(random_hash(decision->seed + (uint64_t)question) % (uint64_t)sides);
}

static int steps_between(int a, int b)
{
    const int rows = bollox_cell_row(a) - bollox_cell_row(b);
    const int numbers = bollox_cell_number(a) - bollox_cell_number(b);

    return (abs(rows) + abs(numbers) + abs(rows - numbers)) / 2;
}

/* Whether a cell lies at the end of an unbroken run of so many stones. */
static bool ends_run(struct bollox_set stones, int cell, int step, int length)
{
    bool forwards = true, backwards = true;

    for (int i = 1; i <= length; i++) {
        forwards = forwards && set_has(stones, cell + i * step);
        backwards = backwards && set_has(stones, cell - i * step);
    }
    return forwards || backwards;
}

/* The shape that a side would make in a cell, or SHAPE_DEAD if its line is overlooked. */
static enum line_shape shape_seen(const struct decision *decision, int side, int cell,
                                  int direction)
{
    const struct novice *learner = decision->learner;
    const struct state *state = decision->state;
    const enum line_shape shape = look_shape(state_look(state, side, cell, direction));
    const int line = state->cache->crossings[cell][direction].line;
    const bool is_five = shape == SHAPE_FIVE;
    int percent = 100;

    if (shape < SHAPE_OPEN_FOUR)
        return shape;
    if (side != state->turn)
        percent = is_five ? learner->enemy_four : learner->enemy_three;
    if (!ends_run(state->stones[side], cell, grid_steps[direction], is_five ? 4 : 3))
        percent = percent * learner->gap / 100;
    return random_for(decision, -1 - 2 * line - side, 100) < percent ? shape : SHAPE_DEAD;
}

static int preference(const struct decision *decision, struct choice choice)
{
    const game_move move = choice.move;
    const struct novice *learner = decision->learner;
    const int cell = game_move_cell(move), mover = decision->state->turn;
    int preference =
        choice.rank * learner->rank_share / 100 + random_for(decision, move, learner->noise) -
        learner->distance * steps_between(cell, decision->focus) - steps_between(cell, CENTRE);

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++)
        preference += building[shape_seen(decision, mover, cell, direction)] +
                      spoiling[shape_seen(decision, !mover, cell, direction)];
    if (bollox_move_taken(move) != GAME_NO_CELL &&
        random_for(decision, UINT16_MAX + cell, 100) < learner->capture)
        preference += CAPTURE_BONUS;
    return preference;
}

static game_move learner_move(struct memory *memory, const struct history *history,
                              const struct novice *learner, uint64_t seed)
{
    const size_t played = history_length(history);
    struct choices choices;
    struct state state;

    bollox_state_init(&state, &memory->cache, &history_position(history)->bollox);

    const struct decision decision = {
        .learner = learner,
        .state = &state,
        .seed = random_hash(seed) ^ state.key,
        .focus = played ? game_move_cell(history_move(history, played - 1)) : CENTRE,
    };

    bollox_list_ranked(&state, state_empty(&state), &choices);
    for (int i = 0; i < choices.count; i++)
        choices.list[i].rank = (int16_t)preference(&decision, choices.list[i]);
    return choices_pick(&choices, 0).move;
}

game_move bollox_practise(void *memory, const struct history *history, int level,
                          const struct search_limits *limits)
{
    if (level <= LEARNER_COUNT)
        return learner_move(memory, history, &learners[level > 1], limits->seed);

    const struct level *searcher = &searchers[level > LEARNER_COUNT + 1];
    const struct search_limits effort = level_limits(searcher, limits);

    return bollox_search_root(memory, history, &effort,
                              (struct root_options){.noise = searcher->noise, .scale = SCORE_UNIT})
        .move;
}
