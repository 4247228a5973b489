#include "screens/turn.h"

/* One swell a second. */
enum {
    PULSE_FRAMES = 2 * (PULSE_LEVELS - 1),
    FRAME_TIME = 1000 / PULSE_FRAMES,
};

struct turn turn_begin(const struct screen *screen, const struct history *history)
{
    return (struct turn){picker_start(history, screen->stack->has_numpad), screen->stack->now};
}

struct scene turn_scene(const struct turn *turn, const struct screen *screen)
{
    const int frame = (int)((screen->stack->now - turn->start) / FRAME_TIME % PULSE_FRAMES);
    struct scene scene = picker_scene(&turn->picker);

    if (screen->session->settings.animation)
        scene.pulse = frame < PULSE_LEVELS ? PULSE_LEVELS - 1 - frame : frame - (PULSE_LEVELS - 1);
    return scene;
}

milliseconds turn_next_frame(const struct turn *turn, const struct screen *screen,
                             const struct board *board)
{
    const milliseconds now = screen->stack->now;

    if (!board->pulses || !screen->session->settings.animation ||
        history_outcome(turn->picker.history).ending != ENDING_NONE)
        return NEVER;
    return now + FRAME_TIME - (now - turn->start) % FRAME_TIME;
}
