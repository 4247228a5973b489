/* Games to test with, and ways to set them up. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "board/scene.h"

/* Black's e5 now closes in e6-e7 and f5-g5. */
#define BOLLOX_CLASSIC "h5 f5 e8 g5 a1 e6 k10 e7"
#define BOLLOX_BLACK_WINS "f3 a1 f4 a3 f5 a5 f6 k6 f7"
#define BOLLOX_BEFORE_CYCLE "b1 b2 b5 b3 f3 b6 f6 f4 f7 f8 j5 j6 j9 j7 d8 j10"
#define BOLLOX_CYCLE " b4xb3 f5xf6 j8xj7 b3xb4 f6xf5 j7xj8"
#define BOLLOX_REPEATED BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE BOLLOX_CYCLE " b4xb3"

/* O has won board 3, and X's last move sends O there. */
#define NODINO_FREE_MOVE "63 35 53 39 93 31 13"
#define NODINO_X_WINS                                                                              \
    "84 43 39 96 64 42 22 29 95 58 89 99 98 82 21 18 88 85 52 24 45 57 76 62 23 38 87 75 53 35 51"

/* Positions that no moves reach. O wins at once with 33, and White with f6 or f1. */
#define NODINO_SET_UP "ooo6/ooo6/oo7/9/xx7/9/9/9/9 o 3"
#define BOLLOX_SET_UP "bb3/6/7/8/9/1wwww5/9/8/7/6/5 w -"

/* Plays moves that must all be legal. They are separated by spaces; "-" is none. */
void games_play(struct history *history, const char *moves);

/* A game after those moves, which lasts until the case ends. */
struct history *games_after(const struct game *game, const char *moves);

/* The moves of the "ok" case with that name in tests/cases. */
const char *games_case(const struct game *game, const char *name);

/* The legal moves, separated by spaces; "-" for none. */
const char *games_legal(const struct history *history);

/* The moves played, separated by spaces. */
const char *games_played(const struct history *history);

/* A random legal move. Half the time it captures if it can, or few games would see a ban. */
game_move games_random_move(const struct history *history, uint64_t *seed);

/* Plays random moves until the game ends or has that many. */
void games_play_randomly(struct history *history, uint64_t *seed, size_t most);

bool games_is_marked(const struct scene *scene, enum mark_kind kind, int cell);

#endif
