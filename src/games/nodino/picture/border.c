/* What a card's border says: its number, whether to play there, and who would be sent there. */
#include "games/nodino/picture/card.h"
#include "games/nodino/text/board.h"

enum {
    DASHES = 7, /* on each side */
    TOP_LEFT = 0,
    TOP = 1,
};

/* Only a narrow halo changes from frame to frame, since all that changes has to be sent. */
static void paint_pulse(const struct card *card, uint32_t colour)
{
    struct shape halo = card_outline(card, 1.6F, 2.1F, colour);

    halo.blur = 2.3F;
    halo.transparency = (uint8_t)(255 - 225 * card->scene->pulse / (PULSE_LEVELS - 1));
    if (card->colours->tint > 0)
        picture_add(card->picture, halo);
    picture_add(card->picture, card_outline(card, -0.5F, 3.6F * card->colours->weight, colour));
}

static void paint_dashes(const struct card *card, float inset, uint32_t colour)
{
    static const int corners[] = {2, 6, 8}; /* the number covers the first */
    const float pitch = 2.0F * ((float)CARD_REACH - (float)CARD_CORNER + 2) / (float)DASHES;
    struct shape dash = {SHAPE_STROKE, .radius = 1.2F * card->colours->weight, .colour = colour};

    for (int side = 1; side < NODINO_CELLS; side += 2) {
        const struct vector along = {side % 3 == 1 ? pitch : 0, side % 3 == 1 ? 0 : pitch};
        const struct vector middle = card_place(card->at, (float)CARD_REACH - inset, side);

        dash.reach = (struct vector){along.x / 4, along.y / 4};
        for (int i = -DASHES / 2; i <= DASHES / 2; i++) {
            dash.at = (struct vector){middle.x + along.x * (float)i, middle.y + along.y * (float)i};
            picture_add(card->picture, dash);
        }
    }
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        dash.at = card_place(card->at, (float)CARD_REACH - 4.2F - 0.75F * inset, corners[i]);
        dash.reach = (struct vector){2.4F, corners[i] == 8 ? -2.4F : 2.4F};
        picture_add(card->picture, dash);
    }
}

static struct vector tab_place(const struct card *card, int place)
{
    return card_place(card->at, (float)CARD_REACH - 3.5F, place);
}

/* Dashes, and a tab with the mark of who is sent; or with "!" if they may then play anywhere. */
static void paint_destination(const struct card *card, const struct nodino *after)
{
    const struct nodino_colours *colours = card->colours;
    const bool frees = card_is_in(card, nodino_closed(after));
    const uint32_t colour = frees ? colours->alert : colours->sides[nodino_turn(after)];
    const struct vector at = tab_place(card, TOP);

    paint_dashes(card, card_is_playable(card) ? 5.5F : 0, colour);
    picture_add(card->picture, (struct shape){SHAPE_BOX, at, {11, 11}, 6, .colour = colour});
    if (frees) {
        picture_add(card->picture,
                    (struct shape){
                        SHAPE_STROKE, {at.x, at.y - 2.5F}, {0, 3}, 1.7F, .colour = colours->card});
        picture_add(card->picture,
                    (struct shape){
                        SHAPE_DISC, {at.x, at.y + 5.5F}, .radius = 1.9F, .colour = colours->card});
    } else {
        picture_add(card->picture,
                    (struct shape){SHAPE_BOX, at, {9.6F, 9.6F}, 4.6F, .colour = colours->card});
        card_paint_symbol(card->picture, nodino_turn(after), 5.2F,
                          (struct shape){.at = at, .radius = 1.3F, .colour = colour});
    }
}

static void paint_if_destination(const struct card *card)
{
    const int cursor = scene_find(card->scene, MARK_CURSOR);
    struct nodino after = *card->position;

    if (cursor == GAME_NO_CELL || card->scene->is_edited || card->scene->is_plain ||
        nodino_move_cell((game_move)cursor) != card->index ||
        nodino_check(&after, (game_move)cursor) != REFUSAL_NONE)
        return;
    nodino_play(&after, (game_move)cursor);
    if (nodino_playable(&after))
        paint_destination(card, &after);
}

static void paint_number(const struct card *card, uint32_t rim, bool is_filled)
{
    const struct nodino_colours *colours = card->colours;
    const struct vector at = tab_place(card, TOP_LEFT);

    picture_add(card->picture, (struct shape){SHAPE_DISC, at, .radius = 10, .colour = rim});
    if (!is_filled)
        picture_add(card->picture,
                    (struct shape){SHAPE_DISC, at, .radius = 10 - 1.2F * colours->weight,
                                   .colour = colours->card});
    picture_add(card->picture,
                scene_number(at, 5, 1 + card->index, is_filled ? colours->card : colours->digit));
}

void card_paint_border(const struct card *card)
{
    const struct nodino_colours *colours = card->colours;
    const bool is_named = nodino_board_is_named(card->scene, card->index);
    uint32_t colour = colours->edge;

    if (card_is_playable(card)) {
        colour = colours->sides[nodino_turn(card->position)];
        paint_pulse(card, colour);
    } else if (card_is_winning(card)) {
        colour = colours->sides[card_owner(card)];
        picture_add(card->picture, card_outline(card, 0, 2.4F * colours->weight, colour));
    } else {
        picture_add(card->picture, card_outline(card, 0, 1.2F * colours->weight, colour));
    }
    if (is_named) {
        colour = colours->point;
        picture_add(card->picture, card_outline(card, 4.5F, 2.6F * colours->weight, colour));
    }
    paint_number(card, colour, is_named || card_is_playable(card) || card_is_winning(card));
    paint_if_destination(card);
}
