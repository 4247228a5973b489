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

/* The legal moves in some empty cells, not yet ranked. Each stone to take is a move. */
void bollox_list(const struct state *state, struct bollox_set cells, struct choices *choices);

/* A move that wins at once. There must be one. */
game_move bollox_winning_move(const struct state *state);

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
