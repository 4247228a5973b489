/* Nodino as shapes: nine cards with their marks, and what a scene lays over them. */
#ifndef GAMES_NODINO_PICTURE_PICTURE_H
#define GAMES_NODINO_PICTURE_PICTURE_H

#include "games/nodino/view.h"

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

/* A unit is about a pixel at 80×24. */
enum {
    CELL_PITCH = 44,
    CARD_REACH = 73, /* from its middle to a side */
    CARD_CORNER = 13,
};

/* One small board. picture.c lays the nine out, and card.c paints the cells and the border. */
struct card {
    struct picture *picture;
    const struct nodino_colours *colours;
    const struct scene *scene;
    const struct nodino *position;
    struct vector at;
    uint32_t face;
    float presence; /* 1, or less for a board that has no part in the winning line */
    struct small_view view;
};

/* One colour, moved that part of the way to another. */
uint32_t card_mix(uint32_t from, uint32_t to, float part);

/* Where one of the nine places of a grid is. */
struct vector card_place(struct vector middle, float pitch, int place);

/* The card's outline, moved outwards; or with no pen, its face. */
struct shape card_outline(const struct card *card, float outset, float pen, uint32_t colour);

/* A cross, a ring, or for nobody an equals sign. The pen's place, colour and radius are used. */
void card_paint_symbol(struct picture *picture, enum side side, float size, struct shape pen);

/*
 * Lays a pen along each full line of a set of places round the pen's own. A whole one is `span`
 * times the distance between its end places, and `part` of it is drawn.
 */
void card_paint_lines(struct picture *picture, unsigned set, float pitch, float span, float part,
                      struct shape pen);

/* The grid and the cells, with the marks at that strength. */
void card_paint(const struct card *card, float strength, bool has_digits);

void card_paint_border(const struct card *card);

#endif
