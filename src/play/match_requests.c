/* What the players can do in a match. */
#include "play/match_internal.h"

#include "play/moves.h"

enum {
    MOST_DISCARDED = 4, /* undone moves; a game that would lose more is kept, and branches */
};

static const struct outcome no_result = {ENDING_NONE, SIDE_NONE};

struct event match_begin_turn(struct match *match, struct event event)
{
    coach_release(match->services.coach, &match->reply);
    tip_forget(&match->tip, match->services.coach);
    match->has_reply = false;
    match->is_draw_offered = false;
    match->turn_start = match->now;
    return event;
}

static struct event changed(struct match *match, struct event event)
{
    match_save(match);
    return match_begin_turn(match, event);
}

/* Call it before anything replaces the undone moves. Returns true if the game has branched. */
static bool discard_undone(struct match *match)
{
    const bool branches = history_redo_length(match_history(match)) > MOST_DISCARDED;

    if (branches)
        match_branch(match);
    match->undone_result = no_result;
    record_drop_comments_after(&match->record, history_length(match_history(match)));
    return branches;
}

static struct event refused(game_move move, enum refusal refusal)
{
    return (struct event){.kind = EVENT_REFUSED, .move = move, .refusal = refusal};
}

struct event match_play(struct match *match, game_move move)
{
    struct history *history = &match->record.history;
    const size_t ply = history_length(history);
    const enum refusal refusal =
        match_is_over(match) ? REFUSAL_GAME_OVER
                             : history_game(history)->check(history_position(history), move);
    bool has_branched = false;

    if (refusal != REFUSAL_NONE)
        return refused(move, refusal);
    if (!game_clock_reserve(&match->clock, ply + 1))
        return refused(move, REFUSAL_NO_MEMORY);
    if (history_redo_length(history) && history_move(history, ply) == move) {
        history_redo(history); /* the same move again discards nothing */
    } else {
        has_branched = discard_undone(match);
        if (history_play(history, move) != REFUSAL_NONE)
            return refused(move, REFUSAL_NO_MEMORY);
    }
    game_clock_note_move(&match->clock, history);
    return changed(match, event_of(has_branched ? EVENT_BRANCHED : EVENT_MOVED));
}

static struct event play_all(struct match *match, const struct history *moves)
{
    struct event event = event_of(EVENT_NONE);
    bool has_branched = false;

    for (size_t ply = history_length(match_history(match)); ply < history_length(moves); ply++) {
        event = match_play(match, history_move(moves, ply));
        if (event.kind == EVENT_REFUSED)
            return event;
        has_branched |= event.kind == EVENT_BRANCHED;
    }
    return has_branched ? event_of(EVENT_BRANCHED) : event;
}

struct event match_declare(struct match *match, struct outcome outcome)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);

    const bool has_branched = discard_undone(match);
    history_declare(&match->record.history, outcome);
    return changed(match, event_of(has_branched ? EVENT_BRANCHED : EVENT_ENDED));
}

static struct event undo_result(struct match *match)
{
    match->undone_result = history_outcome(match_history(match));
    history_undo(&match->record.history);
    if (match->undone_result.ending == ENDING_TIME)
        game_clock_rewind(&match->clock, match_history(match));
    return changed(match, event_of(EVENT_RESULT_UNDONE));
}

static struct event undo(struct match *match)
{
    struct history *history = &match->record.history;
    size_t ply = history_length(history);

    if (history_is_declared(history))
        return undo_result(match);
    do
        if (ply-- == 0)
            return event_of(EVENT_NOTHING_TO_UNDO);
    while (history_turn_at(history, ply) == match->computer);
    while (history_length(history) > ply)
        history_undo(history);
    game_clock_rewind(&match->clock, history);
    return changed(match, (struct event){.kind = EVENT_UNDONE, .ply = ply});
}

static struct event redo(struct match *match)
{
    struct history *history = &match->record.history;
    const size_t ply = history_length(history);

    if (!history_redo(history))
        return match->undone_result.ending ? match_declare(match, match->undone_result)
                                           : event_of(EVENT_NOTHING_TO_REDO);
    if (match_awaits_computer(match))
        history_redo(history);
    game_clock_rewind(&match->clock, history);
    return changed(match, (struct event){.kind = EVENT_REDONE, .ply = ply});
}

static struct event ask_for_tip(struct match *match)
{
    if (match_is_over(match) || match_awaits_computer(match))
        return event_of(EVENT_NONE);
    if (!match->services.settings->tips)
        return event_of(EVENT_TIPS_ARE_OFF);
    return event_of(tip_ask(&match->tip) ? EVENT_TIP : EVENT_NONE);
}

static struct event pause_clock(struct match *match)
{
    const bool was_paused = match->is_paused;

    if (!game_clock_is_on(&match->clock))
        return event_of(EVENT_NO_CLOCK);
    match->is_paused = true;
    if (!was_paused && match->attention != ATTENTION_AWAY && !match_is_over(match))
        match_save(match);
    return event_of(EVENT_NONE);
}

/* The computer is there to be practised on, so it plays on. */
static struct event offer_draw(struct match *match)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);
    match->is_draw_offered = match->computer == SIDE_NONE;
    return event_of(match->is_draw_offered ? EVENT_DRAW_OFFERED : EVENT_DRAW_DECLINED);
}

static struct event answer_offer(struct match *match, bool accepts)
{
    if (!match->is_draw_offered)
        return event_of(EVENT_NONE);
    match->is_draw_offered = false;
    return accepts ? match_declare(match, (struct outcome){ENDING_AGREEMENT, SIDE_NONE})
                   : event_of(EVENT_DRAW_DECLINED);
}

/* It stands in for whoever had that side, so their name and the score stay. */
static struct event seat_computer(struct match *match, enum side side, int level)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);
    if (level || match->computer == SIDE_NONE)
        match->level = level ? level : match->services.settings->level;
    match->computer = side;
    tags_seat_computer(&match->record, side, match->level);
    return changed(match, event_of(EVENT_SEATED));
}

static struct event start_again(struct match *match, const struct history *history)
{
    const union position start = *history_position_at(history, 0);

    return match_start(match, history_game(history), &start);
}

static struct event set_up(struct match *match, const struct history *history)
{
    const struct event event = start_again(match, history);

    play_all(match, history);
    return event;
}

struct event match_request(struct match *match, struct request request)
{
    switch (request.kind) {
    case REQUEST_MOVE:
        return match_awaits_computer(match) ? event_of(EVENT_NONE)
                                            : match_play(match, request.move);
    case REQUEST_MOVES: return play_all(match, request.moves);
    case REQUEST_UNDO: return undo(match);
    case REQUEST_REDO: return redo(match);
    case REQUEST_TIP: return ask_for_tip(match);
    case REQUEST_PAUSE: return pause_clock(match);
    case REQUEST_WAKE: match->is_paused = false; break;
    case REQUEST_RESIGN:
        return match_declare(match,
                             (struct outcome){ENDING_RESIGNATION, side_opponent(request.side)});
    case REQUEST_OFFER_DRAW: return offer_draw(match);
    case REQUEST_ACCEPT_DRAW: return answer_offer(match, true);
    case REQUEST_DECLINE_DRAW: return answer_offer(match, false);
    case REQUEST_NEW_GAME: return start_again(match, match_history(match));
    case REQUEST_SET_UP: return set_up(match, request.moves);
    case REQUEST_SEAT_COMPUTER: return seat_computer(match, request.side, request.level);
    }
    return event_of(EVENT_NONE);
}
