#include "screens/motion.h"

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

milliseconds motion_apply(const struct motion *motion, const struct screen *screen,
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
