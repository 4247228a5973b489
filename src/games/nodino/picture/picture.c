#include "games/nodino/picture/picture.h"

enum {
    CARD_PITCH = 160,
    MARGIN = 8, /* for the glow and the tabs */
    BIG_SIZE = 46,
};

/* The frames of a moment: the small line is struck, the big mark lands, the big line is struck. */
enum {
    STRUCK = 3,
    LANDED = 6,
    AT_REST = MOMENT_FRAMES + 1,
};

/* The moment belongs to the board of the last move. */
static float progress(const struct card *card, int from_frame, int to_frame)
{
    return kinds_have(card->view.kinds, MARK_LAST)
               ? scene_progress(card->scene, from_frame, to_frame)
               : 1;
}

/* A band lies under the marks that won the board. */
static void paint_band(const struct card *card)
{
    const enum side owner = card->view.owner;
    const uint32_t colour =
        card_mix(card->face, card->colours->sides[owner], 0.13F * card->presence);

    if (owner != SIDE_NONE)
        card_paint_lines(card->picture, card->view.line, CELL_PITCH, 1, progress(card, 0, STRUCK),
                         (struct shape){.at = card->at, .radius = 17, .colour = colour});
}

/* A stroke runs over them until the big mark has landed. It is too thin to hide a cross's arm. */
static void paint_strike(const struct card *card, float landed)
{
    const enum side owner = card->view.owner;

    if (owner != SIDE_NONE && landed < 1)
        card_paint_lines(card->picture, card->view.line, CELL_PITCH, 1.35F,
                         progress(card, 0, STRUCK),
                         (struct shape){.at = card->at,
                                        .radius = 1.2F,
                                        .colour = card->colours->ink,
                                        .transparency = (uint8_t)(255 * landed)});
}

static void paint_big_mark(const struct card *card, float landed, float strength)
{
    const enum side owner = card->view.owner;
    const float size =
        (float)BIG_SIZE * (0.55F + 0.45F * landed) * (owner == SIDE_SECOND ? 1 : 0.9F);

    if (landed > 0)
        card_paint_symbol(
            card->picture, owner, size,
            (struct shape){.at = card->at,
                           .radius = 5.5F * landed,
                           .colour = card_mix(card->face, card->colours->sides[owner], strength)});
}

static void paint_face(struct card *card)
{
    const struct nodino_colours *colours = card->colours;
    struct shape front = card_outline(card, 0, 0, colours->front);

    front.at.y += 3;
    if (colours->tint > 0)
        picture_add(card->picture, front);
    if (card->view.is_playable)
        card->face = colours->lit_card;
    else if (card->view.owner != SIDE_NONE)
        card->face =
            card_mix(card->face, colours->sides[card->view.owner], colours->tint * card->presence);
    picture_add(card->picture, card_outline(card, 0, 0, card->face));
}

static void paint_board(struct card card)
{
    const float landed = card.view.is_closed ? progress(&card, STRUCK, LANDED) : 0;

    paint_face(&card);
    if (card.scene->numbers || card.scene->is_edited) { /* the big mark goes under, and pale */
        paint_big_mark(&card, landed, 0.2F);
        card_paint(&card, 1, false);
    } else {
        paint_band(&card);
        card_paint(&card, card.presence * (1 - landed * (1 - card.colours->buried)),
                   card.view.is_in_focus);
        paint_strike(&card, landed);
        paint_big_mark(&card, landed, card.presence);
    }
    card_paint_border(&card);
}

/* A neon tube: a white core in the winner's colour, and a glow. */
static void paint_winning_line(const struct card *middle, enum side winner)
{
    const struct shape layers[] = {
        {.at = middle->at,
         .radius = 12,
         .blur = 18,
         .transparency = 110,
         .colour = middle->colours->sides[winner]},
        {.at = middle->at, .radius = 6.5F, .colour = middle->colours->sides[winner]},
        {.at = middle->at, .radius = 3.2F, .colour = 0xFFFFFF},
    };

    for (size_t i = middle->colours->tint > 0 ? 0 : 1; i < sizeof layers / sizeof *layers; i++)
        card_paint_lines(middle->picture, nodino_won(middle->position, winner), CARD_PITCH, 1.3F,
                         scene_progress(middle->scene, STRUCK + 1, AT_REST), layers[i]);
}

/* Begins a square picture, and returns the centre board. */
static struct card begin(struct picture *picture, float reach, struct look look,
                         const struct scene *scene)
{
    const struct nodino_colours *colours = nodino_picture_colours(look);

    picture_begin(picture, (struct vector){2 * reach, 2 * reach});
    return (struct card){picture,        colours,       scene, &scene->position->nodino,
                         {reach, reach}, colours->card, 1,     nodino_view(scene, CENTRE)};
}

void nodino_picture_paint(struct picture *picture, struct look look, const struct scene *scene)
{
    const struct card middle = begin(picture, CARD_PITCH + CARD_REACH + MARGIN, look, scene);
    const enum side winner = nodino_outcome(middle.position).winner;

    for (int index = 0; index < NODINO_BOARDS; index++) {
        struct card card = middle;

        card.view = nodino_view(scene, index);
        card.at = card_place(middle.at, CARD_PITCH, index);
        if (winner != SIDE_NONE && look.theme != THEME_PRINT && !card.view.is_winning)
            card.presence = 0.55F;
        paint_board(card);
    }
    if (winner != SIDE_NONE && !scene->numbers)
        paint_winning_line(&middle, winner);
}

void nodino_picture_paint_lone(struct picture *picture, struct look look, const struct scene *scene)
{
    struct card card = begin(picture, CARD_REACH + 3 * MARGIN, look, scene);

    paint_face(&card);
    paint_band(&card);
    card_paint(&card, 1, card.view.is_playable);
    paint_strike(&card, 0);
    picture_add(picture, card_outline(&card, 0, 0.6F * card.colours->weight, card.colours->edge));
}
