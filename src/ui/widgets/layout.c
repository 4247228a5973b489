#include "ui/widgets/layout.h"

#include "ui/views/words.h"

enum {
    NARROWEST_PANEL = 33, /* beside any board but the compact one */
    WIDEST_PANEL = 40,
    PANEL_HEIGHT = 22,
    WIDEST_PAGE = 96,
    TALLEST_PAGE = 28,
};

static int largest_scale(const struct view *view, struct size window)
{
    int scale = SCALE_COMPACT;

    for (;; scale++) {
        const struct size next = view->size(scale + 1);
        if (next.width == 0 || next.width + NARROWEST_PANEL + 4 > window.width ||
            next.height >= window.height)
            return scale;
    }
}

/* Room for the board of any game, so that the panel stays put when the game changes. */
static struct size board_box(struct size window)
{
    struct size box = {0, 0};

    for (size_t i = 0; game_at(i); i++) {
        const struct view *view = view_of(game_at(i));
        const struct size size = view->size(largest_scale(view, window));
        box = (struct size){max_of(box.width, size.width), max_of(box.height, size.height)};
    }
    return box;
}

struct flow layout_draw_board(struct canvas *canvas, const struct view *view,
                              const struct scene *scene)
{
    const struct rect room = {0, 0, canvas->size.width, canvas->size.height - 1};
    const struct size box = board_box(canvas->size);
    const int spare = room.width - box.width - NARROWEST_PANEL;
    const int gap = max_of(1, min_of(spare / 2, 6));
    const int margins = spare > 0 ? 2 : 0;
    const int panel_width = min_of(room.width - box.width - gap - margins, WIDEST_PANEL);
    const int height = min_of(max_of(box.height, PANEL_HEIGHT), room.height);
    const struct rect all =
        rect_centred(room, (struct size){box.width + gap + panel_width, height});
    const int scale = largest_scale(view, canvas->size);
    const struct rect board =
        rect_centred((struct rect){all.x, all.y, box.width, all.height}, view->size(scale));
    const int top = height > PANEL_HEIGHT;

    view->draw(canvas, (struct point){board.x, board.y}, scale, scene);
    return flow_start(canvas, (struct rect){all.x + box.width + gap, all.y + top, panel_width,
                                            all.height - 2 * top});
}

struct flow layout_draw_showcase(struct canvas *canvas, const struct view *view)
{
    struct history history;

    history_init(&history, view->game);
    words_play_all(&history, view->showcase);

    struct scene scene = scene_at(&history, history_length(&history));
    scene.last_cell = GAME_NO_CELL;
    const struct flow panel = layout_draw_board(canvas, view, &scene);
    history_free(&history);
    return panel;
}

struct rect layout_page(struct size window)
{
    const struct rect room = {0, 0, window.width, window.height - 1};
    const int margin = window.height >= 24;

    return rect_centred(room, (struct size){min_of(room.width - 2 - 2 * margin, WIDEST_PAGE),
                                            min_of(room.height - 2 * margin, TALLEST_PAGE)});
}
