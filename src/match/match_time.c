/* What happens in a match by itself: the clock runs, and the coach answers. */
#include "match/match_internal.h"

#include "board/kit.h"

enum {
    HIGHEST_WARNED_LEVEL = 2 * LEVEL_WHOLE,
};

static bool computer_may_move(const struct match *match)
{
    return match_awaits_computer(match) && match->attention == ATTENTION_FULL;
}

/* The computer pays for its thinking, and not for the pause before its reply. */
static bool clock_runs(const struct match *match)
{
    if (match_is_over(match) || !game_clock_times(&match->clock, match_turn(match)))
        return false;
    if (match_awaits_computer(match))
        return computer_may_move(match) && !match->has_reply;
    return match->attention != ATTENTION_AWAY && !match->is_paused;
}

bool match_clock_waits(const struct match *match)
{
    return match->is_paused && game_clock_is_on(&match->clock) && !match_is_over(match) &&
           !match_awaits_computer(match);
}

void match_attend(struct match *match, enum attention attention)
{
    const bool was_running = clock_runs(match);

    match->attention = attention;
    if (was_running && !clock_runs(match))
        match_save(match);
}

static milliseconds reply_time(const struct match *match)
{
    const bool hurries = game_clock_is_low(&match->clock, match->computer);

    return match->turn_start + (hurries ? 0 : match->services.reply_pause);
}

/* Under the swap, the best opening is one that makes the choice hard. */
static bool opens_for_swap(const struct match *match)
{
    return tags_swap(&match->record) != SWAP_NONE && history_length(match_history(match)) == 0 &&
           match_handicap(match)->even_openings;
}

static bool computer_swaps(const struct match *match)
{
    const struct history *history = match_history(match);

    return match_may_swap(match) &&
           handicap_favour_swap(match_handicap(match), history_game(history),
                                history_move(history, 0), match->reply.seed);
}

static enum answer find_reply(struct match *match)
{
    const struct game_clock *clock = &match->clock;
    const milliseconds share = coach_time_for_move(clock->left[match->computer],
                                                   clock->controls[match->computer].increment);

    if (!coach_holds(match->services.coach, &match->reply)) {
        if (computer_swaps(match))
            return ANSWER_READY;
        if (opens_for_swap(match)) {
            match->reply.move = handicap_even_opening(
                match_handicap(match), history_game(match_history(match)), match->reply.seed);
            return ANSWER_READY;
        }
        match->reply.level = tags_level(&match->record, match->computer);
        match->reply.time = game_clock_times(clock, match->computer)
                                ? earlier_of(share, PARTNER_TIME)
                                : PARTNER_TIME;
    }
    return coach_ask(match->services.coach, match_history(match), job_partner_move, &match->reply);
}

static struct event attend_computer(struct match *match)
{
    const enum answer answer = match->has_reply ? ANSWER_READY : find_reply(match);

    if (answer != ANSWER_READY)
        return event_of(answer == ANSWER_FAILED ? EVENT_COACH_FAILED : EVENT_NONE);
    match->has_reply = true;
    if (match->now < reply_time(match))
        return event_of(EVENT_NONE);
    return computer_swaps(match) ? match_take_swap(match) : match_play(match, match->reply.move);
}

static struct event attend_tip(struct match *match)
{
    coach_job *job = opens_for_swap(match) || match_may_swap(match) ? job_tip_for_swap : job_tip;
    const enum answer answer =
        match->tip.state == TIP_COMING
            ? coach_ask(match->services.coach, match_history(match), job, &match->tip.tip)
            : ANSWER_COMING;

    if (answer == ANSWER_COMING)
        return event_of(EVENT_NONE);
    match->tip.state = answer == ANSWER_READY ? TIP_READY : TIP_UNASKED;
    return event_of(answer == ANSWER_READY ? EVENT_TIP : EVENT_COACH_FAILED);
}

static struct event run_out(struct match *match)
{
    struct event event =
        match_declare(match, (struct outcome){ENDING_TIME, side_opponent(match_turn(match))});

    event.rings = match->services.settings->bell;
    return event;
}

struct event match_tick(struct match *match, milliseconds now)
{
    milliseconds *left = &match->clock.left[match_turn(match)];

    if (clock_runs(match))
        *left -= earlier_of(*left, now - match->now);
    match->now = now;
    match->turn_start = earlier_of(match->turn_start, now);
    match_take_score(match);
    if (clock_runs(match) && *left == 0)
        return run_out(match);
    return computer_may_move(match) ? attend_computer(match) : attend_tip(match);
}

/* A running clock is due when it next shows another figure. */
milliseconds match_deadline(const struct match *match)
{
    const milliseconds step = game_clock_step(&match->clock, match_turn(match));

    if (clock_runs(match))
        return match->now + (match->clock.left[match_turn(match)] + step - 1) % step + 1;
    return computer_may_move(match) && match->has_reply ? reply_time(match) : NEVER;
}

/* NULL unless the player to move is a beginner who wants warnings. */
static const struct idea_table *table_for_warnings(const struct match *match)
{
    const struct history *history = match_history(match);
    const int level = tags_level(&match->record, side_opponent(history_turn(history)));

    if (!match->services.settings->threats || match_is_over(match) || level < LEVEL_WEAKEST ||
        level > HIGHEST_WARNED_LEVEL)
        return NULL;
    return kit_tutor_of(history_game(history))->idea_table;
}

struct finding match_warning(const struct match *match)
{
    return finding_of_position(table_for_warnings(match), history_position(match_history(match)),
                               ROLE_THREAT);
}

struct finding match_warning_of(const struct match *match, int move)
{
    const struct history *history = match_history(match);

    if (move == GAME_NO_CELL || (match->tip.state == TIP_READY && match->tip.tip.move == move) ||
        history_game(history)->check(history_position(history), (game_move)move) != REFUSAL_NONE)
        return (struct finding){.fact = NULL};
    return finding_of_danger(table_for_warnings(match), history_position(history), (game_move)move);
}
