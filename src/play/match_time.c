/* What happens in a match by itself: the clock runs, and the coach answers. */
#include "play/match_internal.h"

enum {
    SHORT_OF_TIME = 20000, /* below this on its clock, the computer does not pause */
};

static bool computer_may_move(const struct match *match)
{
    return match_awaits_computer(match) && match->attention == ATTENTION_FULL;
}

/* The computer pays for its thinking, and not for the pause before its reply. */
static bool clock_runs(const struct match *match)
{
    if (!game_clock_is_on(&match->clock) || match_is_over(match))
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
    const bool hurries =
        game_clock_is_on(&match->clock) && match->clock.left[match->computer] < SHORT_OF_TIME;

    return match->turn_start + (hurries ? 0 : match->services.reply_pause);
}

static struct event attend_computer(struct match *match)
{
    const struct game_clock *clock = &match->clock;
    const milliseconds share =
        coach_time_for_move(clock->left[match->computer], clock->control.increment);

    if (!match->has_reply) {
        if (!coach_holds(match->services.coach, &match->reply)) {
            match->reply.level = match->level;
            match->reply.time =
                game_clock_is_on(clock) ? earlier_of(share, PARTNER_TIME) : PARTNER_TIME;
        }

        const enum answer answer =
            coach_ask(match->services.coach, match_history(match), job_partner_move, &match->reply);
        if (answer != ANSWER_READY)
            return event_of(answer == ANSWER_FAILED ? EVENT_COACH_FAILED : EVENT_NONE);
        match->has_reply = true;
    }
    return match->now < reply_time(match) ? event_of(EVENT_NONE)
                                          : match_play(match, match->reply.move);
}

struct event match_tick(struct match *match, milliseconds now)
{
    milliseconds *left = &match->clock.left[match_turn(match)];

    if (clock_runs(match))
        *left -= earlier_of(*left, now - match->now);
    match->now = now;
    match->turn_start = earlier_of(match->turn_start, now);
    if (clock_runs(match) && *left == 0)
        return match_declare(match,
                             (struct outcome){ENDING_TIME, side_opponent(match_turn(match))});
    if (computer_may_move(match))
        return attend_computer(match);
    switch (tip_attend(&match->tip, match->services.coach, match_history(match))) {
    case ANSWER_READY: return event_of(EVENT_TIP);
    case ANSWER_FAILED: return event_of(EVENT_COACH_FAILED);
    default: return event_of(EVENT_NONE);
    }
}

/* A running clock is due when it next shows another second. */
milliseconds match_deadline(const struct match *match)
{
    if (clock_runs(match))
        return match->now + (match->clock.left[match_turn(match)] + 999) % 1000 + 1;
    return computer_may_move(match) && match->has_reply ? reply_time(match) : NEVER;
}
