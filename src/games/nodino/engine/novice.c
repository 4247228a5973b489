/*
 * The novice plays each small board as a game of noughts and crosses. It grabs any board on offer,
 * needed or not, and only now and then thinks of where a move sends.
 */
#include "games/nodino/engine/novice.h"

#include "base/random.h"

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

/* What it notices this turn. */
struct attention {
    bool threats;
    bool send;
};

static int preference(const struct patterns *patterns, const struct state *state, game_move move,
                      struct attention attention)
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
    if (attention.threats && state_board(patterns, state, board)->winning[opponent] >> cell & 1)
        preference += LIKES_BLOCKING;
    if (attention.send && after.playable & after.threats[opponent])
        preference -= DISLIKES_GIVING;
    return preference;
}

game_move nodino_novice_move(const struct patterns *patterns, const struct state *state,
                             uint64_t seed)
{
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(patterns, state, moves);
    struct attention attention;
    int best = 0, best_preference = -DISLIKES_GIVING;

    seed ^= state_key(state);
    attention.threats = random_below(&seed, 100) < PERCENT_SEEING_THREATS;
    attention.send = random_below(&seed, 100) < PERCENT_MINDING_THE_SEND;
    for (int i = 0; i < count; i++) {
        const int score =
            preference(patterns, state, moves[i], attention) + random_below(&seed, NOISE);

        if (score > best_preference) {
            best = i;
            best_preference = score;
        }
    }
    return moves[best];
}
