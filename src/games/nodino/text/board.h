/* Draws Nodino. These are the board's entries in nodino_kit. */
#ifndef GAMES_NODINO_TEXT_BOARD_H
#define GAMES_NODINO_TEXT_BOARD_H

#include "games/nodino/kit.h"

enum {
    CENTRE = 4, /* of the boards, and of the cells */
};

struct size nodino_board_size(int scale);
void nodino_board_draw(struct canvas *canvas, struct point at, int scale,
                       const struct scene *scene);

/* The forced board, or the only open one; else NODINO_FREE. */
int nodino_board_implied(const struct nodino *position);

/* The board that the player has picked, by rule, cursor or first digit; else NODINO_FREE. */
int nodino_board_in_focus(const struct scene *scene);

/* Whether a scene points at a whole small board. */
bool nodino_board_is_named(const struct scene *scene, int board);

/* Whose a mistake's mark is, in the position before it or after. */
enum side nodino_board_culprit(const struct nodino *position, game_move mistake);

/* Turns a place into the number pad's digit less one, and back: the rows are upside down. */
static inline int nodino_board_pad_place(int place)
{
    return (2 - place / 3) * 3 + place % 3;
}

#endif
