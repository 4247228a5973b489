/* A turn at a board: the move being picked, and what moves by itself meanwhile. */
#ifndef SCREENS_TURN_H
#define SCREENS_TURN_H

#include "screens/motion.h"
#include "screens/widgets/picker_keys.h"

struct turn {
    struct picker picker;
    struct motion motion;
};

static inline void turn_begin(struct turn *turn, struct screen *screen,
                              const struct history *history)
{
    turn->picker = picker_start(history, screen->stack->has_numpad);
    screen->kit = turn->picker.kit;
    motion_begin(&turn->motion, screen, history_length(history));
}

static inline struct scene turn_scene(const struct turn *turn, const struct screen *screen,
                                      const struct board *board)
{
    struct scene scene = picker_scene(&turn->picker);

    motion_apply(&turn->motion, screen, board, &scene);
    return scene;
}

static inline milliseconds turn_next_frame(const struct turn *turn, const struct screen *screen,
                                           const struct board *board)
{
    struct scene scene = picker_scene(&turn->picker);

    return motion_apply(&turn->motion, screen, board, &scene);
}

#endif
