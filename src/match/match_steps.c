/* Going back and forth in a match, and the swap, which is one of the steps. */
#include "match/match_internal.h"

#include <string.h>

enum {
    MOST_DISCARDED = 4, /* undone moves; a game that would lose more is kept, and branches */
};

static const struct outcome no_result = {ENDING_NONE, SIDE_NONE};

bool match_discard_undone(struct match *match)
{
    const bool branches =
        match->is_behind_result || history_redo_length(match_history(match)) > MOST_DISCARDED;

    if (branches)
        match_branch(match);
    if (tags_swap(&match->record) == SWAP_UNDONE)
        tags_set_swap(&match->record, SWAP_OFFERED);
    match->undone_result = no_result;
    record_drop_comments_after(&match->record, history_length(match_history(match)));
    return branches;
}

bool match_may_swap(const struct match *match)
{
    const enum swap swap = tags_swap(&match->record);

    return (swap == SWAP_OFFERED || swap == SWAP_UNDONE) && !match_is_over(match) &&
           history_length(match_history(match)) == 1 && match_handicap(match)->even_openings;
}

bool match_redo_would_swap(const struct match *match)
{
    return match_may_swap(match) && tags_swap(&match->record) == SWAP_UNDONE;
}

void match_turn_sides(struct record *record, struct game_clock *clock, enum swap swap)
{
    tags_turn_sides(record);
    tags_set_swap(record, swap);
    game_clock_swap(clock);
}

static void turn_sides(struct match *match, enum swap swap)
{
    match_turn_sides(&match->record, &match->clock, swap);
    match->computer = side_turned(match->computer);
    match->earlier = score_turned(match->earlier);
}

/* Moves that were played without the swap cannot be redone after it. */
struct event match_take_swap(struct match *match)
{
    struct history *history = &match->record.history;

    if (!match_may_swap(match))
        return event_of(EVENT_NO_SWAP);
    if (!match_redo_would_swap(match)) {
        match_discard_undone(match);
        history_undo(history);
        history_play(history, history_move(history, 0));
    }
    turn_sides(match, SWAP_TAKEN);
    return match_changed(match, event_of(EVENT_SWAPPED));
}

/* The swap is a step of its own, between the first two moves. Each is false at the end. */
static bool step_back(struct match *match)
{
    if (tags_swap(&match->record) != SWAP_TAKEN || history_length(match_history(match)) != 1)
        return history_undo(&match->record.history);
    turn_sides(match, SWAP_UNDONE);
    return true;
}

static bool step_forward(struct match *match)
{
    if (!match_redo_would_swap(match))
        return history_redo(&match->record.history);
    turn_sides(match, SWAP_TAKEN);
    return true;
}

/* To the last turn of a person. False, with nothing changed, if there is none. */
static bool step_back_to_person(struct match *match)
{
    int steps = 0;

    do {
        if (!step_back(match)) {
            while (steps-- > 0)
                step_forward(match);
            return false;
        }
        steps++;
    } while (match_turn(match) == match->computer);
    return true;
}

static enum event_kind undo(struct match *match)
{
    if (history_is_declared(match_history(match))) {
        match->undone_result = history_outcome(match_history(match));
        history_undo(&match->record.history);
        if (match->undone_result.ending == ENDING_TIME)
            game_clock_rewind(&match->clock, match_history(match));
        return EVENT_RESULT_UNDONE;
    }
    if (!step_back_to_person(match))
        return EVENT_NOTHING_TO_UNDO;
    game_clock_rewind(&match->clock, match_history(match));
    return match_redo_would_swap(match) ? EVENT_SWAP_UNDONE : EVENT_UNDONE;
}

struct event match_undo(struct match *match)
{
    const bool leaves_result = match_has_result(match) && !match->is_behind_result;

    if (leaves_result) {
        match->earlier = match_score(match);
        match->is_in_score = true;
        memcpy(match->final_times, match->clock.left, sizeof match->final_times);
    }

    const enum event_kind kind = undo(match);
    if (kind == EVENT_NOTHING_TO_UNDO)
        return event_of(kind);
    match->is_behind_result |= leaves_result;
    if (!match->is_behind_result && !match_is_blank(match))
        tags_mark_helped(&match->record);
    return match_changed(match, (struct event){leaves_result ? EVENT_RESULT_STANDS : kind,
                                               .ply = history_length(match_history(match))});
}

struct event match_take_back(struct match *match)
{
    if (!match_has_result(match) || (match_is_over(match) && undo(match) == EVENT_NOTHING_TO_UNDO))
        return event_of(EVENT_NOTHING_TO_UNDO);
    match->is_behind_result = false;
    tags_mark_helped(&match->record);
    tags_set_end_date(&match->record);
    match_save(match);
    match_seek_score(match);
    return match_begin_turn(match, event_of(EVENT_RESULT_UNDONE));
}

static struct event redo_result(struct match *match)
{
    if (!match->undone_result.ending)
        return event_of(EVENT_NOTHING_TO_REDO);
    if (!match->is_behind_result)
        return match_declare(match, match->undone_result);
    history_declare(&match->record.history, match->undone_result);
    match->undone_result = no_result;
    return match_changed(match, event_of(EVENT_ENDED));
}

struct event match_redo(struct match *match)
{
    const struct event event = {match_redo_would_swap(match) ? EVENT_SWAPPED : EVENT_REDONE,
                                .ply = history_length(match_history(match))};

    if (!step_forward(match))
        return redo_result(match);
    if (match_awaits_computer(match))
        step_forward(match);
    game_clock_rewind(&match->clock, match_history(match));
    return match_changed(match, event);
}

void match_return_to_result(struct match *match)
{
    while (match->is_behind_result && match_redo(match).kind != EVENT_NOTHING_TO_REDO)
        continue;
}
