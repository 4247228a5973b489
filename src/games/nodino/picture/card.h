/* One small board in a picture, and the things that are painted on it. */
#ifndef GAMES_NODINO_PICTURE_CARD_H
#define GAMES_NODINO_PICTURE_CARD_H

#include "games/nodino/picture/picture.h"

/* A unit is about a pixel at 80×24. */
enum {
    CELL_PITCH = 44,
    CARD_REACH = 73, /* from its middle to a side */
    CARD_CORNER = 13,
};

struct card {
    struct picture *picture;
    const struct nodino_colours *colours;
    const struct scene *scene;
    const struct nodino *position;
    int index;
    struct vector at;
    uint32_t face;
    float presence; /* 1, or less for a board that has no part in the winning line */
};

static inline bool card_is_in(const struct card *card, unsigned boards)
{
    return boards >> card->index & 1;
}

static inline enum side card_owner(const struct card *card)
{
    if (card_is_in(card, nodino_won(card->position, SIDE_FIRST)))
        return SIDE_FIRST;
    return card_is_in(card, nodino_won(card->position, SIDE_SECOND)) ? SIDE_SECOND : SIDE_NONE;
}

static inline bool card_is_playable(const struct card *card)
{
    return card->scene->is_live && card_is_in(card, nodino_playable(card->position));
}

static inline bool card_is_winning(const struct card *card)
{
    return card_owner(card) != SIDE_NONE &&
           card_is_in(card, nodino_lines(nodino_won(card->position, card_owner(card))));
}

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

/* The cells in which a side has its marks. */
unsigned card_marks(const struct card *card, enum side side);

/* The grid and the cells, with the marks at that strength. */
void card_paint(const struct card *card, float strength, bool has_digits);

void card_paint_border(const struct card *card);

#endif
