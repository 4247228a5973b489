/* What the players can do in a match. */
#include "match/match_internal.h"

#include <string.h>

#include "board/words.h"

struct event match_begin_turn(struct match *match, struct event event)
{
    coach_release(match->services.coach, &match->reply);
    coach_release(match->services.coach, &match->tip.tip);
    match->tip.state = TIP_UNASKED;
    match->tip.shows_line = false;
    match->has_reply = false;
    match->is_draw_offered = false;
    match->turn_start = match->now;
    return event;
}

/* The score is read again at a result, since another instance may have added to it. */
struct event match_changed(struct match *match, struct event event)
{
    if (match->is_behind_result && match_is_over(match)) {
        match->is_behind_result = false;
        memcpy(match->clock.left, match->final_times, sizeof match->clock.left);
        return match_begin_turn(match, event);
    }
    if (match_is_over(match)) {
        tags_set_end_date(&match->record);
        match_seek_score(match);
    }
    match_save(match);
    return match_begin_turn(match, event);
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
    if (history_redo_length(history) && history_move(history, ply) == move &&
        !match_redo_would_swap(match)) {
        history_redo(history); /* the same move again discards nothing */
    } else {
        has_branched = match_discard_undone(match);
        if (history_play(history, move) != REFUSAL_NONE)
            return refused(move, REFUSAL_NO_MEMORY);
    }
    game_clock_note_move(&match->clock, history);
    return match_changed(match, event_of(has_branched ? EVENT_BRANCHED : EVENT_MOVED));
}

/* A game in which a person has moved for the computer is nobody's result. */
static struct event play_all(struct match *match, const struct history *moves)
{
    const size_t known = moves_in_common(match_history(match), moves);
    enum event_kind kind = EVENT_NONE;

    for (size_t ply = history_length(match_history(match)); ply < history_length(moves); ply++) {
        if (match_awaits_computer(match) && ply >= known && !match->is_behind_result) {
            match_discard_undone(match);
            tags_mark_uncounted(&match->record);
            kind = EVENT_MOVED_FOR_COMPUTER;
        }

        const struct event event = match_play(match, history_move(moves, ply));
        if (event.kind == EVENT_REFUSED)
            return event;
        if (kind == EVENT_NONE || kind == EVENT_MOVED)
            kind = event.kind;
    }
    return event_of(kind);
}

struct event match_declare(struct match *match, struct outcome outcome)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);

    const bool has_branched = match_discard_undone(match);
    history_declare(&match->record.history, outcome);
    if (outcome.ending == ENDING_TIME) /* it may be redone, after undo gave time back */
        match->clock.left[side_opponent(outcome.winner)] = 0;
    return match_changed(match, event_of(has_branched ? EVENT_BRANCHED : EVENT_ENDED));
}

static bool has_coach(const struct match *match)
{
    return kit_tutor_of(history_game(match_history(match))) != NULL;
}

bool match_has_tips(const struct match *match)
{
    return has_coach(match) && match->services.settings->tips && tags_allow_coach(&match->record);
}

static struct event ask_for_tip(struct match *match)
{
    if (match_is_over(match) || match_awaits_computer(match))
        return event_of(EVENT_NONE);
    if (!has_coach(match))
        return event_of(EVENT_NO_COACH);
    if (!match_has_tips(match))
        return event_of(match->services.settings->tips ? EVENT_TIPS_ARE_THEIRS
                                                       : EVENT_TIPS_ARE_OFF);
    if (!match->is_behind_result && tags_mark_helped(&match->record))
        match_save(match);
    if (match->tip.state == TIP_READY)
        match->tip.shows_line = !match->tip.shows_line;
    else
        match->tip.state = TIP_COMING;
    return event_of(match->tip.state == TIP_READY ? EVENT_TIP : EVENT_NONE);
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

/* The computer is there to be practised on, so it plays on while anyone can win. */
static struct event offer_draw(struct match *match)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);
    if (match->computer != SIDE_NONE && words_dead_draw(match_history(match)))
        return match_declare(match, (struct outcome){ENDING_AGREEMENT, SIDE_NONE});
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

static bool has_moved(const struct match *match, enum side side)
{
    const struct history *history = match_history(match);

    return tags_swap(&match->record) == SWAP_TAKEN ||
           moves_known(history) > (history_turn_at(history, 0) == side ? 0U : 1U);
}

static int level_against(struct match *match, enum side computer)
{
    return computer == SIDE_NONE
               ? 0
               : match_level_for(match, match->level, history_game(match_history(match)),
                                 tags_name(&match->record, side_opponent(computer)));
}

/* It stands in for whoever had that side, so their name stays. A shared game is nobody's result. */
static struct event seat_computer(struct match *match, enum side side, int level)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);
    if (!has_coach(match))
        return event_of(EVENT_NO_COACH);
    if (match->is_behind_result)
        match_branch(match);

    const int old_levels[] = {tags_level(&match->record, SIDE_FIRST),
                              tags_level(&match->record, SIDE_SECOND)};
    if (level || match->computer == SIDE_NONE)
        match->level = level ? level : match->services.settings->level;
    match->computer = side;
    if (side == SIDE_NONE || match->level != tags_player(&match->record, side).level)
        tags_seat_computer(&match->record, side, level_against(match, side),
                           match->level == LEVEL_AUTO);
    for (enum side each = SIDE_FIRST; each <= SIDE_SECOND; each++)
        if (tags_level(&match->record, each) != old_levels[each] && has_moved(match, each))
            tags_mark_uncounted(&match->record);
    match_seek_score(match);
    return match_changed(match, event_of(EVENT_SEATED));
}

/* A head start is the lineup's to give, and a position that was set up is kept. */
static struct event start_again(struct match *match)
{
    match_return_to_result(match);

    const struct lineup lineup = match_next_lineup(match);
    const union position start = *history_position_at(match_history(match), 0);

    return match_start(match, &lineup,
                       lineup.head_start || tags_head_start(&match->record) ? NULL : &start);
}

static struct event set_up(struct match *match, const struct history *history)
{
    struct lineup lineup = match_next_lineup(match);

    lineup.game = history_game(history);
    lineup.head_start = 0;

    const struct event event = match_start(match, &lineup, history_position_at(history, 0));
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
    case REQUEST_UNDO: return match_undo(match);
    case REQUEST_REDO: return match_redo(match);
    case REQUEST_TAKE_BACK: return match_take_back(match);
    case REQUEST_TIP: return ask_for_tip(match);
    case REQUEST_PAUSE: return pause_clock(match);
    case REQUEST_WAKE: match->is_paused = false; break;
    case REQUEST_RESIGN:
        return match_declare(match,
                             (struct outcome){ENDING_RESIGNATION, side_opponent(request.side)});
    case REQUEST_OFFER_DRAW: return offer_draw(match);
    case REQUEST_ACCEPT_DRAW: return answer_offer(match, true);
    case REQUEST_DECLINE_DRAW: return answer_offer(match, false);
    case REQUEST_NEW_GAME: return start_again(match);
    case REQUEST_SET_UP: return set_up(match, request.moves);
    case REQUEST_SEAT_COMPUTER: return seat_computer(match, request.side, request.level);
    case REQUEST_SWAP:
        return match_awaits_computer(match) ? event_of(EVENT_NONE) : match_take_swap(match);
    }
    return event_of(EVENT_NONE);
}
