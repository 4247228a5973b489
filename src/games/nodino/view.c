#include "games/nodino/view.h"

#include "games/nodino/learn/figures.h"

int nodino_board_implied(const struct nodino *position)
{
    const unsigned playable = nodino_playable(position);

    for (int board = 0; board < NODINO_BOARDS; board++)
        if (playable == 1U << board)
            return board;
    return NODINO_FREE;
}

int nodino_board_in_focus(const struct scene *scene)
{
    const int cursor = scene_find(scene, MARK_CURSOR);

    if (nodino_board_implied(&scene->position->nodino) != NODINO_FREE)
        return nodino_board_implied(&scene->position->nodino);
    if (cursor != GAME_NO_CELL)
        return nodino_move_board((game_move)cursor);
    return scene->typed[0] >= '1' ? scene->typed[0] - '1' : NODINO_FREE;
}

static void add_mark(struct small_view *view, const struct mark *mark)
{
    struct cell_view *cell = &view->cells[nodino_move_cell(mark->move)];

    view->kinds |= 1U << mark->kind;
    cell->kinds |= 1U << mark->kind;
    if (mark->kind == MARK_GHOST)
        cell->ghost = mark;
    if (mark->kind == MARK_RANKED && !cell->rank)
        cell->rank = mark->number;
}

static void fill_cells(struct small_view *view, const struct scene *scene)
{
    const struct nodino *position = &scene->position->nodino;
    const bool has_ghosts = scene_find(scene, MARK_GHOST) != GAME_NO_CELL;

    for (int index = 0; index < NODINO_CELLS; index++) {
        struct cell_view *cell = &view->cells[index];

        cell->mark = nodino_mark(position, view->index, index);
        cell->culprit = cell->mark != SIDE_NONE ? cell->mark : nodino_turn(position);
        if (!has_ghosts)
            cell->digit = 1 + (scene->has_numpad ? nodino_board_pad_place(index) : index);
    }
    for (const struct mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++)
        if (nodino_move_board(mark->move) == view->index)
            add_mark(view, mark);
}

static void note_destination(struct small_view *view, const struct scene *scene)
{
    const int cursor = scene_find(scene, MARK_CURSOR);
    struct nodino after = scene->position->nodino;

    if (cursor == GAME_NO_CELL || scene->is_edited || scene->is_plain ||
        nodino_move_cell((game_move)cursor) != view->index ||
        nodino_check(&after, (game_move)cursor) != REFUSAL_NONE)
        return;
    nodino_play(&after, (game_move)cursor);
    view->is_destination = true;
    view->would_free = nodino_closed(&after) >> view->index & 1;
    view->would_end = !nodino_playable(&after);
}

struct small_view nodino_view(const struct scene *scene, int index)
{
    const struct nodino *position = &scene->position->nodino;
    struct small_view view = {.index = index,
                              .owner = SIDE_NONE,
                              .is_closed = nodino_closed(position) >> index & 1,
                              .is_playable =
                                  scene->is_live && nodino_playable(position) >> index & 1};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (nodino_won(position, side) >> index & 1) {
            view.owner = side;
            view.line = nodino_lines(nodino_marks_in(position, index, side));
            view.is_winning = nodino_lines(nodino_won(position, side)) >> index & 1;
        }
    view.is_in_focus = view.is_playable && nodino_board_in_focus(scene) == index;
    fill_cells(&view, scene);
    note_destination(&view, scene);
    /* A big mark hides the cells under it, so to point at one of those is to point at the board. */
    view.is_named = kinds_have(view.kinds, MARK_POINT_BOARD) ||
                    (view.is_closed && kinds_have(view.kinds, MARK_POINT));
    return view;
}
