#include "screens/board_screen.h"

#include "screens/widgets/layout.h"

static const struct board_type *type_of(const struct board_screen *board)
{
    return (const struct board_type *)board->screen.type;
}

void board_begin(struct board_screen *board, const struct history *history)
{
    board->picker = picker_start(history, board->screen.stack->has_numpad);
    board->screen.kit = board->picker.kit;
    board->board = &board->picker.kit->board;
    motion_begin(&board->motion, &board->screen, history_length(history));
    board_notify(board, "", false);
}

unsigned board_mode(const struct board_screen *board)
{
    const unsigned own = type_of(board)->mode ? type_of(board)->mode(board) : 0;

    return own ? own : picker_mode(&board->picker);
}

void board_notify(struct board_screen *board, const char *text, bool is_alert)
{
    board->notice = phrase_of(text);
    board->is_alert = is_alert;
}

void board_draw_notice(const struct board_screen *board, struct flow *flow)
{
    flow_text(flow, board->is_alert ? STYLE_ALERT : STYLE_HEADING, board->notice.text);
}

void board_take_pick(struct board_screen *board, struct pick pick)
{
    board_notify(board, pick.text.text, pick.kind != PICK_TAKEN_BACK);
    type_of(board)->pick(board, pick);
}

void board_keys(const struct screen *screen, struct keymap *map)
{
    const struct board_screen *board = (const struct board_screen *)screen;

    map->mode = board_mode(board);
    picker_keys(&board->picker, map);
    type_of(board)->keys(board, map);
}

static bool wakes_to_pick(struct board_screen *board)
{
    if (type_of(board)->wake)
        type_of(board)->wake(board);
    return board_mode(board) & MODES_OF_PICKER;
}

void board_key(struct screen *screen, uint32_t key)
{
    struct board_screen *board = (struct board_screen *)screen;
    const struct pick pick = wakes_to_pick(board) ? picker_key(&board->picker, key)
                                                  : (struct pick){.kind = PICK_IGNORED};

    if (pick.kind != PICK_IGNORED)
        board_take_pick(board, pick);
    else if (type_of(board)->key)
        type_of(board)->key(board, key);
}

void board_click(struct screen *screen, struct target target)
{
    struct board_screen *board = (struct board_screen *)screen;

    if (target.kind != TARGET_CELL && type_of(board)->click)
        type_of(board)->click(board, target);
    else if (target.kind == TARGET_CELL && wakes_to_pick(board))
        board_take_pick(board, picker_click(&board->picker, target.value));
}

void board_paste(struct screen *screen, const char *text)
{
    struct board_screen *board = (struct board_screen *)screen;

    if (type_of(board)->paste)
        type_of(board)->paste(board, text);
    else if (wakes_to_pick(board))
        board_take_pick(board, picker_paste(&board->picker, text));
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

milliseconds board_scene(const struct board_screen *board, struct scene *scene)
{
    *scene = picker_scene(&board->picker);

    const milliseconds own = type_of(board)->mark ? type_of(board)->mark(board, scene) : NEVER;
    return earlier_of(own, motion_apply(&board->motion, &board->screen, board->board, scene));
}

milliseconds board_deadline(const struct screen *screen)
{
    struct scene scene;

    return board_scene((const struct board_screen *)screen, &scene);
}

void board_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct board_screen *board = (const struct board_screen *)screen;
    struct scene scene;

    board_scene(board, &scene);

    struct flow flow = layout_draw_board(canvas, board->board, &scene);
    type_of(board)->panel(board, &flow);
}
