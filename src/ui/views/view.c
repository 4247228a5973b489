#include "ui/views/view.h"

static const struct view *const views[] = {&nodino_view, &bollox_view, NULL};

const struct view *view_of(const struct game *game)
{
    const struct view *const *view = views;

    while (*view && (*view)->game != game)
        view++;
    return *view;
}

const struct game *view_next_game(const struct game *game, int step)
{
    const int count = sizeof views / sizeof(const struct view *) - 1;
    int at = 0;

    while (at + 1 < count && views[at]->game != game)
        at++;
    return views[(at + count + step) % count]->game;
}

struct scene scene_at(const struct history *history, size_t ply)
{
    return (struct scene){
        .position = history_position_at(history, ply),
        .last_cell = ply ? game_move_cell(history_move(history, ply - 1)) : GAME_NO_CELL,
        .selection = selection_empty(),
        .pulse = PULSE_LEVELS - 1,
    };
}
