#include "screens/board_screen.h"

#include "screens/widgets/layout.h"

#include <stdlib.h>

enum {
    PULSE_FRAMES = 2 * (PULSE_LEVELS - 1), /* one swell a second, from its brightest */
    PULSE_FRAME_TIME = 1000 / PULSE_FRAMES,
    RESTING_FRAME_TIME = 1000,
    LONGEST_SWELL = 2000,
    REST_AFTER = 60000, /* with no key and no move */
    MOMENT_FRAME_TIME = 1000 / 3 / MOMENT_FRAMES,
    GHOST_TIME = 500,
};

void motion_begin(struct motion *motion, const struct screen *screen, size_t ply)
{
    *motion = (struct motion){screen->stack->now, ply,
                              screen == screen->stack->shown && ply == motion->ply + 1};
}

/* A frame of the pulse lasts longer where it costs more, and when nobody seems to be there. */
static int pulse_frame_time(const struct motion *motion, const struct stack *stack, int borders)
{
    const struct look look = stack->canvas.look;
    const bool is_resting = look.is_unfocused || (stack->now - stack->last_touch >= REST_AFTER &&
                                                  stack->now - motion->start >= REST_AFTER);

    return max_of(look.frame_time + borders * look.border_time,
                  is_resting ? RESTING_FRAME_TIME : PULSE_FRAME_TIME);
}

/* Long frames skip the levels between, down to the brightest and the faintest in turn. */
static int pulse_level(milliseconds age, int frame_time)
{
    int stride = 1;

    while (stride < PULSE_LEVELS - 1 && PULSE_FRAMES / stride * frame_time > LONGEST_SWELL)
        stride *= 2;
    return abs(PULSE_LEVELS - 1 - (int)(age / frame_time * stride % PULSE_FRAMES));
}

/* Sets a scene's pulse and moment as they are now, and returns when either next changes. */
static milliseconds motion_apply(const struct motion *motion, const struct screen *screen,
                                 const struct board *board, struct scene *scene)
{
    const milliseconds now = screen->stack->now;
    const milliseconds age = now - motion->start;
    milliseconds next = NEVER;

    if (!screen->session->settings.animation)
        return NEVER;
    if (board->pulsing && scene->is_live) {
        const int frame_time = pulse_frame_time(motion, screen->stack, board->pulsing(scene));

        scene->pulse = pulse_level(age, frame_time);
        next = now + frame_time - age % frame_time;
    }
    if (motion->follows_move && age < MOMENT_FRAMES * MOMENT_FRAME_TIME && board->has_moment &&
        board->has_moment(scene)) {
        scene->moment = MOMENT_FRAMES - (int)(age / MOMENT_FRAME_TIME);
        next = earlier_of(next, now + MOMENT_FRAME_TIME - age % MOMENT_FRAME_TIME);
    }
    return next;
}

milliseconds motion_ghosts(const struct screen *screen, milliseconds since, struct ghosts ghosts,
                           struct scene *scene)
{
    const milliseconds due = 1 + (screen->stack->now - since) / GHOST_TIME;
    const bool is_under_way = screen->session->settings.animation && due < ghosts.count;

    scene_add_line(scene, ghosts.first, ghosts.moves, is_under_way ? (int)due : ghosts.count);
    return is_under_way ? since + due * GHOST_TIME : NEVER;
}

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
