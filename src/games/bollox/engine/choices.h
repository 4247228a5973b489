/* Lists of moves, ranked by how promising they look. */
#ifndef GAMES_BOLLOX_ENGINE_CHOICES_H
#define GAMES_BOLLOX_ENGINE_CHOICES_H

#include "games/bollox/engine/state.h"

struct choice {
    game_move move;
    int16_t rank;
};

struct choices {
    int count;
    struct choice list[GAME_MAX_MOVES];
};

/* Every legal move. */
void bollox_list_all(const struct state *state, struct choices *choices);

/* The fours and the captures: the only moves that can leave a new five to make. */
void bollox_list_forcing(const struct state *state, struct choices *choices);

/* The blocks and the captures: the only moves that can stop the opponent's five. */
void bollox_list_defences(const struct state *state, struct choices *choices);

/* A move that wins at once. There must be one. */
game_move bollox_winning_move(const struct state *state);

/* Every move, or the defences if anything else loses at once. */
static inline void list_sensible(const struct state *state, struct choices *choices)
{
    if (state_has_five(state, !state->turn))
        bollox_list_defences(state, choices);
    else
        bollox_list_all(state, choices);
}

/* Brings the best of the choices from `index` on to that place. Most lists are never finished. */
static inline struct choice choices_pick(struct choices *choices, int index)
{
    int best = index, best_rank = choices->list[index].rank;

    for (int i = index + 1; i < choices->count; i++) {
        if (choices->list[i].rank > best_rank) {
            best_rank = choices->list[i].rank;
            best = i;
        }
    }
    const struct choice choice = choices->list[best];

    choices->list[best] = choices->list[index];
    choices->list[index] = choice;
    return choice;
}

#endif
