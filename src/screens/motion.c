#include "screens/motion.h"

enum {
    PULSE_FRAMES = 2 * (PULSE_LEVELS - 1), /* one swell a second, from its brightest */
    PULSE_FRAME_TIME = 1000 / PULSE_FRAMES,
    MOMENT_FRAME_TIME = 1000 / 3 / MOMENT_FRAMES,
    GHOST_TIME = 500,
};

void motion_begin(struct motion *motion, const struct screen *screen, size_t ply)
{
    *motion = (struct motion){screen->stack->now, ply,
                              screen == screen->stack->shown && ply == motion->ply + 1};
}

milliseconds motion_apply(const struct motion *motion, const struct screen *screen,
                          const struct board *board, struct scene *scene)
{
    const milliseconds now = screen->stack->now;
    const milliseconds age = now - motion->start;
    milliseconds next = NEVER;

    if (!screen->session->settings.animation)
        return NEVER;
    if (board->pulses && scene->is_live) {
        const int frame = (int)(age / PULSE_FRAME_TIME % PULSE_FRAMES);

        scene->pulse = frame < PULSE_LEVELS ? PULSE_LEVELS - 1 - frame : frame - (PULSE_LEVELS - 1);
        next = now + PULSE_FRAME_TIME - age % PULSE_FRAME_TIME;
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
