/* Time, as it is passed from layer to layer. */
#ifndef BASE_TIME_H
#define BASE_TIME_H

#include <stdint.h>
#include <time.h>

/* A moment, on a clock that never goes back. */
typedef int64_t milliseconds;

#define NEVER INT64_MAX

static inline milliseconds earlier_of(milliseconds a, milliseconds b)
{
    return a < b ? a : b;
}

static inline milliseconds time_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (milliseconds)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

#endif
