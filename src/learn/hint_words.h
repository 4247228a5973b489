/* A hint's second and third steps, on the board and in words. The first is the exercise's. */
#ifndef LEARN_HINT_WORDS_H
#define LEARN_HINT_WORDS_H

#include "board/kit.h"
#include "learn/hint.h"

/* Marks the area of a legal move, or the move; before the second step, nothing. */
void hints_mark(struct scene *scene, const struct kit *kit, enum hint_step step, game_move move);

/* "Look round f5." */
struct phrase hints_area(const struct kit *kit, const union position *position, game_move move);

#endif
