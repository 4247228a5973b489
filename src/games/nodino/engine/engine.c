/* Nodino's engine: its table of functions, and its levels of play. */
#include "base/random.h"
#include "games/nodino/engine/search.h"

/* The whole levels. In a turn when one does not look ahead, it plays as the novice does. */
static const struct {
    int percent_looking;
    struct level search;
} levels[WHOLE_STEPS] = {
    {.percent_looking = 0},
    {41, {.depth = 2, .noise = 150}},
    {86, {.depth = 3, .noise = 150}},
    {100, {.depth = 7, .noise = 185}},
};

/*
 * The novice plays each small board as a game of noughts and crosses. It grabs any board on offer,
 * needed or not, and only now and then thinks of where a move sends.
 */
enum {
    PERCENT_SEEING_THREATS = 60,
    PERCENT_MINDING_THE_SEND = 25,
};

/* How much it likes a move that does each of these. */
enum {
    LIKES_WINNING = 1000,
    LIKES_TAKING = 100,
    LIKES_BLOCKING = 50,
    LIKES_THREATENING = 25,
    LIKES_THE_CENTRE = 8,
    NOISE = 30,
    DISLIKES_GIVING = 70,
};

/* What the novice notices this turn. */
struct notices {
    bool threats;
    bool send;
};

static int preference(const struct patterns *patterns, const struct state *state, game_move move,
                      struct notices notices)
{
    const int mover = state->turn, opponent = mover ^ 1;
    const int board = nodino_move_board(move), cell = nodino_move_cell(move);
    struct state after;
    int preference = cell == NODINO_CELLS / 2 ? LIKES_THE_CENTRE : 0;

    state_play(patterns, state, move, &after);
    if (patterns->has_line[after.won[mover]])
        preference += LIKES_WINNING;
    if (after.won[mover] != state->won[mover])
        preference += LIKES_TAKING;
    if (after.threats[mover] & ~state->threats[mover])
        preference += LIKES_THREATENING;
    if (notices.threats && state_board(patterns, state, board)->winning[opponent] >> cell & 1)
        preference += LIKES_BLOCKING;
    if (notices.send && after.playable & after.threats[opponent])
        preference -= DISLIKES_GIVING;
    return preference;
}

static game_move novice_move(const struct patterns *patterns, const struct state *state,
                             uint64_t seed)
{
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(patterns, state, moves);
    struct notices notices;
    int best = 0, best_preference = -DISLIKES_GIVING;

    seed ^= state_key(state);
    notices.threats = random_below(&seed, 100) < PERCENT_SEEING_THREATS;
    notices.send = random_below(&seed, 100) < PERCENT_MINDING_THE_SEND;
    for (int i = 0; i < count; i++) {
        const int score =
            preference(patterns, state, moves[i], notices) + random_below(&seed, NOISE);

        if (score > best_preference) {
            best = i;
            best_preference = score;
        }
    }
    return moves[best];
}

static void *create(void)
{
    return nodino_searcher_create(&nodino_weights);
}

static void destroy(void *searcher)
{
    nodino_searcher_destroy(searcher);
}

static void forget(void *searcher)
{
    nodino_searcher_forget(searcher);
}

static struct search_result search(void *searcher, const struct history *history,
                                   const struct search_limits *limits)
{
    return nodino_search(searcher, &history_position(history)->nodino, limits, LEAST_NOISE);
}

static game_move practise(void *memory, const struct history *history, int level,
                          const struct search_limits *limits)
{
    struct searcher *searcher = memory;
    const struct nodino *position = &history_position(history)->nodino;
    const struct state state = nodino_state_of(&searcher->patterns, position);
    const struct level *chosen = &levels[level - 1].search;
    uint64_t seed = ~limits->seed ^ state_key(&state);

    if (random_below(&seed, 100) >= levels[level - 1].percent_looking)
        return novice_move(&searcher->patterns, &state, limits->seed);

    const struct search_limits effort = level_limits(chosen, limits);
    /* Clear the tables, so that a tip's search does not make this level stronger. */
    forget(searcher);
    return nodino_search(searcher, position, &effort, chosen->noise).move;
}

static int solve(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move)
{
    const struct searcher *searcher = memory;
    const struct state state = nodino_state_of(&searcher->patterns, &position->nodino);

    if (nodino_outcome(&position->nodino).ending != ENDING_NONE)
        return 0;
    return nodino_solve(&searcher->patterns, &state, turns, limits, move);
}

const struct engine nodino_engine = {
    .game = &nodino_game,
    .create = create,
    .destroy = destroy,
    .forget = forget,
    .search = search,
    .practise = practise,
    .solve = solve,
    .strongest_nodes = 6000000,
    .bends = {0, 50, 50, 100},
};
