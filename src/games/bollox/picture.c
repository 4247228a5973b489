#include "games/bollox/picture.h"

#include <stdlib.h>
#include <string.h>

#include "games/bollox/board.h"

enum {
    PITCH = 46,  /* from one cell to the next; a unit is about a pixel at 80×24 */
    MARGIN = 36, /* from the outermost centres to the edge */
    STONE_RADIUS = 19,
    HINT_DOTS = 12,
    DIRECTIONS = 3,
};

static const float row_height = PITCH * 0.866025F;
static const float hexagon_radius = PITCH * 0.57735F;

struct painter {
    struct picture *picture;
    const struct scene *scene;
    const struct bollox *position;
    struct bollox_colours colours;
    int last;   /* the newest stone, which may be one that has yet to take another */
    int cursor; /* or the stone chosen */
    bool is_choosing, is_won;
};

static struct vector centre_of(int cell)
{
    return (struct vector){MARGIN + (float)bollox_board_column(cell) * PITCH / 2,
                           MARGIN + (float)bollox_cell_row(cell) * row_height};
}

static struct vector towards(struct vector from, struct vector to, float part)
{
    return (struct vector){from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)};
}

static struct shape stroke(struct vector from, struct vector to, float radius, uint32_t colour)
{
    return (struct shape){SHAPE_STROKE,
                          towards(from, to, 0.5F),
                          {(to.x - from.x) / 2, (to.y - from.y) / 2},
                          radius,
                          .colour = colour};
}

static struct shape ring(struct vector at, float radius, float outline, uint32_t colour)
{
    return (struct shape){SHAPE_DISC, at, .radius = radius, .outline = outline, .colour = colour};
}

static void add(const struct painter *painter, struct shape shape, float opacity)
{
    shape.transparency = (uint8_t)(255 * (1 - opacity));
    if (opacity > 0 && !(shape.blur > 0 && painter->colours.is_flat))
        picture_add(painter->picture, shape);
}

static struct shape hexagon(struct vector at, float inset, float outline, uint32_t colour)
{
    return (struct shape){SHAPE_HEXAGON, at, .radius = hexagon_radius - inset, .outline = outline,
                          .colour = colour};
}

static struct shape blurred(struct shape shape, float blur)
{
    shape.blur = blur;
    return shape;
}

/* Strokes from corner cell to corner cell make a hexagon with round corners. */
static void paint_frame(const struct painter *painter, float radius, uint32_t colour)
{
    const int corners[] = {bollox_cell(0, 1),   bollox_cell(0, 5),  bollox_cell(5, 10),
                           bollox_cell(10, 10), bollox_cell(10, 6), bollox_cell(5, 1)};

    for (int i = 0; i < 6; i++)
        add(painter, stroke(centre_of(corners[i]), centre_of(corners[(i + 1) % 6]), radius, colour),
            1);
}

static void paint_slab(const struct painter *painter)
{
    const struct vector middle = towards((struct vector){0, 0}, painter->picture->size, 0.5F);

    paint_frame(painter, MARGIN - 1, painter->colours.edge);
    paint_frame(painter, MARGIN - 1 - 2 * painter->colours.weight, painter->colours.slab);
    add(painter, ring(middle, 4.2F * PITCH, 0, painter->colours.slab), 1);
}

/* Once the game is won, the tiles sink into the slab, and leave the light to the line. */
static void paint_tile(const struct painter *painter, int cell)
{
    const struct bollox_colours *colours = &painter->colours;
    const struct vector at = centre_of(cell);
    const uint32_t tone = colours->tiles[(bollox_cell_row(cell) + bollox_cell_number(cell)) % 3];
    struct shape whole = hexagon(at, 0, colours->weight * colours->weight, colours->bevel);

    whole.target = (uint8_t)(cell + 1);
    whole.transparency = colours->is_flat ? 0 : 255;
    picture_add(painter->picture, whole);
    if (colours->is_flat)
        return;
    add(painter, hexagon(at, 1, 0, colours->bevel), painter->is_won ? 0 : 1);
    add(painter, hexagon((struct vector){at.x + 0.3F, at.y + 0.6F}, 1.6F, 0, tone),
        painter->is_won ? 0.7F : 1);
}

/* From a placement through a stone that it encloses, to the guard three cells away. */
static void paint_band(const struct painter *painter, int placed, int enclosed, float opacity)
{
    const int steps = max_of(abs(bollox_cell_row(enclosed) - bollox_cell_row(placed)),
                             abs(bollox_cell_number(enclosed) - bollox_cell_number(placed)));
    const struct vector guard = towards(centre_of(placed), centre_of(enclosed), 3 / (float)steps);

    add(painter, stroke(centre_of(placed), guard, STONE_RADIUS + 4, painter->colours.band),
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

static void paint_stone(const struct painter *painter, int cell, enum side side, float size,
                        float opacity)
{
    const struct bollox_colours *colours = &painter->colours;
    const struct vector at = centre_of(cell);
    struct shape body = ring(at, size * STONE_RADIUS, 0, colours->stones[side].body);

    body.light = colours->stones[side].light;
    if (opacity >= 1)
        add(painter,
            blurred(ring((struct vector){at.x + 1.5F, at.y + 2.5F}, STONE_RADIUS, 0, 0), 5), 0.5F);
    add(painter, body, opacity);
    if (colours->is_flat && side == SIDE_SECOND)
        add(painter, ring(at, body.radius - colours->weight, 2 * colours->weight, 0), opacity);
}

static bool has_ghost(const struct painter *painter, int cell)
{
    return cell == painter->cursor && painter->scene->is_live && !painter->is_choosing &&
           bollox_stone(painter->position, cell) == SIDE_NONE &&
           cell != bollox_banned(painter->position);
}

static bool is_choice(const struct scene *scene, int cell)
{
    for (const struct mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++)
        if (mark->kind == MARK_CHOICE && bollox_move_taken(mark->move) == cell)
            return true;
    return false;
}

static struct shape name_of(const struct painter *painter, int cell, float radius, uint32_t colour)
{
    struct shape label = {SHAPE_LABEL, centre_of(cell), .radius = radius,
                          .outline = radius / 4.6F * painter->colours.weight, .colour = colour};
    char name[GAME_MOVE_SIZE];

    bollox_format((game_move)cell, name);
    memcpy(label.label, name, LABEL_SIZE);
    return label;
}

/* The names that begin with what has been typed stand out. */
static void paint_empty(const struct painter *painter, int cell)
{
    const struct bollox_colours *colours = &painter->colours;
    const char *typed = painter->scene->typed;
    const struct shape name = name_of(painter, cell, 3.2F + 1.6F * colours->weight, colours->name);

    if (typed[0] && strncmp(name.label, typed, strlen(typed)) == 0)
        add(painter, name_of(painter, cell, 6.5F, colours->strong_name), 1);
    else
        add(painter, name, 1);
}

/* The stone just taken shrinks away, and leaves a road sign. */
static void paint_ban(const struct painter *painter, int cell)
{
    const struct vector at = centre_of(cell);
    const float gone = scene_progress(painter->scene, 0, MOMENT_FRAMES + 1);
    const float shown = scene_progress(painter->scene, 4, MOMENT_FRAMES + 1);
    const float pen = 3 * painter->colours.weight;

    paint_stone(painter, cell, bollox_turn(painter->position), 1 - gone / 3, 1 - gone);
    add(painter, ring(at, 13, pen, painter->colours.ban), shown);
    add(painter, (struct shape){SHAPE_STROKE, at, {8, 8}, pen / 2, .colour = painter->colours.ban},
        shown);
}

static void paint_face(const struct painter *painter, int cell, uint32_t ink)
{
    const uint16_t *numbers = painter->scene->numbers;

    if (numbers && numbers[cell])
        add(painter, scene_number(centre_of(cell), 6.5F, numbers[cell], ink), 1);
    else if (cell == painter->last && cell != painter->cursor)
        add(painter, ring(centre_of(cell), 5, 0, ink), 1);
    else if (cell == painter->cursor || is_choice(painter->scene, cell))
        add(painter, name_of(painter, cell, 6, ink), 1);
}

static void paint_cell(const struct painter *painter, int cell)
{
    const bool is_ghost = has_ghost(painter, cell);
    const enum side side = is_ghost || (painter->is_choosing && cell == painter->last)
                               ? bollox_turn(painter->position)
                               : bollox_stone(painter->position, cell);

    if (side != SIDE_NONE) {
        paint_stone(painter, cell, side, is_ghost ? 0.86F : 1, is_ghost ? 0.6F : 1);
        paint_face(painter, cell, painter->colours.stones[side].ink);
    } else if (cell == bollox_banned(painter->position) && !painter->is_choosing) {
        paint_ban(painter, cell);
    } else {
        paint_empty(painter, cell);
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

/* Lays a pen, which is a stroke, along each winning line, as far as the moment has come. */
static void paint_lines(const struct painter *painter, float radius, float blur, uint32_t colour)
{
    static const struct point steps[DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}};
    const float drawn = scene_progress(painter->scene, 0, 6);

    for (int cell = 0; cell < GAME_CELL_LIMIT && painter->is_won; cell++)
        for (int i = 0; i < DIRECTIONS && bollox_in_five(painter->position, cell); i++) {
            const struct point back = {-steps[i].x, -steps[i].y};
            int end = cell;

            if (run_after(painter, cell, back, &end) == 0 &&
                run_after(painter, cell, steps[i], &end) >= 4)
                add(painter,
                    blurred(stroke(centre_of(cell), towards(centre_of(cell), centre_of(end), drawn),
                                   radius, colour),
                            blur),
                    1);
        }
}

static void paint_win(const struct painter *painter)
{
    const float spread = scene_progress(painter->scene, 2, MOMENT_FRAMES + 1);

    if (!painter->scene->numbers) {
        paint_lines(painter, 4, 0, painter->colours.casing);
        paint_lines(painter, 2.5F, 0, painter->colours.line);
    }
    for (int cell = 0; cell < GAME_CELL_LIMIT && spread > 0; cell++)
        if (bollox_in_five(painter->position, cell))
            add(painter,
                ring(centre_of(cell), STONE_RADIUS + 16 * spread, 3, painter->colours.line),
                1 - spread);
}

/* First the placement, and once that is made, the stone to take. */
static int hinted_cell(const struct painter *painter)
{
    const int hint = scene_find(painter->scene, MARK_HINT);

    if (hint == GAME_NO_CELL)
        return GAME_NO_CELL;
    if (!painter->is_choosing)
        return game_move_cell((game_move)hint);
    return game_move_cell((game_move)hint) == painter->last ? bollox_move_taken((game_move)hint)
                                                            : GAME_NO_CELL;
}

/* A ring of beads, each turned by 30° from the last. */
static void paint_hint(const struct painter *painter, int cell)
{
    const struct vector at = centre_of(cell);
    struct vector arm = {0, 16};

    for (int i = 0; i < HINT_DOTS; i++) {
        add(painter,
            ring((struct vector){at.x + arm.x, at.y + arm.y}, 2.8F, 0, painter->colours.hint), 1);
        arm = (struct vector){0.866025F * arm.x - arm.y / 2, arm.x / 2 + 0.866025F * arm.y};
    }
}

static void paint_cursor(const struct painter *painter)
{
    const struct vector at = centre_of(painter->cursor);
    const float pen = 2.2F * painter->colours.weight + 1.2F;

    add(painter, hexagon(at, 0, pen + 2.4F, 0xFFFFFF), 0.9F);
    add(painter, hexagon(at, 0, pen, painter->colours.cursor), 1);
}

static struct painter painter_of(struct picture *picture, struct look look,
                                 const struct scene *scene)
{
    const struct bollox *position = &scene->position->bollox;
    const int choice = scene_find(scene, MARK_CHOICE);
    const int chosen = scene_find(scene, MARK_CHOSEN);
    const int last = choice != GAME_NO_CELL ? choice : scene_find(scene, MARK_LAST);

    return (struct painter){
        picture,
        scene,
        position,
        bollox_picture_colours(look),
        .last = last == GAME_NO_CELL ? GAME_NO_CELL : game_move_cell((game_move)last),
        .cursor = chosen != GAME_NO_CELL ? bollox_move_taken((game_move)chosen)
                                         : scene_find(scene, MARK_CURSOR),
        .is_choosing = choice != GAME_NO_CELL,
        .is_won = bollox_outcome(position).winner != SIDE_NONE,
    };
}

static void paint_under_stones(const struct painter *painter)
{
    const int banned = bollox_banned(painter->position);

    if (painter->is_choosing)
        paint_bands(painter, painter->last, 0.55F);
    else if (painter->cursor != GAME_NO_CELL && has_ghost(painter, painter->cursor))
        paint_bands(painter, painter->cursor, 0.2F);
    if (banned != GAME_NO_CELL && painter->last != GAME_NO_CELL && !painter->is_choosing)
        paint_band(painter, painter->last, banned,
                   0.8F - 0.8F * scene_progress(painter->scene, 0, 5));
    paint_lines(painter, STONE_RADIUS + 7, 16, painter->colours.line);
    paint_lines(painter, STONE_RADIUS + 4, 0, painter->colours.line);
}

void bollox_picture_paint(struct picture *picture, struct look look, const struct scene *scene)
{
    const struct painter painter = painter_of(picture, look, scene);

    picture_begin(picture, (struct vector){2 * MARGIN + (BOLLOX_NUMBERS - 1) * PITCH,
                                           2 * MARGIN + (BOLLOX_ROWS - 1) * row_height});
    paint_slab(&painter);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (bollox_is_cell(cell))
            paint_tile(&painter, cell);
    paint_under_stones(&painter);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (bollox_is_cell(cell))
            paint_cell(&painter, cell);
    if (painter.is_won)
        paint_win(&painter);
    if (hinted_cell(&painter) != GAME_NO_CELL)
        paint_hint(&painter, hinted_cell(&painter));
    if (painter.cursor != GAME_NO_CELL)
        paint_cursor(&painter);
}
