/* The clocks' setting, as options and files write it: "5+3", "0.5", "10/5", "off/1", "off". */
#ifndef STORE_TIME_CONTROL_H
#define STORE_TIME_CONTROL_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TIME_CONTROL_SIZE = 32,
    TIME_CONTROLS_SIZE = 2 * TIME_CONTROL_SIZE,
};

/* In milliseconds. With neither, there is no clock. */
struct time_control {
    int32_t allowance;
    int32_t increment;
};

/* What the clock shows at first, or 0 if there is none. "0+10" starts with its increment. */
static inline int32_t time_control_start(struct time_control control)
{
    return control.allowance ? control.allowance : control.increment;
}

/* Up to 999 minutes, with two decimals, and 999 seconds. A failure changes nothing. */
bool time_control_parse(const char *text, struct time_control *control);
void time_control_format(struct time_control control, char text[TIME_CONTROL_SIZE]);

/* The same for both players: one for the two, or two with a slash. */
bool time_controls_parse(const char *text, struct time_control controls[2]);
void time_controls_format(const struct time_control *controls, char text[TIME_CONTROLS_SIZE]);

/* Whether either player has a clock. */
static inline bool time_controls_are_on(const struct time_control controls[2])
{
    return time_control_start(controls[0]) > 0 || time_control_start(controls[1]) > 0;
}

static inline bool time_controls_are_even(const struct time_control controls[2])
{
    return controls[0].allowance == controls[1].allowance &&
           controls[0].increment == controls[1].increment;
}

#endif
