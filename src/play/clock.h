/* Two players' clocks. Time is passed in, in milliseconds. */
#ifndef PLAY_CLOCK_H
#define PLAY_CLOCK_H

#include "tavoliere/record.h"

#include "store/time_control.h"

struct game_clock {
    struct time_control control;
    int64_t left[2];
    int64_t *after_move; /* by ply: what the mover had left, so that undo can restore it */
    size_t capacity;
};

void game_clock_init(struct game_clock *clock, struct time_control control);
void game_clock_free(struct game_clock *clock);

static inline bool game_clock_is_on(const struct game_clock *clock)
{
    return clock->control.allowance > 0;
}

/* Makes room for that many moves. False without memory. */
bool game_clock_reserve(struct game_clock *clock, size_t moves);

/* Adds the increment for the last move, for which there must be room. */
void game_clock_note_move(struct game_clock *clock, const struct history *history);

/* Sets both clocks as they stood after the last move. */
void game_clock_rewind(struct game_clock *clock, const struct history *history);

/* Starts from a record's tags. On failure it gives the tag at fault, or "" without memory. */
bool game_clock_read(struct game_clock *clock, const struct record *record, const char **bad_tag);
bool game_clock_write(const struct game_clock *clock, struct record *record);

#endif
