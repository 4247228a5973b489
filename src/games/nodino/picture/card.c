/* What is painted on one small board: its cells, and a border that says who plays there. */
#include "games/nodino/picture/picture.h"

enum {
    MARK_SIZE = 12,
    POINTER_REACH = 19,
    DASHES = 7, /* on each side of the border */
    TOP_LEFT = 0,
    TOP = 1,
};

uint32_t card_mix(uint32_t from, uint32_t to, float part)
{
    return (uint32_t)colour_mix((colour_code)from, (colour_code)to, (int)(100 * part + 0.5F), 100);
}

struct vector card_place(struct vector middle, float pitch, int place)
{
    const struct point step = {place % 3 - 1, place / 3 - 1};

    return (struct vector){middle.x + pitch * (float)step.x, middle.y + pitch * (float)step.y};
}

struct shape card_outline(const struct card *card, float outset, float pen, uint32_t colour)
{
    return (struct shape){SHAPE_BOX,
                          card->at,
                          {(float)CARD_REACH + outset, (float)CARD_REACH + outset},
                          (float)CARD_CORNER + outset,
                          pen,
                          .colour = colour};
}

void card_paint_symbol(struct picture *picture, enum side side, float size, struct shape pen)
{
    if (side == SIDE_SECOND) {
        pen.kind = SHAPE_DISC;
        pen.outline = 2 * pen.radius;
        pen.radius = size;
        picture_add(picture, pen);
        return;
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        struct shape bar = pen;

        bar.kind = SHAPE_STROKE;
        bar.reach =
            (struct vector){0.86F * size, side == SIDE_FIRST ? 0.86F * size * (float)sign : 0};
        bar.at.y += side == SIDE_FIRST ? 0 : 0.42F * size * (float)sign;
        picture_add(picture, bar);
    }
}

void card_paint_lines(struct picture *picture, unsigned set, float pitch, float span, float part,
                      struct shape pen)
{
    static const int ends[][2] = {{0, 2}, {3, 5}, {6, 8}, {0, 6}, {1, 7}, {2, 8}, {0, 8}, {2, 6}};

    for (size_t i = 0; i < sizeof ends / sizeof *ends && part > 0; i++) {
        const int middle = (ends[i][0] + ends[i][1]) / 2;
        const struct vector centre = card_place(pen.at, pitch, middle);
        const struct vector end = card_place(pen.at, pitch, ends[i][1]);
        const struct vector half = {span * (end.x - centre.x), span * (end.y - centre.y)};
        struct shape line = pen;

        line.kind = SHAPE_STROKE;
        line.at = (struct vector){centre.x - (1 - part) * half.x, centre.y - (1 - part) * half.y};
        line.reach = (struct vector){part * half.x, part * half.y};
        if (set >> ends[i][0] & set >> middle & set >> ends[i][1] & 1)
            picture_add(picture, line);
    }
}

static void paint_grid(const struct card *card, uint32_t colour)
{
    const float length = 1.5F * (float)CELL_PITCH - 4;

    for (int place = 1; place < NODINO_CELLS; place += 2) {
        const bool is_level = place % 3 == 1;

        picture_add(card->picture,
                    (struct shape){SHAPE_STROKE,
                                   card_place(card->at, (float)CELL_PITCH / 2.0F, place),
                                   {is_level ? length : 0, is_level ? 0 : length},
                                   0.7F * card->colours->weight,
                                   .colour = colour});
    }
}

static struct shape pointer(struct vector at, float pen, uint32_t colour)
{
    return (struct shape){SHAPE_BOX, at, {POINTER_REACH, POINTER_REACH}, 7, pen, .colour = colour};
}

/* The last move lies on a tile, and never fades. A number pushes its mark aside. */
static void paint_mark(const struct card *card, int cell, enum side side, float strength)
{
    const struct vector at = card_place(card->at, CELL_PITCH, cell);
    const uint16_t *numbers = card->scene->numbers;
    const int number = numbers ? numbers[nodino_move(card->view.index, cell)] : 0;
    struct shape pen = {.at = at,
                        .radius = 2.3F * card->colours->weight,
                        .colour = card_mix(card->face, card->colours->sides[side], strength)};

    if (number) {
        pen.at.y -= 8;
        pen.radius = 1.5F;
        picture_add(card->picture, scene_number((struct vector){at.x, at.y + 11}, 5.5F, number,
                                                card->colours->ink));
    } else if (kinds_have(card->view.cells[cell].kinds, MARK_LAST)) {
        pen.colour = card->colours->sides[side];
        picture_add(card->picture, pointer(at, 0, card_mix(card->face, pen.colour, 0.3F)));
        picture_add(card->picture, pointer(at, 0.9F * card->colours->weight,
                                           card_mix(card->face, pen.colour, 0.7F)));
    }
    card_paint_symbol(card->picture, side, number ? 7.5F : (float)MARK_SIZE, pen);
}

static void paint_rank(const struct card *card, struct vector at, int rank)
{
    picture_add(card->picture,
                (struct shape){SHAPE_DISC, at, .radius = 11, .colour = card->colours->hint});
    picture_add(card->picture, scene_number(at, 6, rank, card->colours->card));
}

/* A small disc at the lower right of a cell, with a label on it. */
static void paint_badge(const struct card *card, struct vector at, uint32_t colour, char label)
{
    at = (struct vector){at.x + 11.5F, at.y + 11.5F};
    picture_add(card->picture, (struct shape){SHAPE_DISC, at, .radius = 11, .colour = card->face});
    picture_add(card->picture, (struct shape){SHAPE_DISC, at, .radius = 9.5F, .colour = colour});
    picture_add(card->picture, (struct shape){SHAPE_LABEL, at, .radius = 5.6F, .outline = 1.7F,
                                              .colour = card->colours->card, .label = {label}});
}

static void paint_ghost(const struct card *card, struct vector at, const struct mark *ghost)
{
    const uint32_t colour = card->colours->sides[ghost->side];

    card_paint_symbol(card->picture, ghost->side, MARK_SIZE - 1,
                      (struct shape){.at = {at.x - 2, at.y - 2},
                                     .radius = 1.8F * card->colours->weight,
                                     .colour = card_mix(card->face, colour, 0.55F)});
    paint_badge(card, at, colour, (char)('0' + ghost->number));
}

static void paint_tile(const struct card *card, struct vector at, uint32_t colour, float pen)
{
    picture_add(card->picture, pointer(at, 0, card_mix(card->face, colour, 0.18F)));
    picture_add(card->picture, pointer(at, pen * card->colours->weight, colour));
}

/* Four corners, since a ring would pass for an O. */
static void paint_corners(const struct card *card, struct vector at)
{
    static const int corners[] = {0, 2, 6, 8};
    struct shape arm = {SHAPE_STROKE, .radius = 1.5F * card->colours->weight,
                        .colour = card->colours->point};

    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        const struct vector corner = card_place(at, POINTER_REACH - 1, corners[i]);
        const struct vector inwards = card_place((struct vector){0, 0}, -4, corners[i]);

        for (int axis = 0; axis < 2; axis++) {
            arm.reach = (struct vector){axis ? inwards.x : 0, axis ? 0 : inwards.y};
            arm.at = (struct vector){corner.x + arm.reach.x, corner.y + arm.reach.y};
            picture_add(card->picture, arm);
        }
    }
}

static void paint_mistake(const struct card *card, struct vector at, int cell)
{
    const enum side side = card->view.cells[cell].culprit;

    card_paint_symbol(card->picture, side, MARK_SIZE,
                      (struct shape){.at = at,
                                     .radius = 2.3F * card->colours->weight,
                                     .colour = card->colours->sides[side]});
    paint_badge(card, at, card->colours->alert, '?');
}

static void paint_empty(const struct card *card, int cell, bool has_digit)
{
    const struct nodino_colours *colours = card->colours;
    const struct vector at = card_place(card->at, CELL_PITCH, cell);
    const enum side turn = nodino_turn(card->position);
    const struct cell_view *view = &card->view.cells[cell];

    if (kinds_have(view->kinds, MARK_CURSOR) && card->scene->is_live && !card->scene->is_edited &&
        nodino_check(card->position, nodino_move(card->view.index, cell)) == REFUSAL_NONE)
        card_paint_symbol(
            card->picture, turn, MARK_SIZE,
            (struct shape){.at = at,
                           .radius = 2.3F * colours->weight,
                           .colour = card_mix(card->face, colours->sides[turn], 0.62F)});
    else if (view->rank)
        paint_rank(card, at, view->rank);
    else if (has_digit && view->digit)
        picture_add(card->picture,
                    scene_number(at, 6 * colours->weight, view->digit, colours->digit));
}

static void paint_cell(const struct card *card, int cell, float strength, bool has_digit)
{
    const struct vector at = card_place(card->at, CELL_PITCH, cell);
    const struct cell_view *view = &card->view.cells[cell];
    const enum side side = view->mark;

    picture_add(card->picture,
                (struct shape){SHAPE_BOX,
                               at,
                               {(float)CELL_PITCH / 2.0F, (float)CELL_PITCH / 2.0F},
                               .transparency = 255,
                               .target = (uint8_t)(nodino_move(card->view.index, cell) + 1)});
    if (side == SIDE_NONE && kinds_have(view->kinds, MARK_AREA))
        paint_tile(card, at, card->colours->hint, 0.9F);
    if (kinds_have(view->kinds, MARK_MISTAKE))
        paint_tile(card, at, card->colours->alert, 1.8F);
    if (view->ghost)
        paint_ghost(card, at, view->ghost);
    else if (kinds_have(view->kinds, MARK_MISTAKE))
        paint_mistake(card, at, cell);
    else if (side == SIDE_NONE)
        paint_empty(card, cell, has_digit);
    else
        paint_mark(card, cell, side, strength);
    if (kinds_have(view->kinds, MARK_POINT))
        paint_corners(card, at);
    if (kinds_have(view->kinds, MARK_HINT))
        scene_paint_beads(
            card->picture, 17,
            (struct shape){SHAPE_DISC, at, .radius = 2.4F, .colour = card->colours->hint});
    if (kinds_have(view->kinds, MARK_CURSOR))
        picture_add(card->picture, pointer(at, 2.2F * card->colours->weight, card->colours->ink));
}

void card_paint(const struct card *card, float strength, bool has_digits)
{
    const struct nodino_colours *colours = card->colours;

    paint_grid(card, card_mix(card->face, colours->grid, (1 + 2 * strength) / 3));
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        paint_cell(card, cell, strength, has_digits);
}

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
static void paint_destination(const struct card *card)
{
    const struct nodino_colours *colours = card->colours;
    const enum side sent = side_opponent(nodino_turn(card->position));
    const bool frees = card->view.would_free;
    const uint32_t colour = frees ? colours->alert : colours->sides[sent];
    const struct vector at = tab_place(card, TOP);

    paint_dashes(card, card->view.is_playable ? 5.5F : 0, colour);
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
        card_paint_symbol(card->picture, sent, 5.2F,
                          (struct shape){.at = at, .radius = 1.3F, .colour = colour});
    }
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
    picture_add(card->picture, scene_number(at, 5, 1 + card->view.index,
                                            is_filled ? colours->card : colours->digit));
}

void card_paint_border(const struct card *card)
{
    const struct nodino_colours *colours = card->colours;
    const bool is_named = card->view.is_named;
    uint32_t colour = colours->edge;

    if (card->view.is_playable) {
        colour = colours->sides[nodino_turn(card->position)];
        paint_pulse(card, colour);
    } else if (card->view.is_winning) {
        colour = colours->sides[card->view.owner];
        picture_add(card->picture, card_outline(card, 0, 2.4F * colours->weight, colour));
    } else {
        picture_add(card->picture, card_outline(card, 0, 1.2F * colours->weight, colour));
    }
    if (is_named) {
        colour = colours->point;
        picture_add(card->picture, card_outline(card, 4.5F, 2.6F * colours->weight, colour));
    }
    paint_number(card, colour, is_named || card->view.is_playable || card->view.is_winning);
    if (card->view.is_destination && !card->view.would_end)
        paint_destination(card);
}
