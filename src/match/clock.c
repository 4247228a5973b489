#include "match/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "board/moves.h"
#include "match/tags.h"

#define SETTING_TAG "Clock"
#define LEFT_TAG "ClockLeft"
#define MOVES_TAG "ClockMoves"

enum {
    NUMBER_SIZE = 21, /* any int64_t, and a space */
};

void game_clock_init(struct game_clock *clock, const struct time_control controls[2])
{
    *clock = (struct game_clock){
        .controls = {controls[0], controls[1]},
        .left = {time_control_start(controls[0]), time_control_start(controls[1])}};
}

void game_clock_free(struct game_clock *clock)
{
    free(clock->after_move);
    *clock = (struct game_clock){.after_move = NULL};
}

void game_clock_swap(struct game_clock *clock)
{
    const struct game_clock old = *clock;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        clock->controls[side] = old.controls[side_opponent(side)];
        clock->left[side] = old.left[side_opponent(side)];
    }
    clock->is_swapped = !old.is_swapped;
}

/* The side on which the maker of a move now is. */
static enum side mover(const struct game_clock *clock, const struct history *history, size_t ply)
{
    const enum side side = history_turn_at(history, ply);

    return ply == 0 && clock->is_swapped ? side_opponent(side) : side;
}

bool game_clock_reserve(struct game_clock *clock, size_t moves)
{
    if (!game_clock_is_on(clock) || moves <= clock->capacity)
        return true;

    int64_t *after_move = realloc(clock->after_move, 2 * moves * sizeof *after_move);
    if (!after_move)
        return false;
    clock->after_move = after_move;
    clock->capacity = 2 * moves;
    return true;
}

void game_clock_note_move(struct game_clock *clock, const struct history *history)
{
    const size_t ply = history_length(history) - 1;
    const enum side side = mover(clock, history, ply);

    if (!game_clock_is_on(clock))
        return;
    clock->left[side] += clock->controls[side].increment;
    clock->after_move[ply] = clock->left[side];
}

void game_clock_rewind(struct game_clock *clock, const struct history *history)
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        clock->left[side] = time_control_start(clock->controls[side]);
    for (size_t ply = 0; ply < history_length(history) && game_clock_is_on(clock); ply++)
        clock->left[mover(clock, history, ply)] = clock->after_move[ply];
}

/* Moves that were added by hand have no times: they cost nothing. */
static bool read_move_times(struct game_clock *clock, const char *text,
                            const struct history *history)
{
    for (size_t ply = 0; ply < moves_known(history); ply++) {
        int64_t *left = &clock->left[mover(clock, history, ply)];

        if (*text && !tags_take_number(&text, left))
            return false;
        clock->after_move[ply] = *left;
    }
    while (*text)
        if (!tags_take_number(&text, &(int64_t){0}))
            return false;
    game_clock_rewind(clock, history);
    return true;
}

bool game_clock_read_controls(const struct record *record, struct time_control controls[2])
{
    const char *setting = record_tag(record, SETTING_TAG);

    controls[SIDE_FIRST] = controls[SIDE_SECOND] = (struct time_control){0, 0};
    return !setting || time_controls_parse(setting, controls);
}

bool game_clock_read(struct game_clock *clock, const struct record *record, const char **bad_tag)
{
    const char *times = record_tag(record, MOVES_TAG);
    const char *left = record_tag(record, LEFT_TAG);
    struct time_control controls[2];

    *bad_tag = game_clock_read_controls(record, controls) ? NULL : SETTING_TAG;
    game_clock_init(clock, controls);
    clock->is_swapped = tags_swap(record) == SWAP_TAKEN;
    if (!game_clock_is_on(clock))
        return !*bad_tag;
    if (!game_clock_reserve(clock, moves_known(&record->history)))
        *bad_tag = "";
    else if (!read_move_times(clock, times ? times : "", &record->history))
        *bad_tag = MOVES_TAG;
    else if (left && !tags_read_numbers(left, clock->left, 2))
        *bad_tag = LEFT_TAG;
    if (*bad_tag)
        game_clock_free(clock);
    return !*bad_tag;
}

static bool write_numbers(struct record *record, const char *tag, const int64_t numbers[],
                          size_t count)
{
    char *text = calloc(count * NUMBER_SIZE + 1, 1);
    char *end = text;

    for (size_t i = 0; text && i < count; i++)
        end += snprintf(end, NUMBER_SIZE + 1, "%s%" PRId64, i ? " " : "", numbers[i]);

    const bool is_written = text && record_set_tag(record, tag, text);
    free(text);
    return is_written;
}

bool game_clock_write(const struct game_clock *clock, struct record *record)
{
    char setting[TIME_CONTROLS_SIZE];

    if (!game_clock_is_on(clock))
        return true;
    time_controls_format(clock->controls, setting);
    return record_set_tag(record, SETTING_TAG, setting) &&
           write_numbers(record, LEFT_TAG, clock->left, 2) &&
           write_numbers(record, MOVES_TAG, clock->after_move, moves_known(&record->history));
}
