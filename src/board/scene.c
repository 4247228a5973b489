#include "board/scene.h"

#include <assert.h>

#include "draw/text/print.h"

struct scene scene_of(const union position *position)
{
    return (struct scene){.position = position, .typed = "", .pulse = PULSE_LEVELS - 1};
}

struct scene scene_at(const struct history *history, size_t ply)
{
    struct scene scene = scene_of(history_position_at(history, ply));

    if (ply)
        scene_add(&scene, MARK_LAST, history_move(history, ply - 1));
    return scene;
}

void scene_add(struct scene *scene, enum mark_kind kind, game_move move)
{
    assert(scene->mark_count < MOST_MARKS);
    scene->marks[scene->mark_count++] = (struct mark){kind, move, 0, SIDE_NONE};
}

void scene_add_numbered(struct scene *scene, game_move move, int number)
{
    scene_add(scene, MARK_RANKED, move);
    scene->marks[scene->mark_count - 1].number = number;
}

void scene_add_line(struct scene *scene, enum side first, const game_move moves[], int count)
{
    for (int i = 0; i < min_of(count, MOST_GHOSTS); i++) {
        scene_add(scene, MARK_GHOST, moves[i]);
        scene->marks[scene->mark_count - 1].number = i + 1;
        scene->marks[scene->mark_count - 1].side = i % 2 ? side_opponent(first) : first;
    }
}

void scene_add_area(struct scene *scene, const struct area *area)
{
    for (int i = 0; i < area->count; i++)
        scene_add(scene, MARK_AREA, (game_move)area->cells[i]);
    if (area->landmark != GAME_NO_CELL)
        scene_add(scene, MARK_POINT, (game_move)area->landmark);
}

int scene_find(const struct scene *scene, enum mark_kind kind)
{
    for (int i = 0; i < scene->mark_count; i++)
        if (scene->marks[i].kind == kind)
            return scene->marks[i].move;
    return GAME_NO_CELL;
}

float scene_progress(const struct scene *scene, int from_frame, int to_frame)
{
    const int frame = min_of(max_of(MOMENT_FRAMES + 1 - scene->moment, from_frame), to_frame);

    return (float)(frame - from_frame) / (float)(to_frame - from_frame);
}

struct shape scene_number(struct vector at, float radius, int number, uint32_t colour)
{
    struct shape label = {SHAPE_LABEL, at, .radius = radius, .outline = radius / 4,
                          .colour = colour};

    snprintf(label.label, sizeof label.label, "%u", (unsigned)number % (LARGEST_NUMBER + 1));
    return label;
}

void scene_paint_beads(struct picture *picture, float radius, struct shape bead)
{
    const struct vector centre = bead.at;
    struct vector arm = {0, radius};

    for (int degrees = 0; degrees < 360; degrees += 30) {
        bead.at = (struct vector){centre.x + arm.x, centre.y + arm.y};
        picture_add(picture, bead);
        arm = (struct vector){0.866025F * arm.x - arm.y / 2, arm.x / 2 + 0.866025F * arm.y};
    }
}

bool scene_print(FILE *stream, const struct board *board, const struct scene *scene)
{
    struct canvas canvas = {.look = {.charset = CHARSET_ASCII, .depth = DEPTH_NONE}};

    if (!canvas_resize(&canvas, board->size(SCALE_COMPACT)))
        return false;
    board->draw(&canvas, (struct point){0, 0}, SCALE_COMPACT, scene);
    print_canvas(stream, &canvas);
    canvas_free(&canvas);
    return true;
}
