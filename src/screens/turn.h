/* A turn at a board: the move being picked, and a pulse that starts at its brightest. */
#ifndef SCREENS_TURN_H
#define SCREENS_TURN_H

#include "screens/stack.h"
#include "screens/widgets/picker_keys.h"

struct turn {
    struct picker picker;
    milliseconds start;
};

struct turn turn_begin(const struct screen *screen, const struct history *history);

/* The picker's scene, with the pulse as it is now. */
struct scene turn_scene(const struct turn *turn, const struct screen *screen);

/* When the pulse next changes on a board, or NEVER. */
milliseconds turn_next_frame(const struct turn *turn, const struct screen *screen,
                             const struct board *board);

#endif
