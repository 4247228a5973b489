/* Two players' clocks. Time is passed in, in milliseconds. */
#ifndef MATCH_CLOCK_H
#define MATCH_CLOCK_H

#include "tavoliere/record.h"

#include "store/time_control.h"

enum {
    CLOCK_LOW = 20000, /* from here down it shows tenths, and the computer does not pause */
};

struct game_clock {
    struct time_control controls[2];
    int64_t left[2];
    bool is_swapped;     /* the first move was made by whoever is now second */
    int64_t *after_move; /* by ply: what the mover had left, so that undo can restore it */
    size_t capacity;
};

void game_clock_init(struct game_clock *clock, const struct time_control controls[2]);
void game_clock_free(struct game_clock *clock);

/* Whether either side has a clock. */
static inline bool game_clock_is_on(const struct game_clock *clock)
{
    return time_controls_are_on(clock->controls);
}

static inline bool game_clock_times(const struct game_clock *clock, enum side side)
{
    return time_control_start(clock->controls[side]) > 0;
}

static inline bool game_clock_is_low(const struct game_clock *clock, enum side side)
{
    return game_clock_times(clock, side) && clock->left[side] <= CLOCK_LOW;
}

/* The smallest time that a side's clock shows: a second, or a tenth. */
static inline int64_t game_clock_step(const struct game_clock *clock, enum side side)
{
    return game_clock_is_low(clock, side) ? 100 : 1000;
}

/* The players change sides after the first move, or change back, and keep their own clocks. */
void game_clock_swap(struct game_clock *clock);

/* Makes room for that many moves. False without memory. */
bool game_clock_reserve(struct game_clock *clock, size_t moves);

/* Adds the increment for the last move, for which there must be room. */
void game_clock_note_move(struct game_clock *clock, const struct history *history);

/* Sets both clocks as they stood after the last move. */
void game_clock_rewind(struct game_clock *clock, const struct history *history);

/* False if the tag is there and is bad. */
bool game_clock_read_controls(const struct record *record, struct time_control controls[2]);

/* Starts from a record's tags. On failure it gives the tag at fault, or "" without memory. */
bool game_clock_read(struct game_clock *clock, const struct record *record, const char **bad_tag);
bool game_clock_write(const struct game_clock *clock, struct record *record);

#endif
