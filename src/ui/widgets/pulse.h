/* The pulse: a swell of one second, which starts each turn at its brightest. */
#ifndef UI_WIDGETS_PULSE_H
#define UI_WIDGETS_PULSE_H

#include "term/event.h"
#include "term/style.h"

enum {
    PULSE_FRAMES = 2 * (PULSE_LEVELS - 1),
    PULSE_FRAME_TIME = 1000 / PULSE_FRAMES,
};

static inline int pulse_level(milliseconds start, milliseconds now)
{
    const int frame = (int)((now - start) / PULSE_FRAME_TIME % PULSE_FRAMES);

    return frame < PULSE_LEVELS ? PULSE_LEVELS - 1 - frame : frame - (PULSE_LEVELS - 1);
}

static inline milliseconds pulse_next_frame(milliseconds start, milliseconds now)
{
    return now + PULSE_FRAME_TIME - (now - start) % PULSE_FRAME_TIME;
}

#endif
