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
    if (tags_swap(&match->record) == SWAP_UNDONE)
        tags_set_swap(&match->record, SWAP_OFFERED);
    match->undone_result = no_result;
    record_drop_comments_after(&match->record, history_length(match_history(match)));
    return branches;
}

static struct event refused(game_move move, enum refusal refusal)
{
    return (struct event){.kind = EVENT_REFUSED, .move = move, .refusal = refusal};
}

bool match_may_swap(const struct match *match)
{
    const enum swap swap = tags_swap(&match->record);

    return (swap == SWAP_OFFERED || swap == SWAP_UNDONE) && !match_is_over(match) &&
           history_length(match_history(match)) == 1 && match_odds(match)->even_openings;
}

static bool redo_would_swap(const struct match *match)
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
    if (!redo_would_swap(match)) {
        discard_undone(match);
        history_undo(history);
        history_play(history, history_move(history, 0));
    }
    turn_sides(match, SWAP_TAKEN);
    return changed(match, event_of(EVENT_SWAPPED));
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
        !redo_would_swap(match)) {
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

/* The swap is a step of its own, between the first move and the second. Each is false at the end.
 */
static bool step_back(struct match *match)
{
    if (tags_swap(&match->record) != SWAP_TAKEN || history_length(match_history(match)) != 1)
        return history_undo(&match->record.history);
    turn_sides(match, SWAP_UNDONE);
    return true;
}

static bool step_forward(struct match *match)
{
    if (!redo_would_swap(match))
        return history_redo(&match->record.history);
    turn_sides(match, SWAP_TAKEN);
    return true;
}

static struct event undo(struct match *match)
{
    const struct history *history = match_history(match);
    int steps = 0;

    if (history_is_declared(history))
        return undo_result(match);
    do {
        if (!step_back(match)) {
            while (steps-- > 0)
                step_forward(match);
            return event_of(EVENT_NOTHING_TO_UNDO);
        }
        steps++;
    } while (match_turn(match) == match->computer);
    game_clock_rewind(&match->clock, history);
    return changed(match, (struct event){redo_would_swap(match) ? EVENT_SWAP_UNDONE : EVENT_UNDONE,
                                         .ply = history_length(history)});
}

static struct event redo(struct match *match)
{
    const struct event event = {redo_would_swap(match) ? EVENT_SWAPPED : EVENT_REDONE,
                                .ply = history_length(match_history(match))};

    if (!step_forward(match))
        return match->undone_result.ending ? match_declare(match, match->undone_result)
                                           : event_of(EVENT_NOTHING_TO_REDO);
    if (match_awaits_computer(match))
        step_forward(match);
    game_clock_rewind(&match->clock, match_history(match));
    return changed(match, event);
}

bool match_has_tips(const struct match *match)
{
    return match->services.settings->tips &&
           tags_only_tips(&match->record) != side_opponent(match_turn(match));
}

static struct event ask_for_tip(struct match *match)
{
    if (match_is_over(match) || match_awaits_computer(match))
        return event_of(EVENT_NONE);
    if (!match_has_tips(match))
        return event_of(match->services.settings->tips ? EVENT_TIPS_ARE_THEIRS
                                                       : EVENT_TIPS_ARE_OFF);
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

static bool has_moved(const struct match *match, enum side side)
{
    const struct history *history = match_history(match);

    return moves_known(history) > (history_turn_at(history, 0) == side ? 0U : 1U);
}

/* It stands in for whoever had that side, so their name stays. A shared game is nobody's result. */
static struct event seat_computer(struct match *match, enum side side, int level)
{
    if (match_is_over(match))
        return event_of(EVENT_ENDED);

    const int old_levels[] = {tags_level(&match->record, SIDE_FIRST),
                              tags_level(&match->record, SIDE_SECOND)};
    if (level || match->computer == SIDE_NONE)
        match->level = level ? level : match->services.settings->level;
    match->computer = side;
    tags_seat_computer(&match->record, side, match->level);
    for (enum side each = SIDE_FIRST; each <= SIDE_SECOND; each++)
        if (tags_level(&match->record, each) != old_levels[each] && has_moved(match, each))
            tags_discount(&match->record);
    match_seek_score(match);
    return changed(match, event_of(EVENT_SEATED));
}

/* A head start is the lineup's to give, and a position that was set up is kept. */
static struct event start_again(struct match *match)
{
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
    case REQUEST_NEW_GAME: return start_again(match);
    case REQUEST_SET_UP: return set_up(match, request.moves);
    case REQUEST_SEAT_COMPUTER: return seat_computer(match, request.side, request.level);
    case REQUEST_SWAP:
        return match_awaits_computer(match) ? event_of(EVENT_NONE) : match_take_swap(match);
    }
    return event_of(EVENT_NONE);
}
