#include "games/bollox/picture/picture.h"

#include <stdlib.h>
#include <string.h>

/* From a placement through a stone that it encloses, to the guard three cells away. */
static void paint_band(const struct painter *painter, int placed, int enclosed, float opacity)
{
    const int steps = max_of(abs(bollox_cell_row(enclosed) - bollox_cell_row(placed)),
                             abs(bollox_cell_number(enclosed) - bollox_cell_number(placed)));
    const struct vector guard =
        towards(painter_centre(placed), painter_centre(enclosed), 3 / (float)steps);

    painter_add(painter,
                stroke(painter_centre(placed), guard, STONE_RADIUS + 4, painter->colours.band),
                opacity);
}

/* The two stones of a pair are listed apart, so each brings half of its band's strength. */
static void paint_bands(const struct painter *painter, int placed, float opacity)
{
    int stones[BOLLOX_MAX_PRECAPTURES];
    const size_t count = bollox_precaptures(painter->position, placed, stones);

    for (size_t i = 0; i < count; i++)
        paint_band(painter, placed, stones[i], opacity);
}

static bool has_preview(const struct painter *painter, int cell)
{
    return cell == painter->cursor && painter->scene->is_live && !painter->scene->is_edited &&
           !painter->is_choosing && bollox_stone(painter->position, cell) == SIDE_NONE &&
           cell != bollox_banned(painter->position);
}

static struct shape name_of(const struct painter *painter, int cell, float radius, uint32_t colour)
{
    struct shape label = {SHAPE_LABEL, painter_centre(cell), .radius = radius,
                          .outline = radius / 4.6F * painter->colours.weight, .colour = colour};
    char name[GAME_MOVE_SIZE];

    bollox_format((game_move)cell, name);
    memcpy(label.label, name, LABEL_SIZE);
    return label;
}

/* The names that begin with what has been typed stand out, and so do those pointed at. */
static void paint_empty(const struct painter *painter, const struct spot *spot)
{
    const int cell = spot->cell;
    const struct bollox_colours *colours = &painter->colours;
    const char *typed = painter->scene->typed;
    const struct shape name = name_of(painter, cell, 3.4F + 1.8F * colours->weight, colours->name);

    if ((typed[0] && strncmp(name.label, typed, strlen(typed)) == 0) || spot->is_pointed_at ||
        spot->is_in_area)
        painter_add(painter, name_of(painter, cell, 6.5F, colours->strong_name), 1);
    else if (painter->is_won && !colours->is_flat)
        painter_add(painter, name_of(painter, cell, name.radius, colours->strong_name), 0.35F);
    else
        painter_add(painter, name, 1);
}

/* The stone just taken shrinks away, and leaves a cross. */
static void paint_ban(const struct painter *painter, int cell)
{
    const struct vector at = painter_centre(cell);
    const float gone = scene_progress(painter->scene, 0, MOMENT_FRAMES + 1);
    const float shown =
        painter->scene->is_plain ? 0 : scene_progress(painter->scene, 4, MOMENT_FRAMES + 1);

    painter_stone(painter, cell, bollox_turn(painter->position), 1 - gone / 3, 1 - gone);
    for (int sign = -1; sign <= 1; sign += 2)
        painter_add(painter,
                    (struct shape){SHAPE_STROKE,
                                   at,
                                   {8.5F, 8.5F * (float)sign},
                                   2.2F * painter->colours.weight,
                                   .colour = painter->colours.ban},
                    shown);
}

static void paint_face(const struct painter *painter, const struct spot *spot, uint32_t ink)
{
    const int cell = spot->cell;
    const uint16_t *numbers = painter->scene->numbers;

    if (numbers && numbers[cell])
        painter_add(painter, scene_number(painter_centre(cell), 6.5F, numbers[cell], ink), 1);
    else if (cell == painter->last && cell != painter->cursor && !spot->is_pointed_at)
        painter_add(painter, ring(painter_centre(cell), 5, 0, ink), 1);
    else if (cell == painter->cursor || spot->is_choice || spot->is_pointed_at)
        painter_add(painter, name_of(painter, cell, 6, ink), 1);
}

/* One of the coach's best moves, which must not be taken for a stone. */
static void paint_rank(const struct painter *painter, int cell, int rank)
{
    const struct vector at = painter_centre(cell);

    painter_add(painter, ring(at, 12.5F, 0, 0xFFFFFF), 1);
    painter_add(painter, ring(at, 11, 0, painter->colours.hint), 1);
    painter_add(painter, scene_number(at, 6, rank, 0xFFFFFF), 1);
}

static void paint_cell(const struct painter *painter, const struct spot *spot)
{
    const int cell = spot->cell;
    const bool is_preview = has_preview(painter, cell);
    const enum side side = is_preview || (painter->is_choosing && cell == painter->last)
                               ? bollox_turn(painter->position)
                               : bollox_stone(painter->position, cell);

    if (side != SIDE_NONE) {
        painter_stone(painter, cell, side, is_preview ? 0.86F : 1, is_preview ? 0.6F : 1);
        paint_face(painter, spot, painter->colours.stones[side].ink);
    } else if (spot->is_banned) {
        paint_ban(painter, cell);
    } else if (spot->rank) {
        paint_rank(painter, cell, spot->rank);
    } else {
        paint_empty(painter, spot);
    }
}

/* How many of the winner's stones follow a cell in a direction, of rows and numbers. */
static int run_after(const struct painter *painter, int cell, struct point step, int *end)
{
    const enum side winner = bollox_outcome(painter->position).winner;
    const int next = bollox_cell(bollox_cell_row(cell) + step.y, bollox_cell_number(cell) + step.x);

    *end = cell;
    if (next == GAME_NO_CELL || bollox_stone(painter->position, next) != winner)
        return 0;
    return 1 + run_after(painter, next, step, end);
}

/* A stroke along each winning line, as far as the moment has come. */
static void paint_lines(const struct painter *painter, float radius, float blur, uint32_t colour)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {1, 1}};
    const float drawn = scene_progress(painter->scene, 0, 6);

    for (int cell = 0; cell < GAME_CELL_LIMIT && painter->is_won; cell++)
        for (int i = 0; i < 3 && bollox_in_five(painter->position, cell); i++) {
            const struct point back = {-steps[i].x, -steps[i].y};
            int end = cell;

            if (run_after(painter, cell, back, &end) == 0 &&
                run_after(painter, cell, steps[i], &end) >= 4)
                painter_add(
                    painter,
                    blurred(stroke(painter_centre(cell),
                                   towards(painter_centre(cell), painter_centre(end), drawn),
                                   radius, colour),
                            blur),
                    1);
        }
}

/* A thread through the stones, knotted at the last, and a ripple from each. */
static void paint_win(const struct painter *painter)
{
    const float spread = scene_progress(painter->scene, 2, MOMENT_FRAMES + 1);

    if (!painter->scene->numbers) {
        paint_lines(painter, 4, 0, painter->colours.casing);
        paint_lines(painter, 2.5F, 0, painter->colours.line);
    }
    if (!painter->scene->numbers && painter->last != GAME_NO_CELL) {
        painter_add(painter, ring(painter_centre(painter->last), 8, 0, painter->colours.casing), 1);
        painter_add(painter, ring(painter_centre(painter->last), 6.5F, 0, painter->colours.line),
                    1);
    }
    for (int cell = 0; cell < GAME_CELL_LIMIT && spread > 0; cell++)
        if (bollox_in_five(painter->position, cell))
            painter_add(painter,
                        ring(painter_centre(cell), (float)STONE_RADIUS + 30 * spread, 3,
                             painter->colours.line),
                        1 - spread);
}

/* Each bead has a white rim, so that it shows on a stone too. */
static void paint_hint(const struct painter *painter, int cell)
{
    scene_paint_beads(painter->picture, 17, ring(painter_centre(cell), 3.6F, 0, 0xFFFFFF));
    scene_paint_beads(painter->picture, 17,
                      ring(painter_centre(cell), 2.6F, 0, painter->colours.hint));
}

static void paint_cursor(const struct painter *painter)
{
    const struct vector at = painter_centre(painter->cursor);
    const float pen = 2.2F * painter->colours.weight + 1.2F;

    painter_add(painter, hexagon(at, 0, pen + 2.4F, 0xFFFFFF), 0.9F);
    painter_add(painter, hexagon(at, 0, pen, painter->colours.cursor), 1);
}

static void paint_area(const struct painter *painter, int cell)
{
    const struct vector at = painter_centre(cell);

    painter_add(painter, hexagon(at, 2, 0, painter->colours.hint), 0.25F);
    painter_add(painter, hexagon(at, 3, 1.5F, painter->colours.hint), 0.9F);
}

/* The white lining shows it on a stone of either colour. */
static void paint_collar(const struct painter *painter, int cell, uint32_t colour)
{
    painter_add(painter, ring(painter_centre(cell), STONE_RADIUS, 6, 0xFFFFFF), 0.9F);
    painter_add(painter, ring(painter_centre(cell), STONE_RADIUS + 0.5F, 4, colour), 1);
}

/* A cross on the stone that a move takes, unless a ghost will stand there. */
static void paint_taken(const struct painter *painter, const struct spot *spot)
{
    const int cell = spot->cell;

    if (!spot->is_taken || spot->turn)
        return;
    for (int layer = 0; layer < 2; layer++)
        for (int sign = -1; sign <= 1; sign += 2)
            painter_add(painter,
                        (struct shape){SHAPE_STROKE,
                                       painter_centre(cell),
                                       {8, 8 * (float)sign},
                                       layer ? 2.2F : 3.6F,
                                       .colour = layer ? painter->colours.band : 0xFFFFFF},
                        1);
}

/* A small flat stone in a thin ring of a real one's size. */
static void paint_ghost(const struct painter *painter, const struct spot *spot)
{
    const struct vector at = painter_centre(spot->cell);
    const uint32_t ink = painter->colours.stones[spot->stone].ink;
    const uint32_t body = spot->stone == SIDE_FIRST ? 0x000000 : 0xFFFFFF;

    painter_add(painter, ring(at, STONE_RADIUS - 1, 0, body), 0.25F);
    painter_add(painter, ring(at, STONE_RADIUS - 1, 1.4F, body), 0.8F);
    if (painter->colours.is_flat)
        painter_add(painter, ring(at, 14, 0, 0x000000), 1);
    painter_add(painter, ring(at, 12.5F, 0, body), painter->colours.is_flat ? 1 : 0.8F);
    painter_add(painter, scene_number(at, 7, spot->turn, ink), 1);
}

static void paint_mistake(const struct painter *painter, int cell, enum side side)
{
    painter_stone(painter, cell, side, 1, 1);
    paint_collar(painter, cell, painter->colours.band);
    painter_add(painter,
                (struct shape){SHAPE_LABEL, painter_centre(cell), .radius = 8.5F, .outline = 2.6F,
                               .colour = painter->colours.stones[side].ink, .label = "?"},
                1);
}

static const struct spot *spot_at(const struct painter *painter, int cell)
{
    const struct spot *spot = painter->spots;

    while (spot->cell != cell)
        spot++;
    return spot;
}

/* The marks overlap, so they are painted in the scene's order. */
static void paint_over_stones(const struct painter *painter, const struct mark *mark)
{
    const struct spot *spot = spot_at(painter, game_move_cell(mark->move));
    const int taken = bollox_move_taken(mark->move);

    if (taken != GAME_NO_CELL && (mark->kind == MARK_GHOST || mark->kind == MARK_MISTAKE))
        paint_taken(painter, spot_at(painter, taken));
    if (mark->kind == MARK_GHOST && mark->number == spot->turn)
        paint_ghost(painter, spot);
    else if (mark->kind == MARK_MISTAKE && !spot->turn)
        paint_mistake(painter, spot->cell, spot->stone);
    else if (mark->kind == MARK_MISTAKE)
        paint_collar(painter, spot->cell, painter->colours.band);
    else if (mark->kind == MARK_POINT)
        paint_collar(painter, spot->cell, painter->colours.point);
}

static void paint_under_stones(const struct painter *painter)
{
    const struct scene *scene = painter->scene;
    const int banned = bollox_banned(painter->position);

    for (const struct mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++)
        if (mark->kind == MARK_AREA && bollox_stone(painter->position, mark->move) == SIDE_NONE)
            paint_area(painter, mark->move);
    if (painter->is_choosing)
        paint_bands(painter, painter->last, 0.55F);
    else if (painter->cursor != GAME_NO_CELL && has_preview(painter, painter->cursor))
        paint_bands(painter, painter->cursor, 0.2F);
    if (banned != GAME_NO_CELL && painter->last != GAME_NO_CELL && !painter->is_choosing)
        paint_band(painter, painter->last, banned,
                   0.8F - 0.8F * scene_progress(painter->scene, 0, 5));
    paint_lines(painter, STONE_RADIUS + 7, 16, painter->colours.line);
    paint_lines(painter, STONE_RADIUS + 4, 0, painter->colours.line);
}

static void read_spots(struct painter *painter)
{
    bollox_spots(painter->scene, painter->spots);
    painter->last = painter->cursor = painter->hinted = GAME_NO_CELL;
    for (const struct spot *spot = painter->spots; spot < painter->spots + SPOTS; spot++) {
        painter->last = spot->is_newest ? spot->cell : painter->last;
        painter->cursor = spot->selected ? spot->cell : painter->cursor;
        painter->hinted = spot->beneath == SPOT_HINT ? spot->cell : painter->hinted;
        painter->is_choosing |= spot->is_choice;
    }
}

void bollox_picture_paint(struct picture *picture, struct look look, const struct scene *scene)
{
    const struct bollox *position = &scene->position->bollox;
    struct painter painter = {picture, scene, position, bollox_picture_colours(look),
                              .is_won = bollox_outcome(position).winner != SIDE_NONE};

    read_spots(&painter);
    painter_board(&painter);
    paint_under_stones(&painter);
    for (const struct spot *spot = painter.spots; spot < painter.spots + SPOTS; spot++)
        if (!spot->turn)
            paint_cell(&painter, spot);
    if (painter.is_won)
        paint_win(&painter);
    for (int i = 0; i < scene->mark_count; i++)
        paint_over_stones(&painter, &scene->marks[i]);
    if (painter.hinted != GAME_NO_CELL)
        paint_hint(&painter, painter.hinted);
    if (painter.cursor != GAME_NO_CELL)
        paint_cursor(&painter);
}
