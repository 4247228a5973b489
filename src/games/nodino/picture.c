#include "games/nodino/picture.h"

#include "games/nodino/board.h"
#include "games/nodino/picture_card.h"

enum {
    CARD_PITCH = 160,
    MARGIN = 8, /* for the glow, and the tabs */
    BIG_SIZE = 47,
    DASHES = 7, /* on each side */
};

/* The frames of a moment: the small line is struck, the big mark lands, the big line is struck. */
enum {
    STRUCK = 3,
    LANDED = 6,
    AT_REST = MOMENT_FRAMES + 1,
};

static bool is_in(unsigned boards, const struct card *card)
{
    return boards >> card->index & 1;
}

static enum side owner_of(const struct card *card)
{
    if (is_in(nodino_won(card->position, SIDE_FIRST), card))
        return SIDE_FIRST;
    return is_in(nodino_won(card->position, SIDE_SECOND), card) ? SIDE_SECOND : SIDE_NONE;
}

static bool is_playable(const struct card *card)
{
    return card->scene->is_live && is_in(nodino_playable(card->position), card);
}

/* The moment belongs to the board of the last move. */
static float progress(const struct card *card, int from_frame, int to_frame)
{
    const int last = scene_find(card->scene, MARK_LAST);

    if (last == GAME_NO_CELL || nodino_move_board((game_move)last) != card->index)
        return 1;
    return scene_progress(card->scene, from_frame, to_frame);
}

/* Only a narrow halo changes from frame to frame, since all that changes has to be sent. */
static void paint_pulse(const struct card *card, uint32_t colour)
{
    struct shape halo = card_outline(card, 2, 3, colour);

    halo.blur = 4;
    halo.transparency = (uint8_t)(235 - 195 * card->scene->pulse / (PULSE_LEVELS - 1));
    if (card->colours->tint > 0)
        picture_add(card->picture, halo);
    picture_add(card->picture, card_outline(card, -0.5F, 3.6F * card->colours->weight, colour));
}

static void paint_dashes(const struct card *card, float reach, uint32_t colour)
{
    const float pitch = 2.0F * (CARD_REACH - CARD_CORNER + 2) / DASHES;

    for (int side = 1; side < NODINO_CELLS; side += 2)
        for (int dash = -DASHES / 2; dash <= DASHES / 2; dash++) {
            const struct vector along = {side % 3 == 1 ? pitch : 0, side % 3 == 1 ? 0 : pitch};
            const struct vector middle = card_place(card->at, reach, side);

            picture_add(card->picture, (struct shape){SHAPE_STROKE,
                                                      {middle.x + along.x * (float)dash,
                                                       middle.y + along.y * (float)dash},
                                                      {along.x / 4, along.y / 4},
                                                      1.2F * card->colours->weight,
                                                      .colour = colour});
        }
}

/* A disc on one of the card's corners. Returns its centre. */
static struct vector paint_tab(const struct card *card, int corner, float radius, uint32_t colour)
{
    const struct vector at = card_place(card->at, CARD_REACH - 3.5F, corner);

    picture_add(card->picture, (struct shape){SHAPE_DISC, at, .radius = radius, .colour = colour});
    return at;
}

/* Dashes, and a tab with the mark of who is sent; or with "!" if they may then play anywhere. */
static void paint_destination(const struct card *card, const struct nodino *after)
{
    const struct nodino_colours *colours = card->colours;
    const bool frees = is_in(nodino_closed(after), card);
    const uint32_t colour = frees ? colours->alert : colours->sides[nodino_turn(after)];

    paint_dashes(card, is_playable(card) ? CARD_REACH - 5.5F : CARD_REACH, colour);

    const struct vector at = paint_tab(card, 2, 11, colour);
    const struct shape pen = {SHAPE_STROKE, at, .radius = 1.3F, .colour = colours->card};
    if (frees) {
        picture_add(
            card->picture,
            (struct shape){SHAPE_STROKE, {at.x, at.y - 2.5F}, {0, 3}, 1.7F, .colour = pen.colour});
        picture_add(
            card->picture,
            (struct shape){SHAPE_DISC, {at.x, at.y + 5.5F}, .radius = 1.9F, .colour = pen.colour});
    } else {
        card_paint_symbol(card->picture, nodino_turn(after), 5.2F, pen);
    }
}

static void paint_if_destination(const struct card *card)
{
    const int cursor = scene_find(card->scene, MARK_CURSOR);
    struct nodino after = *card->position;

    if (cursor == GAME_NO_CELL || nodino_move_cell((game_move)cursor) != card->index ||
        nodino_check(&after, (game_move)cursor) != REFUSAL_NONE)
        return;
    nodino_play(&after, (game_move)cursor);
    if (nodino_playable(&after))
        paint_destination(card, &after);
}

static void paint_border(const struct card *card)
{
    const struct nodino_colours *colours = card->colours;
    const bool is_lit = is_playable(card);
    const uint32_t colour = is_lit ? colours->sides[nodino_turn(card->position)] : colours->edge;

    if (is_lit)
        paint_pulse(card, colour);
    else
        picture_add(card->picture, card_outline(card, 0, 1.2F * colours->weight, colour));

    const struct vector tab = paint_tab(card, 0, 9.5F, colour);
    if (!is_lit)
        paint_tab(card, 0, 9.5F - 1.2F * colours->weight, colours->card);
    picture_add(card->picture,
                scene_number(tab, 4.6F, 1 + card->index, is_lit ? colours->card : colours->digit));
}

static void paint_strike(const struct card *card, float strength)
{
    const enum side owner = owner_of(card);

    if (owner != SIDE_NONE)
        card_paint_lines(
            card->picture, card_marks(card, owner), CELL_PITCH, progress(card, 0, STRUCK),
            (struct shape){.at = card->at,
                           .radius = 1 + 1.6F * strength,
                           .colour = card_mix(card->face, card->colours->sides[owner], strength)});
}

/* A margin in the card's own colour keeps the big mark clear of the small ones. */
static void paint_big_mark(const struct card *card, float landed)
{
    const enum side owner = owner_of(card);
    const float size = BIG_SIZE * (0.55F + 0.45F * landed) * (owner == SIDE_NONE ? 0.8F : 1);
    struct shape pen = {.at = card->at, .radius = 6 * landed + 2.5F, .colour = card->face};

    card_paint_symbol(card->picture, owner, size, pen);
    pen.radius -= 2.5F;
    pen.colour = card_mix(card->face, card->colours->sides[owner], card->presence);
    card_paint_symbol(card->picture, owner, size, pen);
}

/* The numbers of a diagram must stay legible, so there a pale big mark goes under them. */
static void paint_numbered(struct card card)
{
    if (is_in(nodino_closed(card.position), &card)) {
        card.presence = 0.2F;
        paint_big_mark(&card, 1);
    }
    card_paint(&card, 1, false);
}

static void paint_board(struct card card)
{
    const struct nodino_colours *colours = card.colours;
    const bool is_closed = is_in(nodino_closed(card.position), &card);
    const float landed = is_closed ? progress(&card, STRUCK, LANDED) : 0;
    const float strength = card.presence * (1 - landed * (1 - colours->buried));

    if (is_playable(&card))
        card.face =
            card_mix(card.face, colours->sides[nodino_turn(card.position)], colours->tint / 2);
    else if (owner_of(&card) != SIDE_NONE)
        card.face =
            card_mix(card.face, colours->sides[owner_of(&card)], colours->tint * card.presence);
    picture_add(card.picture, card_outline(&card, 0, 0, card.face));
    if (card.scene->numbers) {
        paint_numbered(card);
    } else {
        card_paint(&card, strength,
                   is_playable(&card) && nodino_board_in_focus(card.scene) == card.index);
        paint_strike(&card, strength);
        if (landed > 0)
            paint_big_mark(&card, landed);
    }
    paint_border(&card);
    paint_if_destination(&card);
}

/* It glows in the winner's colour, round a core of ink. */
static void paint_winning_line(const struct card *middle, enum side winner)
{
    const struct nodino_colours *colours = middle->colours;
    const unsigned won = nodino_won(middle->position, winner);
    const float part = scene_progress(middle->scene, STRUCK + 1, AT_REST);
    const struct shape glow = {.at = middle->at,
                               .radius = 10,
                               .blur = 16,
                               .colour = colours->sides[winner],
                               .transparency = 70};

    if (colours->tint > 0)
        card_paint_lines(middle->picture, won, CARD_PITCH, part, glow);
    else
        card_paint_lines(middle->picture, won, CARD_PITCH, part,
                         (struct shape){.at = middle->at, .radius = 6.5F, .colour = colours->card});
    card_paint_lines(middle->picture, won, CARD_PITCH, part,
                     (struct shape){.at = middle->at, .radius = 3.5F, .colour = colours->ink});
}

/* Begins a square picture, and returns the centre board. */
static struct card begin(struct picture *picture, float reach, struct look look,
                         const struct scene *scene)
{
    const struct nodino_colours *colours = nodino_picture_colours(look);

    picture_begin(picture, (struct vector){2 * reach, 2 * reach});
    return (struct card){picture, colours,        scene,         &scene->position->nodino,
                         CENTRE,  {reach, reach}, colours->card, 1};
}

void nodino_picture_paint(struct picture *picture, struct look look, const struct scene *scene)
{
    const struct card middle = begin(picture, CARD_PITCH + CARD_REACH + MARGIN, look, scene);
    const enum side winner = nodino_outcome(middle.position).winner;

    for (int index = 0; index < NODINO_BOARDS; index++) {
        struct card card = middle;

        card.index = index;
        card.at = card_place(middle.at, CARD_PITCH, index);
        if (winner != SIDE_NONE && look.theme != THEME_PRINT &&
            !is_in(nodino_lines(nodino_won(card.position, winner)), &card))
            card.presence = 0.55F;
        paint_board(card);
    }
    if (winner != SIDE_NONE && !scene->numbers)
        paint_winning_line(&middle, winner);
}

void nodino_picture_paint_lone(struct picture *picture, struct look look, const struct scene *scene)
{
    const struct card card = begin(picture, CARD_REACH + 3 * MARGIN, look, scene);

    picture_add(picture, card_outline(&card, 0, 0, card.face));
    card_paint(&card, 1, is_playable(&card));
    paint_strike(&card, 1);
    picture_add(picture, card_outline(&card, 0, 0.6F * card.colours->weight, card.colours->edge));
}
