/*
 * The novice plays each small board as a game of noughts and crosses. It grabs any board on offer,
 * needed or not, and only now and then thinks of where a move sends.
 */
#include "coach/nodino/novice.h"

#include "coach/nodino/dice.h"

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
    LIKES_AT_WHIM = 30,
    DISLIKES_GIVING = 70,
};

/* What it notices this turn. */
struct attention {
    bool threats;
    bool send;
};

static int liking(const struct patterns *patterns, const struct state *state, game_move move,
                  struct attention attention)
{
    const int mover = state->turn, waiter = mover ^ 1;
    const int board = nodino_move_board(move), cell = nodino_move_cell(move);
    struct state after;
    int liking = cell == NODINO_CELLS / 2 ? LIKES_THE_CENTRE : 0;

    state_play(patterns, state, move, &after);
    if (patterns->has_line[after.won[mover]])
        liking += LIKES_WINNING;
    if (after.won[mover] != state->won[mover])
        liking += LIKES_TAKING;
    if (after.threats[mover] & ~state->threats[mover])
        liking += LIKES_THREATENING;
    if (attention.threats && state_board(patterns, state, board)->winning[waiter] >> cell & 1)
        liking += LIKES_BLOCKING;
    if (attention.send && after.playable & after.threats[waiter])
        liking -= DISLIKES_GIVING;
    return liking;
}

game_move nodino_novice_move(const struct patterns *patterns, const struct state *state,
                             uint64_t seed)
{
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(patterns, state, moves);
    struct attention attention;
    int best = 0, best_liking = -DISLIKES_GIVING;

    seed ^= state_key(state);
    attention.threats = dice_roll(&seed, 100) < PERCENT_SEEING_THREATS;
    attention.send = dice_roll(&seed, 100) < PERCENT_MINDING_THE_SEND;
    for (int i = 0; i < count; i++) {
        const int liked =
            liking(patterns, state, moves[i], attention) + dice_roll(&seed, LIKES_AT_WHIM);

        if (liked > best_liking) {
            best = i;
            best_liking = liked;
        }
    }
    return moves[best];
}
