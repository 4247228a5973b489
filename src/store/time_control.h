/* A clock's setting, as options, settings and records write it: "10", "5+3", "0.5" or "off". */
#ifndef STORE_TIME_CONTROL_H
#define STORE_TIME_CONTROL_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TIME_CONTROL_SIZE = 32,
};

/* In milliseconds. With no allowance, there is no clock. */
struct time_control {
    int32_t allowance;
    int32_t increment;
};

/* Up to 999 minutes, with two decimals, and 999 seconds. A failure changes nothing. */
bool time_control_parse(const char *text, struct time_control *control);
void time_control_format(struct time_control control, char text[TIME_CONTROL_SIZE]);

#endif
