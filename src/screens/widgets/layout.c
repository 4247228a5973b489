#include "screens/widgets/layout.h"

#include "board/moves.h"

enum {
    NARROWEST_PANEL = 33, /* beside any board but the compact one */
    COMPACT_PANEL = 28,
    USUAL_WIDTH = 80,
    WIDEST_PANEL = 52,
    PANEL_HEIGHT = 22,
    WIDEST_PAGE = 96,
    TALLEST_PAGE = 28,
};

static int largest_scale(const struct board *board, struct size window)
{
    int scale = SCALE_COMPACT;

    for (;; scale++) {
        const struct size next = board->size(scale + 1);
        if (next.width == 0 || next.width + NARROWEST_PANEL + 4 > window.width ||
            next.height >= window.height)
            return scale;
    }
}

/* Room for the board of any game, so that the panel stays put when the game changes. */
static struct size board_box(struct size window)
{
    struct size box = {0, 0};

    for (int i = 0; kit_at(i); i++) {
        const struct board *board = &kit_at(i)->board;
        const struct size size = board->size(largest_scale(board, window));
        box = (struct size){max_of(box.width, size.width), max_of(box.height, size.height)};
    }
    return box;
}

/* A square, as tall as the panel leaves room for. */
static struct size picture_box(struct size window, struct look look)
{
    const struct size cell = look.cell;
    const int rows =
        min_of(window.height - 1, look.picture_rows ? look.picture_rows : window.height);
    const int panel = window.width < USUAL_WIDTH ? COMPACT_PANEL : NARROWEST_PANEL;
    const int width = min_of(rows * cell.height / cell.width, window.width - panel - 3);

    return (struct size){width, min_of((width * cell.width - 1) / cell.height + 1, rows)};
}

static void draw_in(struct canvas *canvas, struct rect box, const struct board *board,
                    const struct scene *scene)
{
    const int scale = largest_scale(board, canvas->size);
    const struct rect place = rect_centred(box, board->size(scale));

    if (look_has_pictures(canvas->look) && board->paint) {
        const struct rect area = rect_centred(box, picture_box(canvas->size, canvas->look));

        board->paint(canvas_add_picture(canvas, area), canvas->look, scene);
        canvas_target_picture(canvas);
    } else {
        board->draw(canvas, (struct point){place.x, place.y}, scale, scene);
    }
}

struct places {
    struct rect board, panel;
};

static struct places places_in(struct size window, struct look look)
{
    const struct rect room = {0, 0, window.width, window.height - 1};
    const struct size box = look_has_pictures(look) ? picture_box(window, look) : board_box(window);
    const int spare = room.width - box.width - NARROWEST_PANEL;
    const int gap = max_of(1, min_of(spare / 2, 6));
    const int margins = spare > 0 ? 2 : 0;
    const int panel_width = min_of(room.width - box.width - gap - margins, WIDEST_PANEL);
    const int height = min_of(max_of(box.height, PANEL_HEIGHT), room.height);
    const struct rect all =
        rect_centred(room, (struct size){box.width + gap + panel_width, height});
    const int top = height > PANEL_HEIGHT;

    return (struct places){
        {all.x, all.y, box.width, all.height},
        {all.x + box.width + gap, all.y + top, panel_width, all.height - 2 * top}};
}

struct rect layout_panel(struct size window, struct look look)
{
    return places_in(window, look).panel;
}

struct flow layout_draw_board(struct canvas *canvas, const struct board *board,
                              const struct scene *scene)
{
    const struct places places = places_in(canvas->size, canvas->look);

    draw_in(canvas, places.board, board, scene);
    return flow_start(canvas, places.panel);
}

struct flow layout_draw_showcase(struct canvas *canvas, const struct kit *kit)
{
    struct history history;

    history_init(&history, kit->game);
    moves_play_all(&history, kit->showcase);

    const struct scene scene = scene_of(history_position(&history));
    const struct flow panel = layout_draw_board(canvas, &kit->board, &scene);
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
