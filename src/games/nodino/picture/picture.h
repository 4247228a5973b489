/* Nodino as shapes: nine cards with their marks, and what a scene lays over them. */
#ifndef GAMES_NODINO_PICTURE_PICTURE_H
#define GAMES_NODINO_PICTURE_PICTURE_H

#include "board/scene.h"

struct nodino_colours {
    uint32_t card, lit_card; /* the second where a move is awaited */
    uint32_t front, edge, grid;
    uint32_t digit, ink; /* faint and strong */
    uint32_t sides[3];   /* by enum side, where nobody has a drawn board */
    uint32_t hint, point, alert;
    float weight; /* of lines and digits, where 1 is usual */
    float buried; /* how much is left of the small marks under a big one */
    float tint;   /* how much of a side's colour a card takes on; with none, nothing glows */
};

const struct nodino_colours *nodino_picture_colours(struct look look);

void nodino_picture_paint(struct picture *picture, struct look look, const struct scene *scene);

/* The centre board alone, as plain tic-tac-toe. */
void nodino_picture_paint_lone(struct picture *picture, struct look look,
                               const struct scene *scene);

#endif
