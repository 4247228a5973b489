#include "games/nodino/picture/card.h"

#include "games/nodino/text/board.h"

enum {
    MARK_SIZE = 12,
    POINTER_REACH = 19,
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

unsigned card_marks(const struct card *card, enum side side)
{
    unsigned marks = 0;

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        marks |= (unsigned)(nodino_mark(card->position, card->index, cell) == side) << cell;
    return marks;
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

static bool is_marked(const struct card *card, enum mark_kind kind, int cell)
{
    return scene_mark_on(card->scene, kind, nodino_move(card->index, cell)) != NULL;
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
    const int number = numbers ? numbers[nodino_move(card->index, cell)] : 0;
    struct shape pen = {.at = at,
                        .radius = 2.3F * card->colours->weight,
                        .colour = card_mix(card->face, card->colours->sides[side], strength)};

    if (number) {
        pen.at.y -= 8;
        pen.radius = 1.5F;
        picture_add(card->picture, scene_number((struct vector){at.x, at.y + 11}, 5.5F, number,
                                                card->colours->ink));
    } else if (is_marked(card, MARK_LAST, cell)) {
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
    const enum side side = nodino_board_culprit(card->position, nodino_move(card->index, cell));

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
    const int digit = 1 + (card->scene->has_numpad ? nodino_board_pad_place(cell) : cell);
    const int rank = scene_rank(card->scene, nodino_move(card->index, cell));

    if (is_marked(card, MARK_CURSOR, cell) && card->scene->is_live && !card->scene->is_edited &&
        nodino_check(card->position, nodino_move(card->index, cell)) == REFUSAL_NONE)
        card_paint_symbol(
            card->picture, turn, MARK_SIZE,
            (struct shape){.at = at,
                           .radius = 2.3F * colours->weight,
                           .colour = card_mix(card->face, colours->sides[turn], 0.62F)});
    else if (rank)
        paint_rank(card, at, rank);
    else if (has_digit && scene_find(card->scene, MARK_GHOST) == GAME_NO_CELL)
        picture_add(card->picture, scene_number(at, 6 * colours->weight, digit, colours->digit));
}

static void paint_cell(const struct card *card, int cell, float strength, bool has_digit)
{
    const struct vector at = card_place(card->at, CELL_PITCH, cell);
    const enum side side = nodino_mark(card->position, card->index, cell);
    const struct mark *ghost =
        scene_mark_on(card->scene, MARK_GHOST, nodino_move(card->index, cell));

    picture_add(card->picture,
                (struct shape){SHAPE_BOX,
                               at,
                               {(float)CELL_PITCH / 2.0F, (float)CELL_PITCH / 2.0F},
                               .transparency = 255,
                               .target = (uint8_t)(nodino_move(card->index, cell) + 1)});
    if (side == SIDE_NONE && is_marked(card, MARK_AREA, cell))
        paint_tile(card, at, card->colours->hint, 0.9F);
    if (is_marked(card, MARK_MISTAKE, cell))
        paint_tile(card, at, card->colours->alert, 1.8F);
    if (ghost)
        paint_ghost(card, at, ghost);
    else if (is_marked(card, MARK_MISTAKE, cell))
        paint_mistake(card, at, cell);
    else if (side == SIDE_NONE)
        paint_empty(card, cell, has_digit);
    else
        paint_mark(card, cell, side, strength);
    if (is_marked(card, MARK_POINT, cell))
        paint_corners(card, at);
    if (is_marked(card, MARK_HINT, cell))
        scene_paint_beads(
            card->picture, 17,
            (struct shape){SHAPE_DISC, at, .radius = 2.4F, .colour = card->colours->hint});
    if (is_marked(card, MARK_CURSOR, cell))
        picture_add(card->picture, pointer(at, 2.2F * card->colours->weight, card->colours->ink));
}

void card_paint(const struct card *card, float strength, bool has_digits)
{
    const struct nodino_colours *colours = card->colours;

    paint_grid(card, card_mix(card->face, colours->grid, (1 + 2 * strength) / 3));
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        paint_cell(card, cell, strength, has_digits);
}
