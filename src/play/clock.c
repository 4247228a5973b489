#include "play/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "play/moves.h"
#include "play/numbers.h"

#define SETTING_TAG "Clock"
#define LEFT_TAG "ClockLeft"
#define MOVES_TAG "ClockMoves"

enum {
    NUMBER_SIZE = 21, /* any int64_t, and a space */
};

void game_clock_init(struct game_clock *clock, struct time_control control)
{
    *clock =
        (struct game_clock){.control = control, .left = {control.allowance, control.allowance}};
}

void game_clock_free(struct game_clock *clock)
{
    free(clock->after_move);
    game_clock_init(clock, (struct time_control){0, 0});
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
    int64_t *left = &clock->left[history_turn_at(history, ply)];

    if (!game_clock_is_on(clock))
        return;
    *left += clock->control.increment;
    clock->after_move[ply] = *left;
}

void game_clock_rewind(struct game_clock *clock, const struct history *history)
{
    clock->left[SIDE_FIRST] = clock->left[SIDE_SECOND] = clock->control.allowance;
    for (size_t ply = 0; ply < history_length(history) && game_clock_is_on(clock); ply++)
        clock->left[history_turn_at(history, ply)] = clock->after_move[ply];
}

/* Moves that were added by hand have no times: they cost nothing. */
static bool read_move_times(struct game_clock *clock, const char *text,
                            const struct history *history)
{
    for (size_t ply = 0; ply < moves_known(history); ply++) {
        int64_t *left = &clock->left[history_turn_at(history, ply)];

        if (*text && !numbers_take(&text, left))
            return false;
        clock->after_move[ply] = *left;
    }
    while (*text)
        if (!numbers_take(&text, &(int64_t){0}))
            return false;
    game_clock_rewind(clock, history);
    return true;
}

bool game_clock_read(struct game_clock *clock, const struct record *record, const char **bad_tag)
{
    const char *setting = record_tag(record, SETTING_TAG);
    const char *times = record_tag(record, MOVES_TAG);
    const char *left = record_tag(record, LEFT_TAG);
    struct time_control control = {0, 0};

    *bad_tag = setting && !time_control_parse(setting, &control) ? SETTING_TAG : NULL;
    game_clock_init(clock, control);
    if (!game_clock_is_on(clock))
        return !*bad_tag;
    if (!game_clock_reserve(clock, moves_known(&record->history)))
        *bad_tag = "";
    else if (!read_move_times(clock, times ? times : "", &record->history))
        *bad_tag = MOVES_TAG;
    else if (left && !numbers_read(left, clock->left, 2))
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
    char setting[TIME_CONTROL_SIZE];

    if (!game_clock_is_on(clock))
        return true;
    time_control_format(clock->control, setting);
    return record_set_tag(record, SETTING_TAG, setting) &&
           write_numbers(record, LEFT_TAG, clock->left, 2) &&
           write_numbers(record, MOVES_TAG, clock->after_move, moves_known(&record->history));
}
